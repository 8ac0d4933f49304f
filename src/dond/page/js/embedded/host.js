// The game itself, in the one tab that runs it for all of them.

import { dropAllBut, pictureOf, put } from "../pictures/drawer.js";
import { BUILT } from "./built.js";
import { Python } from "./python.js";
import { Shelf } from "./shelf.js";
import { thinkerJobs } from "./thinker.js";

/** @import { Keeping } from "./shelf.js" */

/**
 * @typedef {object} State
 * @property {string} host The tab.
 * @property {string} release
 * @property {number} fetched The share of Python that has arrived.
 * @property {boolean} ready
 * @property {{name: string, message: string}} [fault] Why it could not start.
 * @property {Keeping} keeping
 */

/**
 * @param {string} tab
 * @param {(message: object) => void} tell Every tab, this one too.
 * @returns {Record<string, (number: string, ...given: any[]) => unknown>} What tabs may ask.
 */
export function host(tab, tell) {
  /** @type {State} */
  const state = { host: tab, release: BUILT.release, fetched: 0, ready: false, keeping: "saving" };
  const update = (/** @type {Partial<State>} */ change) =>
    tell({ state: { ...Object.assign(state, change) } });
  const shelf = new Shelf(() => update({ keeping: shelf.keeping }));
  const jobs = {
    ...thinkerJobs,
    read: shelf.read.bind(shelf),
    append: shelf.append.bind(shelf),
    delete: shelf.delete.bind(shelf),
    picture: pictureOf,
    keepPictures: (/** @type {string} */ code, /** @type {Record<string, string>} */ pictures) =>
      put(code, pictures).then(() => dropAllBut(code, Object.keys(pictures))),
    show: (/** @type {string} */ number, /** @type {string | undefined} */ view) =>
      tell({ number, value: view }),
  };
  const python = new Python(jobs, (fetched) => update({ fetched }));
  /** It never comes if the start fails. @type {Promise<void>} */
  const ready = new Promise((resolve) => {
    python.ask("host").then(
      () => resolve(update({ ready: true })),
      ({ name, message }) => update({ fault: { name, message } }),
    );
  });
  /** @param {string} job */
  const passOn =
    (job) =>
    (/** @type {unknown[]} */ ...given) =>
      ready.then(() => python.ask(job, ...given));
  addEventListener("beforeunload", (event) => {
    if (state.keeping === "unsaved") event.preventDefault();
  });
  update({});

  return {
    hello: () => update({}),
    watch: passOn("watch"),
    identify: passOn("identify"),
    leave: passOn("leave"),
    goOnUnsaved: () => shelf.goOnUnsaved(),
    rooms: async (number) => tell({ number, value: await shelf.all() }),
    answer: (number, ...request) =>
      passOn("answer")(number, ...request).then(
        (value) => tell({ number, value }),
        (error) => {
          tell({ number, value: { status: 500, text: "" } });
          throw error;
        },
      ),
  };
}
