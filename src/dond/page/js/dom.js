// Building elements. People's text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * An element. A string in place of the attributes is its class, and `onclick` and its like listen.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, unknown>} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = "", ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {string | Record<string, unknown>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {string | Record<string, unknown>} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  const named = typeof attributes === "string" ? { class: attributes || null } : attributes;
  for (const [name, value] of Object.entries(named)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refill an element only if what it shows has changed, so that typing and focus survive updates.
 * @param {Element} parent
 * @param {unknown} shows
 * @param {() => Child[]} build
 */
export function patch(parent, shows, build) {
  const key = JSON.stringify(shows);
  if (drawn.get(parent) === key) return false;
  drawn.set(parent, key);
  const active = parent.contains(document.activeElement) ? document.activeElement : null;
  fill(parent, ...build());
  if (active) {
    const name = (/** @type {Element} */ each) =>
      each.getAttribute("aria-label") ?? each.id + each.textContent;
    const twins = parent.querySelectorAll(active.tagName);
    const twin = [...twins].find((each) => name(each) === name(active));
    if (twin instanceof HTMLElement) twin.focus();
  }
  return true;
}

/** @param {HTMLElement} element @param {Record<string, string | number>} values */
export function vars(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** Text that shrinks to fit, by telling the styles its length.
 * @param {HTMLElement} element @param {string} text */
export function fit(element, text) {
  element.textContent = text;
  vars(element, { length: [...text].length });
  return element;
}

/** @param {number} from @param {number} to One past the last. */
export function range(from, to) {
  return Array.from({ length: to - from }, (_, at) => from + at);
}

export const shownDialog = () => document.querySelector("dialog[open]");

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
