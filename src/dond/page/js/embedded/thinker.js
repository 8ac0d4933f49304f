// The second worker, for solving and for reading files. Ending it is how its work is stopped.

import { Python } from "./python.js";

const MOMENT = 2000; // About what a new one costs, so unwanted work may run until it is this old.
const IDLE = 180_000; // Then its memory is given back.

/** @type {Python | undefined} */
let python;
/** @type {{began: number, done: Promise<unknown>} | undefined} */
let job;
let timer = 0;

function end() {
  python?.end();
  python = job = undefined;
}

/** @param {number} ms */
function endIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(end, ms);
}

export const thinkerJobs = {
  async wakeThinker() {
    await job?.done;
    clearTimeout(timer);
    python ??= new Python({});
    await python.ready.catch((error) => {
      end();
      throw error;
    });
    endIn(IDLE);
  },

  /** @param {string} work */
  think(work) {
    clearTimeout(timer);
    const thought = python?.ask("think", work) ?? Promise.reject(new Error("It is not awake."));
    const rest = () => {
      job = undefined;
      endIn(IDLE);
    };
    const fail = (/** @type {Error} */ error) => {
      if (python) console.error(error); // Otherwise it was ended on purpose.
      end(); // Its memory cannot be trusted.
    };
    job = { began: performance.now(), done: thought.then(rest, fail) };
    return thought;
  },

  stopThinking() {
    if (job) endIn(job.began + MOMENT - performance.now());
  },
};
