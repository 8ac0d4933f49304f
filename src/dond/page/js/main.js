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

/** @param {string[]} path @returns {Promise<HTMLElement> | HTMLElement} */
function page([typed = "", second, third]) {
  const first = typed.toLowerCase();
  if (!first) return home();
  if (first === "coach") return import("./coach/coach.js").then((it) => it.coachPage());
  if (first === "review")
    return import("./coach/review.js").then((it) => it.reviewPage(second, third));
  if (first === "today") return import("./tomorrow/pages.js").then((it) => it.todayPage());
  if (first === "challenge")
    return import("./tomorrow/pages.js").then((it) => it.challengePage(second));
  if (first === "record") return import("./tomorrow/record.js").then((it) => it.recordPage(second));
  if (first === "boards") return import("./boards/editor.js").then((it) => new it.Editor());
  if (first === "print") {
    const saved = new URLSearchParams(`name=${second ?? ""}`).get("name") ?? undefined;
    return import("./boards/print.js").then((it) => it.printPage(saved));
  }
  if (first === "tv") return new RoomPage(second ?? "", { watching: true });
  return new RoomPage(first, { pass: second });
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
