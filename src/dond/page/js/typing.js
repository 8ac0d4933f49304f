// What has been typed and not yet sent, which outlasts a change of language.

import { decimalMark } from "./words.js";

const PATIENCE = 10_000; // A room's fields come only once it has answered.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** @type {WeakSet<EventTarget>} */
const touched = new WeakSet();
addEventListener("input", ({ target }) => target && touched.add(target), true);

/** An amount that was typed in another language, as it is typed in this one. German's 1.500 would
 * be one and a half in English. @param {string} text @param {string} from */
export function retyped(text, from) {
  const [old, now] = [decimalMark(from), decimalMark()];
  if (old === now) return text;
  return text.replace(/(\d?)([.,\s])(?=(\d+))/g, (all, before, mark, after) => {
    if (mark === old) return before + now;
    return before && after.length === 3 ? before : all;
  });
}

/** @param {Element} root @returns {Field[]} */
const fieldsIn = (root) => [...root.querySelectorAll(/** @type {"input"} */ ("input, textarea"))];

/** @param {Element} element @param {Element} root @returns {string} */
function placeOf(element, root) {
  const parent = element.parentElement;
  if (!parent || element === root) return "";
  const alike = [...parent.children].filter(({ tagName }) => tagName === element.tagName);
  return `${placeOf(parent, root)} ${element.tagName}${alike.indexOf(element)}`;
}

/** A field that holds an amount is marked `data-amount`.
 * @param {Field} old @param {Field} fresh @param {string} from */
function handOver(old, fresh, from) {
  if (old instanceof HTMLInputElement && old.files && fresh instanceof HTMLInputElement) {
    fresh.files = old.files;
    fresh.dispatchEvent(new Event("change"));
  } else fresh.value = "amount" in old.dataset ? retyped(old.value, from) : old.value;
  fresh.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Call this just before `root` is drawn again. Each field that then comes to stand where one was
 * typed in gets its text, unless it is inside `data-stored`, which brings back its own.
 * @param {Element} root @param {string} from The language until now. */
export function carryTyping(root, from) {
  const typed = fieldsIn(root).filter(
    (field) =>
      /^(text|number|file)/.test(field.type) &&
      field.value &&
      !field.closest("[data-stored]") &&
      (touched.has(field) || "amount" in field.dataset),
  );
  const waiting = new Map(typed.map((field) => [placeOf(field, root), field]));
  const [address, until] = [location.hash, Date.now() + PATIENCE];
  const watcher = new MutationObserver(() => {
    if (!waiting.size || address !== location.hash || Date.now() > until) {
      return watcher.disconnect();
    }
    for (const fresh of fieldsIn(root)) {
      const place = placeOf(fresh, root);
      const old = waiting.get(place);
      if (old && old !== fresh && waiting.delete(place)) handOver(old, fresh, from);
    }
  });
  watcher.observe(root, { childList: true, subtree: true });
}
