// The page, its styles and its worker, each as one file in the folder given. In `site` is the page
// again, in pieces, so that Home waits for no other screen.

import { resolve } from "node:path";
import browserslist from "browserslist";
import { build } from "esbuild";

const outdir = process.argv[2];
const page = resolve("src/dond/page");
const oldestChrome = browserslist().find((browser) => browser.startsWith("chrome"));
const edition = {
  name: "edition",
  setup(builder) {
    builder.onResolve({ filter: /\/edition\.js$/ }, () => ({
      path: resolve(page, "js/embedded/edition.js"),
    }));
    builder.onResolve({ filter: /fjalla\.ttf$/ }, () => ({ path: "fjalla.ttf", external: true }));
  },
};

const how = {
  bundle: true,
  minify: true,
  format: "esm",
  target: oldestChrome.replace(" ", ""), // Below Pyodide's floor, it gets far enough to say so.
  external: ["node:*", "ws"],
  loader: { ".svg": "dataurl", ".ttf": "dataurl" },
  plugins: [edition],
  logLevel: "warning",
};
const main = { page: resolve(page, "js/main.js") };
const styles = resolve(page, "css/index.css");
const worker = resolve(page, "js/embedded/worker.js");

await build({ ...how, entryPoints: { ...main, styles, worker }, outdir });
await build({ ...how, entryPoints: main, outdir: resolve(outdir, "site"), splitting: true });
