// Waiting for what may be slow to work out.

import { api } from "../api.js";
import { fill, h } from "../dom.js";
import { msg } from "../words.js";

const A_WHILE = 400;

/**
 * If it takes a while, `status` says so. It is given up once that has left the page.
 * @param {HTMLElement} status @param {string} path @param {object} body
 * @param {() => boolean} [stillWanted]
 */
export async function workOut(status, path, body, stillWanted = () => true) {
  let seen = false; // A page is built, and asks, before it is put on the screen.
  const wanted = () => {
    seen ||= status.isConnected;
    return seen === status.isConnected && stillWanted();
  };
  const timer = setTimeout(() => {
    if (wanted()) fill(status, h("span", "working", msg("Working it out...")));
  }, A_WHILE);
  try {
    return await api(path, body, undefined, { wanted });
  } finally {
    clearTimeout(timer);
  }
}
