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

/** What stands between thousands, and before decimals. @param {string} code */
export function marks(code = language()) {
  const parts = new Intl.NumberFormat(code).formatToParts(10_000.5);
  const mark = (/** @type {string} */ kind) => parts.find(({ type }) => type === kind)?.value ?? "";
  return { group: mark("group"), decimal: mark("decimal") };
}

/** An amount that was typed in another language, as it is typed in this one. German's 1.500 would
 * be one and a half in English. @param {string} text @param {string} from */
export function retyped(text, from) {
  const { group, decimal } = marks(from);
  if (decimal === marks().decimal && group === marks().group) return text;
  return text.replace(/(\d?)([.,\s])(?=(\d+))/g, (all, before, mark, after) => {
    if (mark === decimal) return before + marks().decimal;
    return mark === group && before && after.length === 3 ? before : all;
  });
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
