// Finds a screen's controls, and keeps what a tap could change.

const CONTROLS = "a[href], button, input, select, summary, textarea";
const LEAVES_THE_PAGE = "a[download], a[target], [type=file], [type=color]";
const MEASURES = / style="--w: [^;]*; --h: [^;]*;"| ?--[wh]: [^;]*;/g; // They come a frame late.
const LINGERING = 3500; // A timer this long never ends, so that toasts and results stay.

const done = [];
const timers = new Set();
let awaited = 0;
let shownFor = location.hash;
let rev = -1;
let unanswered = null; // While answers are held, a way to let each request go.

const { setTimeout: wait, clearTimeout: forget, fetch: ask } = window;
window.setTimeout = (run, ms = 0) => {
  if (ms >= LINGERING) return 0;
  const timer = wait(() => timers.delete(timer) && run(), ms);
  timers.add(timer);
  return timer;
};
window.clearTimeout = (timer) => timers.delete(timer) && forget(timer);

// A request is sent again on a beat, which here stands still while an answer is held or on its way.
const beats = new Set();
const { setInterval: every, clearInterval: stop } = window;
window.setInterval = (run, ms) => {
  if (ms >= 1000 || run.name === "keepTime") return 0; // The socket's pings, and the music.
  const beat = every(() => unanswered || awaited || run(), ms);
  beats.add(beat);
  return beat;
};
window.clearInterval = (beat) => {
  beats.delete(beat);
  stop(beat);
};

window.fetch = async (url, options) => {
  done.push(`${options.method} ${new URL(url).pathname}`);
  if (unanswered) await new Promise((go) => unanswered.push(go));
  return counted(ask)(url, options);
};
for (const read of ["json", "blob"]) Response.prototype[read] = counted(Response.prototype[read]);
ReadableStreamDefaultReader.prototype.read = counted(ReadableStreamDefaultReader.prototype.read);
Blob.prototype.text = counted(Blob.prototype.text);

function counted(work) {
  return function (...given) {
    awaited += 1;
    return work.apply(this ?? window, given).finally(() => awaited--);
  };
}

// A page may be drawn again at the same address.
addEventListener("hashchange", ({ isTrusted }) => {
  if (!isTrusted) shownFor = null; // After a real one, Home has been drawn already.
});
new MutationObserver(() => {
  shownFor = location.hash;
}).observe(document.querySelector("main"), { childList: true });

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    rev = -1;
    this.addEventListener("message", ({ data }) => {
      if (data !== "pong") rev = JSON.parse(data).rev;
    });
  }
};

// What would open outside the page is only counted.
window.print = () => done.push("print");
Element.prototype.requestFullscreen = async () => done.push("full screen");
HTMLAnchorElement.prototype.click = () => done.push("download");
addEventListener("click", (event) => {
  if (!event.target.closest(LEAVES_THE_PAGE)) return;
  event.preventDefault();
  done.push("leave");
});

const breath = () => new Promise((then) => wait(then, 0));

/** How many entries the log of the room on the screen has. */
async function logged() {
  const code = document.querySelector("dond-room")?.visit.code;
  return code && (await (await ask(`api/rooms/${code}`)).json()).rev;
}

/** Controls that differ only in a number or a player are of one kind. */
function controls() {
  const dialog = document.querySelector("dialog[open]");
  const found = new Map(dialog && [["backdrop", dialog]]);
  for (const control of (dialog ?? document).querySelectorAll(CONTROLS)) {
    if (control.disabled || !control.checkVisibility({ visibilityProperty: true })) continue;
    if (control.lang && control.lang !== "en") continue; // The search knows controls by their English.
    let part = control;
    while (!/^(dond-|dialog|main)/.test(part.localName)) part = part.parentElement;
    const texts = document.createTreeWalker(control.labels?.[0] ?? control, NodeFilter.SHOW_TEXT);
    const words = control.ariaLabel ?? texts.nextNode()?.data ?? "";
    const name = words.replace(/[$£]?\d[\d,.]*p?|\b(Ann|Bo|Cy|Banker|Teacher|[A-Z]{4})\b/g, "#");
    const kind = `${part.localName} ${control.classList[0] || control.type || control.localName}: ${name}`;
    if (!found.has(kind)) found.set(kind, control);
  }
  return found;
}

window.tapping = {
  logged,
  kinds: () => [...controls().keys()],

  /** Where to tap, and whether it is meant to be drummed on. */
  aim(kind, holdAnswers) {
    unanswered = holdAnswers ? [] : null;
    const control = controls().get(kind);
    if (!control) throw Error(`${kind} is not among ${this.kinds()}`);
    if (kind === "backdrop") return { spot: [2, 2], repeats: false };
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getClientRects()[0];
    const spot = [x + width / 2, y + height / 2];
    const hit = document.elementFromPoint(...spot);
    if (!(control.closest("label") ?? control).contains(hit)) throw Error(`${kind} is covered`);
    return { spot, repeats: control.matches("[data-repeats] *") };
  },

  answer() {
    for (const go of unanswered) go();
    unanswered = null;
    return this.outcome();
  },

  /** Once the page has nothing left to do, all that it has done. */
  async outcome() {
    let log;
    const began = Date.now();
    for (let calm = 0; calm < 2; ) {
      if (Date.now() - began > 60_000) throw Error("The page never came to rest.");
      // Asking the server is what costs, so it waits until the page has nothing else to do.
      log = timers.size || awaited ? log : await logged();
      await breath();
      const arriving = (shownFor !== location.hash || beats.size) && !unanswered?.length;
      calm = arriving || timers.size || awaited || rev < log ? 0 : calm + 1;
    }
    for (const each of document.getAnimations()) {
      if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
    }
    const shown = [...document.querySelectorAll("main, dialog[open], .toast")];
    const fields = shown.flatMap((each) => [...each.querySelectorAll("input, select, textarea")]);
    return {
      log,
      unanswered: unanswered?.length,
      done: [...done],
      address: location.hash,
      screen: shown.map((each) => each.outerHTML.replace(MEASURES, "")).join(""),
      fields: fields.map((each) => [each.value, each.checked]),
      stored: JSON.stringify(localStorage),
    };
  },

  /** Start afresh at this address. */
  async visit(address, stored) {
    unanswered = null;
    localStorage.clear();
    for (const [key, value] of Object.entries(stored)) {
      localStorage.setItem(`dond.${key}`, JSON.stringify(value));
    }
    for (const shown of document.querySelectorAll("main > *, .toast")) shown.remove();
    history.replaceState(null, "", address);
    dispatchEvent(new HashChangeEvent("hashchange"));
    while (!document.querySelector("main > *")) await breath();
    done.length = 0;
    return (await this.outcome()).log;
  },
};
