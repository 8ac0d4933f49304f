// Which page the address asks for.

import { reason } from "./api.js";
import { closeDialog } from "./dialogs/dialog.js";
import { fill, h } from "./dom.js";
import { globe, learnLanguage } from "./languages.js";
import { watchLayout } from "./layout.js";
import { home } from "./pages/home.js";
import { notice } from "./pages/parts.js";
import "./sound/speaker.js"; // It must hear the very first tap, or the browser keeps it silent.
import { guardTaps } from "./taps.js";
import { carryTyping } from "./typing.js";

const main = document.querySelector("main") ?? h("main");

const rooms = () => import("./pages/room.js");

/** @typedef {(...path: string[]) => Promise<HTMLElement> | HTMLElement} Page */

/** By the first part of the address. Anything else is a room's code. @type {Record<string, Page>} */
const PAGES = {
  "": home,
  friends: async () => (await import("./pages/friends.js")).friendsPage(),
  hall: async () => (await import("./pages/hall.js")).hallPage(),
  more: async () => (await import("./pages/more.js")).morePage(),
  today: async () => (await import("./tomorrow/pages.js")).todayPage(),
  challenge: async (code) => (await import("./tomorrow/pages.js")).challengePage(code),
  record: async (game) => (await import("./tomorrow/record.js")).recordPage(game),
  coach: async () => (await import("./coach/coach.js")).coachPage(),
  review: async (code, match) => (await import("./coach/review.js")).reviewPage(code, match),
  boards: async () => new (await import("./boards/editor.js")).Editor(),
  quiz: async () => new (await import("./quiz/editor.js")).QuizEditor(),
  rules: async (mode) => (await import("./pages/rules.js")).rulesPage(mode),
  print: async (name = "", mode = "") => {
    const saved = new URLSearchParams(`name=${name}`).get("name") ?? undefined;
    return (await import("./boards/print.js")).printPage(saved, mode);
  },
  paper: async (code = "", report = "", match = "0") =>
    (await import("./event/paper.js")).paperPage(code, report, match),
  tv: async (code = "") => new (await rooms()).RoomPage(code, { watching: true }),
};

/** @param {string[]} path */
async function page([typed = "", ...rest]) {
  const first = typed.toLowerCase();
  return Object.keys(PAGES).includes(first)
    ? PAGES[first](...rest)
    : new (await rooms()).RoomPage(first, { pass: rest[0] });
}

let routes = 0;

/** @param {string} [from] The language of what is on the screen, if it has just been changed. */
async function route(from) {
  const [asked, number] = [location.hash, ++routes];
  let shown;
  try {
    shown = await page(asked.split("/").slice(1).filter(Boolean));
  } catch (error) {
    shown = notice(reason(error));
  }
  if (asked !== location.hash || number !== routes) return;
  closeDialog();
  if (from) carryTyping(main, from);
  fill(main, shown, globe());
  if (from) main.querySelector(".globe")?.closest("button")?.focus({ preventScroll: true });
  else scrollTo(0, 0);
}

guardTaps();
watchLayout();
// The page is drawn again and not loaded again, which would end a game that cannot be saved.
addEventListener("respoken", (event) => route(/** @type {CustomEvent} */ (event).detail));
learnLanguage().then(() => {
  addEventListener("hashchange", () => route());
  route().then(rooms); // Home does not wait for the stage, which is ready by the first tap.
});
