// The page, its styles and its worker, each as one file in the folder given.

import { resolve } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2];
const page = resolve("src/dond/page");
const edition = {
  name: "edition",
  setup(builder) {
    builder.onResolve({ filter: /\/edition\.js$/ }, () => ({
      path: resolve(page, "js/embedded/edition.js"),
    }));
    builder.onResolve({ filter: /fjalla\.ttf$/ }, () => ({ path: "fjalla.ttf", external: true }));
  },
};

await build({
  entryPoints: {
    page: resolve(page, "js/main.js"),
    styles: resolve(page, "css/index.css"),
    worker: resolve(page, "js/embedded/worker.js"),
  },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  target: "chrome94", // So that a browser below Pyodide's floor gets far enough to say so.
  external: ["node:*", "ws"],
  loader: { ".svg": "dataurl", ".ttf": "dataurl" },
  plugins: [edition],
  logLevel: "warning",
});
