"""All that a browser keeps, read out and put back just as it is stored."""

_READ = """async () => {
    const result = (asked) => new Promise((done) => { asked.onsuccess = () => done(asked.result) });
    const databases = {};
    for (const { name, version } of await indexedDB.databases()) {
        const database = await result(indexedDB.open(name)), stores = {};
        for (const each of database.objectStoreNames) {
            const store = database.transaction(each).objectStore(each);
            const asked = [store.getAllKeys(), store.getAll()];
            const [keys, values] = await Promise.all(asked.map(result));
            stores[each] = keys.map((key, at) => [key, values[at]]);
        }
        database.close();
        databases[name] = { version, stores };
    }
    return { localStorage: { ...localStorage }, indexedDB: databases };
}"""
_WRITE = """async (kept) => {
    Object.assign(localStorage, kept.localStorage);
    for (const [name, { version, stores }] of Object.entries(kept.indexedDB)) {
        indexedDB.deleteDatabase(name);
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            for (const each in stores) {
                const store = opening.result.createObjectStore(each);
                for (const [key, value] of stores[each]) store.add(value, key);
            }
        };
        await new Promise((done) => { opening.onsuccess = () => done(opening.result.close()) });
    }
}"""


def read_storage(page):
    return page.evaluate(_READ)


def write_storage(page, kept):
    page.evaluate(_WRITE, kept)
