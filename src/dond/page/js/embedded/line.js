// Calls between a page and its worker, in either direction.

/** @typedef {Record<string, (...given: any[]) => unknown>} Jobs */

export class Line {
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #count = 0;
  /** @type {Error | undefined} */
  #cut;

  /**
   * @param {{postMessage: (message: unknown) => void, onmessage: ((event: MessageEvent) => void) | null}} end
   * @param {Jobs} jobs What the other end may ask of this one.
   */
  constructor(end, jobs) {
    this.end = end;
    end.onmessage = async ({ data: { number, job, given, value, fault } }) => {
      if (!job) {
        const { resolve, reject } = this.#waiting.get(number) ?? {};
        this.#waiting.delete(number);
        return fault ? reject?.(Object.assign(new Error(), fault)) : resolve?.(value);
      }
      try {
        end.postMessage({ number, value: await jobs[job](...given) });
      } catch (error) {
        const { name = "Error", message = String(error) } = /** @type {Error} */ (error);
        end.postMessage({ number, fault: { name, message } });
      }
    };
  }

  /** @param {string} job @param {unknown[]} given @returns {Promise<any>} */
  ask(job, ...given) {
    return new Promise((resolve, reject) => {
      if (this.#cut) throw this.#cut;
      this.#waiting.set(++this.#count, { resolve, reject });
      this.end.postMessage({ number: this.#count, job, given });
    });
  }

  /** @param {Error} why */
  cut(why) {
    this.#cut = why;
    for (const { reject } of this.#waiting.values()) reject(why);
    this.#waiting.clear();
  }
}
