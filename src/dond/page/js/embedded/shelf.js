// Where rooms are kept: IndexedDB, with one string for each entry under [code, rev].

const VERSION = 1;

/** @typedef {"saving" | "refused" | "full" | "newer" | "changed" | "unsaved"} Keeping */

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

const linesOf = (/** @type {string} */ code) => IDBKeyRange.bound([code, 0], [code, Infinity]);

export class Shelf {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** The rooms in use, which can be exported or played on whatever becomes of the storage.
   * @type {Map<string, string[]>} */
  #inUse = new Map();
  /** @type {Keeping} */
  keeping = "saving";

  /** @param {() => void} changed Called when `keeping` has. */
  constructor(changed) {
    this.changed = changed;
  }

  goOnUnsaved() {
    this.#keep("unsaved");
  }

  /** @param {string} code */
  async read(code) {
    if (this.keeping === "unsaved" && this.#inUse.has(code)) return this.#inUse.get(code);
    const lines = await this.#transact("readonly", (entries) =>
      result(entries.getAll(linesOf(code))),
    ).catch((error) => (this.keeping === "unsaved" ? [] : this.#failed(error)));
    if (lines.length) this.#inUse.set(code, lines);
    return lines;
  }

  /** @param {string} code @param {number} rev @param {string[]} lines */
  async append(code, rev, lines) {
    await this.#write((entries) => {
      // A room is of no use without its token, which goes there.
      if (!rev) localStorage.setItem("dond-shelf", String(VERSION));
      // Adding fails if another tab has written this revision, where putting would overwrite it.
      for (const [at, line] of lines.entries()) entries.add(line, [code, rev + at]);
    });
    if (!rev) this.#inUse.set(code, []);
    for (const line of lines) this.#inUse.get(code)?.push(line);
  }

  /** @param {string} code */
  async delete(code) {
    await this.#write((entries) => entries.delete(linesOf(code)));
    this.#inUse.set(code, []);
  }

  /** Every room that can still be read. */
  async all() {
    /** @type {Record<string, string[]>} */
    const rooms = {};
    const [keys, lines] = await this.#transact("readonly", (entries) =>
      Promise.all([result(entries.getAllKeys()), result(entries.getAll())]),
    ).catch(() => [[], []]);
    for (const [at, [code]] of /** @type {[string][]} */ (keys).entries()) {
      rooms[code] ??= [];
      rooms[code].push(lines[at]);
    }
    for (const [code, known] of this.#inUse) {
      if (known.length > (rooms[code]?.length ?? 0)) rooms[code] = known;
    }
    return rooms;
  }

  /** @param {(entries: IDBObjectStore) => unknown} change */
  async #write(change) {
    if (this.keeping === "unsaved") return;
    await this.#transact("readwrite", change).catch((error) => this.#failed(error));
    this.#keep("saving");
  }

  /**
   * Safari drops the connection of a tab in the background, so a failure is tried once on a new one.
   * @template Result
   * @param {IDBTransactionMode} mode @param {(entries: IDBObjectStore) => Result} work
   * @returns {Promise<Awaited<Result>>}
   */
  async #transact(mode, work, again = true) {
    try {
      this.#database ??= this.#open();
      const transaction = (await this.#database).transaction("entries", mode, {
        durability: "strict",
      });
      const done = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return (await Promise.all([work(transaction.objectStore("entries")), done]))[0];
    } catch (error) {
      this.#database?.then((database) => database.close(), String);
      this.#database = undefined;
      if (again) return this.#transact(mode, work, false);
      throw error;
    }
  }

  async #open() {
    const opening = indexedDB.open("dond", VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore("entries");
    const database = await result(opening);
    database.onversionchange = () => database.close(); // So that a newer dond can upgrade it.
    return database;
  }

  /** @param {unknown} error @returns {never} */
  #failed(error) {
    /** @type {Record<string, Keeping>} */
    const kinds = { QuotaExceededError: "full", VersionError: "newer", ConstraintError: "changed" };
    this.#keep(kinds[/** @type {Error} */ (error)?.name] ?? "refused");
    throw error;
  }

  /** @param {Keeping} keeping */
  #keep(keeping) {
    if (keeping === "saving" && this.keeping === "saving") return;
    this.keeping = keeping;
    this.changed();
  }
}
