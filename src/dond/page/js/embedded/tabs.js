// One tab runs the game, so that there is one writer. When it closes, another takes over.

import { BUILT } from "./built.js";
import { host } from "./host.js";

/** @import { State } from "./host.js" */

const TAB = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {BroadcastChannel | undefined} */
let channel;
/** @type {ReturnType<typeof host> | undefined} */
let hosting;
/** @type {State | undefined} */
let state;
/** What has been asked and is still listened for, to be asked again of a new host.
 * @type {Map<string, {message: object, hear: (value: any) => void}>} */
const open = new Map();
let count = 0;
let onChange = (/** @type {State | undefined} */ _, /** @type {boolean} */ _waiting) => {};

/** @param {object} message */
function post(message) {
  channel?.postMessage(message);
  queueMicrotask(() => receive(message));
}

/** @param {any} message */
function receive({ job, to, number, given, value, state: told }) {
  if (job) {
    if (to === TAB || job === "hello") hosting?.[job](number, ...given);
  } else if (told) {
    const replaced = told.host !== state?.host;
    state = told;
    if (replaced) for (const { message } of open.values()) toHost(message);
    onChange(state, open.size > 0);
  } else open.get(number)?.hear(value);
}

/** Another release's host might misread it. @param {object} message */
function toHost(message) {
  if (state?.release === BUILT.release) post({ ...message, to: state.host });
}

/** @param {string} job @param {string} [number] @param {unknown[]} given */
export function tell(job, number, ...given) {
  toHost({ job, number, given });
}

/**
 * Ask the host, and hear all that it says of this until it is left.
 * @param {string} job @param {unknown[]} given @param {(value: any) => void} hear
 */
export function ask(job, given, hear) {
  const number = `${TAB}/${++count}`;
  const message = { job, number, given };
  open.set(number, { message, hear });
  toHost(message);
  onChange(state, true);
  return number;
}

/** @param {string} number @param {boolean} [answered] */
export function leave(number, answered) {
  if (open.delete(number) && !answered) tell("leave", number);
  onChange(state, open.size > 0);
}

/** @param {typeof onChange} changed Told how the host is, and whether this tab waits for it. */
export function join(changed) {
  onChange = changed;
  const takeOver = () => {
    hosting = host(TAB, post);
    return new Promise(() => {}); // The lock is held for as long as the tab lives.
  };
  addEventListener("pagehide", () => {
    for (const number of open.keys()) tell("leave", number);
  });
  // Plain HTTP has no locks, nor has a page whose storage is refused. Each tab then runs its own
  // game, and the shelf refuses whichever of two writes second.
  const alone = () => {
    channel?.close();
    channel = undefined;
    takeOver();
  };
  if (!navigator.locks) return alone();
  channel = new BroadcastChannel("dond");
  channel.onmessage = ({ data }) => receive(data);
  post({ job: "hello", given: [] });
  navigator.locks.request("dond-host", takeOver).catch(alone);
}
