// Messages into words. Each is a whole sentence or label with literal text, as in Python, so that
// scripts/catalogue.py finds it. Call these when drawing: as a module loads, all is still English.

/** @import { BoardView, PageWords } from "#api" */

/**
 * A number is written as the language groups it. `prop` says what <case> stands for.
 * @typedef {{prop?: BoardView["prop"]} & Record<string, string | number | Node>} Values
 */

/**
 * Text, unless one of the values is an element.
 * @template {Values} Given
 * @typedef {Extract<Given[keyof Given], Node> extends never ? string : DocumentFragment} Worded
 */

const PROPS = { case: "cases", box: "boxes", card: "cards" };

/** @type {PageWords} */
export const ENGLISH = { language: "en", messages: {}, plural_forms: [] };

let words = ENGLISH;

/** @param {PageWords} learnt */
export function speak(learnt) {
  words = learnt;
  document.documentElement.lang = words.language;
}

export function language() {
  return words.language;
}

/** @template {Values} [Given={}] @param {string} text @param {Given} [values] */
export function msg(text, values) {
  return say(text, 0, text, values);
}

/** For English that means two things, as Pass does.
 * @template {Values} [Given={}]
 * @param {string} context @param {string} text @param {Given} [values] */
export function msgIn(context, text, values) {
  return say(`${context}\x04${text}`, 0, text, values);
}

/** @template {Values} [Given={}]
 * @param {string} one @param {string} many @param {number} count @param {Given} [values] */
export function plural(one, many, count, values) {
  const form = words.plural_forms[count < 200 ? count : 100 + (count % 100)];
  return say(one, form, count === 1 ? one : many, Object.assign({ count }, values));
}

/** Ann, Bo and Cy. Or if narrow, Ann, Bo, Cy.
 * @param {string[]} items @param {Intl.ListFormatStyle} [style] */
export function allOf(items, style = "long") {
  return new Intl.ListFormat(locale(), { style }).format(items);
}

/** @param {string} code */
export function decimalMark(code = language()) {
  return (0.5).toLocaleString(code)[1];
}

/** The browser's own, which has a country where the page's language has none. */
export function deviceLocale() {
  try {
    return new Intl.Locale(navigator.language);
  } catch {
    return undefined; // Some systems report a locale such as "en-US@posix", which is none.
  }
}

/** At most so many characters of someone's text, counted as Python counts them.
 * @param {string} text @param {number} most */
export function shortened(text, most) {
  return [...text].slice(0, most).join("");
}

/** The messages are in British English, which has no comma before the last of a list. */
function locale() {
  return words.language === "en" ? "en-GB" : words.language;
}

/** @template {Values} Given
 * @param {string} key @param {number} form @param {string} english @param {Given} [given] */
function say(key, form, english, given) {
  /** @type {Values} */
  const values = given ?? {};
  const translated = words.messages[naming(key, values.prop)]?.[form];
  const text = translated && fits(translated, values) ? translated : naming(english, values.prop);
  const parts = split(text).map((part, at) => {
    const value = at % 2 ? values[part] : part;
    return typeof value === "number" ? value.toLocaleString(locale()) : value;
  });
  if (!parts.some((part) => part instanceof Node)) {
    return /** @type {Worded<Given>} */ (parts.join(""));
  }
  const sentence = new DocumentFragment();
  sentence.append(...parts);
  return /** @type {Worded<Given>} */ (sentence);
}

/** Text, and between each two pieces a placeholder's name. @param {string} text */
function split(text) {
  return text.split(/\{(\w+)\}/);
}

/** A translation must ask only for values that there are, and have a place for each element.
 * @param {string} text @param {Values} values */
function fits(text, values) {
  const whole = split(text).every((part, at) =>
    at % 2 ? Object.hasOwn(values, part) : !/[{}]/.test(part),
  );
  const elements = Object.keys(values).filter((name) => values[name] instanceof Node);
  return whole && elements.every((name) => text.includes(`{${name}}`));
}

/** Case, box and card each have their own message: see words/props.py.
 * @param {string} text @param {BoardView["prop"]} [prop] */
function naming(text, prop) {
  if (!prop) return text;
  return text
    .replaceAll("<cases>", PROPS[prop])
    .replaceAll("<case>", prop)
    .replaceAll("<Case>", prop[0].toUpperCase() + prop.slice(1));
}
