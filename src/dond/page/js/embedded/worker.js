// Python, in a worker. One runs the game, and another thinks. dond/embedded.py is what they run.

import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Line } from "./line.js";

const NOWHERE = "https://dond.invalid/"; // Pyodide asks for its files by URL, and never gets out.
const PACKAGES = "/lib/python3.14/site-packages";

/** @type {import("pyodide").PyodideAPI} */
let python;
/** @type {any} */
let game;

/** The files in one of scripts/build-web's packs. @param {string} name */
async function unpack(name) {
  const zipped = /** @type {Blob} */ (await page.ask("pack", name));
  const unzipped = zipped.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(
    sizes.map(([path, size]) => {
      at += size;
      return [path, bytes.subarray(at - size, at)];
    }),
  );
}

/** @param {Map<string, Uint8Array>} files */
function install(files) {
  for (const [path, content] of files) {
    python.FS.mkdirTree(`${PACKAGES}/${path}`.replace(/\/[^/]*$/, ""));
    /** @type {any} */ (python.FS).writeFile(`${PACKAGES}/${path}`, content, { canOwn: true });
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
}

/** @param {string} job @param {string} given */
function askForPython(job, given) {
  return page.ask(job, ...JSON.parse(given)).then(
    (value) => JSON.stringify({ value }),
    (fault) => JSON.stringify({ fault: String(fault) }),
  );
}

const page = new Line(/** @type {any} */ (self), {
  async start() {
    const own = unpack("dond");
    own.catch(() => {}); // It is awaited below, unless Python's own pack is missing too.
    const runtime = await unpack("python");
    self.fetch = async (url) => {
      const file = runtime.get(String(url).slice(NOWHERE.length));
      return new Response(file, { headers: { "Content-Type": "application/wasm" } });
    };
    const lockFileContents = new TextDecoder().decode(runtime.get("lock.json"));
    python = await loadPyodide({ indexURL: NOWHERE, lockFileContents, createPyodideModule });
    runtime.clear();
    install(await own);
  },

  host() {
    game = python.pyimport("dond.embedded").Embedded(askForPython);
  },

  /** @param {string} number @param {string} method @param {string} url @param {string} token @param {ArrayBuffer} body */
  async answer(number, method, url, token, body) {
    const bytes = python.toPy(new Uint8Array(body));
    try {
      return JSON.parse(await game.answer(number, method, url, token, bytes));
    } finally {
      bytes.destroy();
    }
  },

  /** @param {string} number @param {string} code @param {string} language */
  async watch(number, code, language) {
    const screen = (/** @type {string | undefined} */ view) => void page.ask("show", number, view);
    await game.watch(number, code, language, screen);
  },

  identify: (/** @type {string} */ number, /** @type {string} */ token) =>
    game.identify(number, token),
  leave: (/** @type {string} */ number) => game.leave(number),

  /** NumPy and the libraries for files come when they are first missed. @param {string} work */
  async think(work) {
    const attempt = () => JSON.parse(python.pyimport("dond.embedded").think(work));
    let outcome = attempt();
    if (outcome.lacks) {
      install(await unpack(outcome.lacks));
      outcome = attempt();
    }
    if (outcome.lacks) throw new Error(`Python has no ${outcome.lacks}.`);
    return outcome.value;
  },
});
