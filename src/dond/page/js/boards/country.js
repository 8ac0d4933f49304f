// The board of the player's own country.

/** @type {Record<string, string>} */
const BOARDS = { GB: "uk", NL: "nl", IT: "it", DE: "de", FR: "fr", AU: "au", PH: "ph" };

/** By the browser's locale: `de` is taken for Germany, and `de-AT` is not. */
export function homeBoard() {
  try {
    return BOARDS[new Intl.Locale(navigator.language).maximize().region ?? ""] ?? "us";
  } catch {
    return "us"; // Some systems report a locale such as "en-US@posix", which is none.
  }
}
