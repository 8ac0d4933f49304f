// What scripts/build-web says of this build.

/**
 * @typedef {object} Built
 * @property {string} release A hash of all that is in it.
 * @property {boolean} site Otherwise it is the single file.
 * @property {Record<string, {file: string, size: number}>} parts
 * @property {unknown} catalogue So that Home needs no Python.
 */

/** @type {Built} */
export const BUILT = JSON.parse(document.getElementById("built")?.textContent ?? "");

/** Where one of its parts is: beside the page, or in it. @param {string} name */
export async function urlOfPart(name) {
  if (BUILT.site) return BUILT.parts[name].file;
  if (document.readyState === "loading") {
    await new Promise((done) => addEventListener("DOMContentLoaded", done));
  }
  const url = document.getElementById(`part-${name}`)?.textContent;
  if (!url) throw new RangeError(name);
  return url;
}
