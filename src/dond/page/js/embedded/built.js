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

/** @type {Record<string, Record<string, unknown>>} */
const fetched = { en: { catalogue: BUILT.catalogue } };

/** The page's `words` and the `catalogue` in a language, unless they cannot be had.
 * @param {string} code @returns {Promise<Record<string, unknown> | undefined>} */
export async function answersIn(code) {
  try {
    fetched[code] ??= BUILT.site
      ? await (await fetch(`words-${code}.json`)).json()
      : JSON.parse(document.getElementById(`words-${code}`)?.textContent ?? "");
  } catch {
    // Python can say the same.
  }
  return fetched[code];
}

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
