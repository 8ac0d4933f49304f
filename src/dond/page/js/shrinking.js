// Words are never cut: they wrap, and then shrink until they fit the box that they have.

const SHRINKS = `.label, .prompt, .aside, .whose, .pot small, .chip .score, .sign :is(small, span),
  dond-line p, dond-spotlight .caption`;
const STEP = 0.92;
const SMALLEST = 4;
const SMALLEST_WHOLE = 11; // Below this, a long word is broken sooner than shrunk further.

/** @type {WeakMap<Element, string | null>} */
const fitted = new WeakMap();

/** @param {ParentNode} within @param {boolean} [resized] If not, only new words are fitted. */
export function shrinkToFit(within, resized = false) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(SHRINKS));
  let left = [...all].filter((each) => resized || fitted.get(each) !== each.textContent);
  for (const each of left) {
    fitted.set(each, each.textContent);
    each.style.fontSize = "";
    each.style.overflowWrap = "normal";
    delete each.dataset.shrunk;
  }
  // All are measured before any is changed, so that each step costs one layout.
  while (left.length) {
    const over = left
      .map((each) => ({ each, size: Number.parseFloat(getComputedStyle(each).fontSize) }))
      .filter(({ each, size }) => size > SMALLEST && overflows(each, size));
    for (const { each, size } of over) {
      // The browser may have a least size of its own, so count down from what was asked for.
      const next = (Number.parseFloat(each.style.fontSize) || size) * STEP;
      each.style.fontSize = `${next}px`;
      if (next < SMALLEST_WHOLE) each.style.overflowWrap = "";
      each.dataset.shrunk = "";
    }
    left = over
      .map(({ each }) => each)
      .filter((each) => Number.parseFloat(each.style.fontSize) > SMALLEST);
  }
}

/** Letters stand a little proud of tight lines. @param {HTMLElement} box @param {number} size */
function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }, size) {
  if (!clientWidth || !clientHeight) return false;
  return scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + Math.max(1, size * 0.3);
}
