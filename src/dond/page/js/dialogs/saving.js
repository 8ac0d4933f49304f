// The one place to save or print from: the winners, the evening, a match's scores and its record.

import { api, attempt, request } from "../api.js";
import { h } from "../dom.js";
import { button, download, field, select } from "../widgets.js";
import { language, msg } from "../words.js";
import { openDialog } from "./dialog.js";

/** @import { Earlier, View } from "#api" */
/** @import { Visit } from "../visit.js" */

/** @param {Visit} visit @param {() => number} [match] From 0. The latest, unless it is given. */
export function saveButton(visit, match) {
  return button(msg("Save or print"), () => attempt(openSaving(visit, match?.())));
}

/** A room's matches, to choose from. @param {string} code */
export async function matchesOf(code) {
  /** @type {Earlier} */
  const { results, current } = await api(`rooms/${code}/earlier`);
  const labels = results.map((result, at) =>
    msg("Match {number}: {result}", { number: at + 1, result }),
  );
  if (current) labels.push(msg("This match"));
  return labels.map((label, value) => ({ label, value }));
}

/** @param {Visit} visit @param {number} [wanted] */
async function openSaving(visit, wanted) {
  const { code } = visit;
  /** @type {Promise<View>} */
  const viewing = api(`rooms/${code}`);
  const [view, matches] = await Promise.all([viewing, matchesOf(code), visit.learn()]);
  const { organiser } = visit.me;
  const rivalled =
    Boolean(view.everyone) ||
    view.settings.everyone ||
    view.seats.filter((seat) => seat.scores).length > 1;
  let match = wanted ?? matches.length - 1;
  const choose = (/** @type {number} */ chosen) => {
    match = chosen;
  };
  const status = h("p", { role: "status" });

  /** @param {string} path @param {string} name */
  async function save(path, name) {
    status.textContent = msg("One moment...");
    const file = await attempt(request(`rooms/${code}/${path}`, undefined, visit.token));
    if (file) download(`dond-${code}-${name}`, await file.blob());
    status.textContent = "";
  }

  /** @param {string} title @param {"winners" | "evening" | "results" | "scores" | "answers"} report */
  function ways(title, report) {
    const saveAs = (/** @type {string} */ format) => () => {
      const what = language() === "en" ? report : title.toLowerCase().replace(/[\s'’]+/g, "-");
      const name = ["scores", "answers"].includes(report) ? `${match + 1}-${what}` : what;
      return save(`${report}?match=${match}&format=${format}`, `${name}.${format}`);
    };
    const print = () => {
      location.hash = `#/paper/${code}/${report}/${match}`;
    };
    return h(
      "div",
      { class: "saving", role: "group", "aria-label": title },
      h("h3", "", title),
      ["winners", "evening", "scores"].includes(report) && button(msg("Print"), print),
      button(msg("Excel"), saveAs("xlsx")),
      button(msg("CSV"), saveAs("csv")),
    );
  }

  const record = () => save(`earlier-record?match=${match}`, `${match + 1}.json`);
  openDialog(
    msg("Save or print"),
    organiser && ways(msg("Who won what"), "winners"),
    organiser && rivalled && view.earlier > 0 && ways(msg("The evening's table"), "evening"),
    organiser && view.audience && ways(msg("Playing along"), "results"),
    matches.length > 1 && field(msg("Match"), select(matches, match, choose)),
    organiser && ways(msg("Scores"), "scores"),
    organiser && view.quiz && ways(msg("Answers"), "answers"),
    button(msg("Save the record"), record),
    status,
  );
}
