// Which page the address asks for.

import { learnLanguage, reason } from "./api.js";
import { closeDialog } from "./dialogs/dialog.js";
import { fill, h } from "./dom.js";
import { watchLayout } from "./layout.js";
import { home } from "./pages/home.js";
import { notice } from "./pages/parts.js";
import { RoomPage } from "./pages/room.js";
import { guardTaps } from "./taps.js";

const main = document.querySelector("main") ?? h("main");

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
  tv: (code = "") => new RoomPage(code, { watching: true }),
};

/** @param {string[]} path */
function page([typed = "", ...rest]) {
  const first = typed.toLowerCase();
  return Object.keys(PAGES).includes(first)
    ? PAGES[first](...rest)
    : new RoomPage(first, { pass: rest[0] });
}

async function route() {
  const asked = location.hash;
  let shown;
  try {
    shown = await page(asked.split("/").slice(1).filter(Boolean));
  } catch (error) {
    shown = notice(reason(error));
  }
  if (asked !== location.hash) return;
  closeDialog();
  fill(main, shown);
  scrollTo(0, 0);
}

guardTaps();
watchLayout();
learnLanguage().then(() => {
  addEventListener("hashchange", route);
  route();
});
