// Runs in every page under test: it speeds up the page's timers, stops them at each new kind of
// moment, spaces out a test's taps, and finds whatever overflows or overlaps.

const SOLID = ".button, .tool, .prop, input:not([type=radio]), select, .qr, .sign, .chip, .pot";
const MAY_BE_CUT = "bdi, h1, .seating, .holder, th, .gains span"; // Names and titles.

const PHONE_WIDTH = 430;
const CONTROL = "button, a[href], select, summary, textarea, input";

window.probe = {
  speed: 1,
  gap: 5000,
  stopping: false,
  seen: new Set(),
  stopped: [],
  toasts: [],

  moment() {
    const stage = document.querySelector("dond-stage");
    const has = (selector) => stage.querySelector(selector) && selector.replace(/^\W+|\W+$/g, "");
    if (!stage) return "";
    const marks = [".open", ".ringing", ".deal", ".no_deal", ".pad", ".amounts", ".question"];
    const buttons = stage.querySelector("dond-desk .button:not(.preset)")?.textContent;
    const shows = stage.querySelector("dond-spotlight").dataset.shows;
    const parts = [stage.dataset.state, shows, ...marks.map(has), buttons?.match(/^\D+/)];
    return parts.filter(Boolean).join(" ").toLowerCase().replace(/\W+/g, "-").replace(/-$/, "");
  },

  go() {
    this.seen.add(this.moment());
    for (const run of this.stopped.splice(0)) run();
  },

  faults() {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const stage = root.querySelector("dond-stage");
    const faults = [];
    const things = [];
    const name = (element) =>
      `${element.className || element.tagName} "${element.textContent.slice(0, 24)}"`;
    for (const element of root.querySelectorAll("*")) {
      if (!isSeen(element)) continue;
      if (innerWidth <= PHONE_WIDTH) {
        const small = tooSmall(element);
        if (small) faults.push(`${name(element)} is only ${small}`);
      }
      const solid = element.matches(SOLID);
      const boxes = solid ? [element.getBoundingClientRect()] : textBoxes(element);
      const wide = element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0;
      const words = textBoxes(element).length > 0;
      if (wide && words && !element.matches(MAY_BE_CUT)) faults.push(`${name(element)} is cut`);
      const spare =
        element.clientHeight + Number.parseFloat(getComputedStyle(element).fontSize) / 2;
      if (element.matches(".label, .caption") && words && element.scrollHeight > spare + 1) {
        faults.push(`${name(element)} has a line too many`);
      }
      for (const box of boxes.map((each) => clipped(each, element))) {
        if (box.right - box.left < 1 || box.bottom - box.top < 1) continue;
        const below = stage && (box.top < -1 || box.bottom > innerHeight + 1);
        if (box.left < -1 || box.right > innerWidth + 1 || below) {
          faults.push(`${name(element)} is off the screen`);
        }
        things.push({ element, box });
      }
    }
    for (const [at, a] of things.entries()) {
      for (const b of things.slice(at + 1)) {
        const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
        const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
        const big = a.element.closest(".big");
        if (across > 2 && down > 2 && !a.element.contains(b.element) && !big?.contains(b.element)) {
          faults.push(`${name(a.element)} overlaps ${name(b.element)}`);
        }
      }
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
    return [...new Set(faults)];
  },

  /** Where names are short, no word may be broken over two lines, or lose its end. */
  cutWords() {
    const cut = [];
    for (const element of [...document.querySelectorAll("main *, dialog[open] *")].filter(isSeen)) {
      for (const node of [...element.childNodes].filter((each) => each.nodeType === 3)) {
        for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          const [box, ...more] = range.getClientRects();
          if (!box) continue;
          const { left, right } = clipped(box, element);
          const partly = right - left > 1 && right - left < box.width - 1;
          if (partly || more.some(({ top }) => top > box.top + 1)) cut.push(word);
        }
      }
    }
    return cut;
  },
};

function isSeen(element) {
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  const floor = element.closest("dond-floor");
  const dimmed = floor && getComputedStyle(floor).opacity < 0.5;
  return !dimmed && !element.closest(".unseen, .toast, .offline, .tap-for-sound, option, svg *");
}

/** On a phone, a control is 44 px each way and text is 12 px. A link in a sentence is let off. */
function tooSmall(element) {
  const style = getComputedStyle(element);
  if (element.closest(".sheet")) return ""; // A picture of a sheet of paper.
  const text = Number.parseFloat(style.fontSize);
  // A long prize, or a long board's, shrinks further so as not to be cut.
  const long = element.matches(".label") || element.textContent.length > 10;
  const shrinks =
    element.closest(".rung, .amount") && (long || document.querySelectorAll(".rung")[26]);
  if (text < 12 && !shrinks && !element.closest("[data-shrunk]") && textBoxes(element).length)
    return `${style.fontSize} text`;
  if (!element.matches(CONTROL) || element.disabled || style.display === "inline") return "";
  const target = (element.matches("input") && element.closest("label")) || element;
  const { offsetWidth: width, offsetHeight: height } = target;
  return Math.min(width, height) < 44 ? `${width} by ${height} px` : "";
}

/** Each line of an element's own text, without the air above and below its letters. */
function textBoxes(element) {
  const texts = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
  return texts.flatMap((node) => {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height * 0.15,
      bottom: bottom - height * 0.15,
    }));
  });
}

/** What is left of a box inside the ancestors that cut or scroll on purpose. */
function clipped({ left, right, top, bottom }, element) {
  for (let each = element; each && !each.matches("dond-stage, main"); each = each.parentElement) {
    if (getComputedStyle(each).overflow === "visible") continue;
    const edge = each.getBoundingClientRect();
    [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
    [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
  }
  return { left, right, top, bottom };
}

// To the page, each tap or key comes `probe.gap` ms after the last, however fast the machine is.
let pressedAt = 0;
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (pressedAt += probe.gap), true);
}
Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => pressedAt, configurable: true });

new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    if (node.className === "toast") probe.toasts.push(node.textContent);
  }
}).observe(document, { childList: true, subtree: true });

const realTimeout = window.setTimeout;
window.setTimeout = (run, ms = 0) => {
  const gated = () => {
    const moment = probe.moment();
    if (probe.stopping && moment.startsWith("busy") && !probe.seen.has(moment)) {
      probe.stopped.push(run);
    } else run();
  };
  return realTimeout(gated, ms / probe.speed);
};
