// Starting Python in a worker.

import { BUILT, urlOfPart } from "./built.js";
import { Line } from "./line.js";

/** @import { Jobs } from "./line.js" */

class Missing extends Error {
  name = "Missing";
}

/** @param {string} name @param {(bytes: number) => void} arrived */
async function fetchPack(name, arrived) {
  const pieces = [];
  try {
    const reader = (await fetch(await urlOfPart(name))).body?.getReader();
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      pieces.push(next.value);
      arrived(next.value.length);
    }
  } catch {
    throw new Missing(name);
  }
  const pack = new Blob(pieces);
  if (pack.size !== BUILT.parts[name].size) throw new Missing(name); // A filter's page, perhaps.
  return pack;
}

export class Python {
  /** @type {Worker | undefined} */
  #worker;
  #ended = false;

  /** @param {Jobs} jobs @param {(share: number) => void} [fetched] */
  constructor(jobs, fetched = () => {}) {
    /** The line to it, once it can be asked. */
    this.ready = this.#start(jobs, fetched);
  }

  /** @param {string} job @param {unknown[]} given */
  async ask(job, ...given) {
    return (await this.ready).ask(job, ...given);
  }

  end() {
    this.#ended = true;
    this.#worker?.terminate();
    this.line?.cut(new Error("It was ended."));
  }

  /** @param {Jobs} jobs @param {(share: number) => void} fetched */
  async #start(jobs, fetched) {
    let bytes = 0;
    const arrived = (/** @type {number} */ more) => {
      bytes += more;
      fetched(bytes / (BUILT.parts.python.size + BUILT.parts.dond.size));
    };
    // From a file, a module worker starts only from a data: URL.
    const url = await urlOfPart("worker").catch(() => Promise.reject(new Missing("worker")));
    if (this.#ended) throw new Error("It was ended.");
    this.#worker = new Worker(url, { type: "module" });
    const pack = (/** @type {string} */ name) => fetchPack(name, arrived);
    const line = new Line(this.#worker, { ...jobs, pack });
    this.line = line;
    this.#worker.onerror = ({ message }) =>
      line.cut(message ? new Error(message) : new Missing("worker"));
    await line.ask("start");
    return line;
  }
}
