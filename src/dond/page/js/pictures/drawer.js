// Where this browser keeps pictures, as data URLs under [owner, name]. They would soon fill
// localStorage. An owner is a room's code, or OWN for the editor's.

export const OWN = "";

/** What the storage refused, for as long as the page is open. @type {Map<string, Record<string, string>>} */
const unsaved = new Map();

const allOf = (/** @type {string} */ owner) => IDBKeyRange.bound([owner], [owner, []]);

/**
 * It is opened each time, since Safari drops the connection of a tab in the background.
 * @template Result
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Result} work
 * @returns {Promise<Result | undefined>} Undefined if the storage cannot be used.
 */
async function transact(mode, work) {
  /** @type {IDBDatabase | undefined} */
  let database;
  try {
    const opening = indexedDB.open("dond-pictures");
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    database = opening.result;
    const transaction = database.transaction("pictures", mode);
    const result = work(transaction.objectStore("pictures"));
    await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    return result;
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

/** @param {string} owner @param {string} name @returns {Promise<string | undefined>} */
export async function pictureOf(owner, name) {
  const found = await transact("readonly", (store) => store.get([owner, name]));
  return found?.result ?? unsaved.get(owner)?.[name];
}

/** @param {string} owner @returns {Promise<string[]>} */
export async function picturesOf(owner) {
  const found = await transact("readonly", (store) => store.getAll(allOf(owner)));
  return [...(found?.result ?? []), ...Object.values(unsaved.get(owner) ?? {})];
}

/** @param {string} owner @param {Record<string, string>} pictures @returns Whether they will last. */
export async function put(owner, pictures) {
  const saved = await transact("readwrite", (store) =>
    Object.entries(pictures).map(([name, picture]) => store.put(picture, [owner, name])),
  );
  if (!saved) unsaved.set(owner, { ...unsaved.get(owner), ...pictures });
  return Boolean(saved);
}

/** @param {string} owner @param {string[]} wanted */
export async function dropAllBut(owner, wanted) {
  const kept = Object.entries(unsaved.get(owner) ?? {}).filter(([name]) => wanted.includes(name));
  unsaved.set(owner, Object.fromEntries(kept));
  await transact("readwrite", (store) => {
    const keys = store.getAllKeys(allOf(owner));
    keys.onsuccess = () => {
      for (const key of /** @type {string[][]} */ (keys.result)) {
        if (!wanted.includes(key[1])) store.delete(key);
      }
    };
  });
}
