// A room's matches, the earlier ones too: choosing one to review or to save.

import { attempt, request } from "../api.js";
import { matchesOf, saveButton } from "../dialogs/saving.js";
import { Visit } from "../visit.js";
import { field, linkButton, select } from "../widgets.js";
import { msg } from "../words.js";

/** @param {string} code @param {number} match From 0. */
export async function recordOf(code, match) {
  return (await request(`rooms/${code}/earlier-record?match=${match}`)).blob();
}

/** It leads to the latest of them. @param {{code: string, earlier: number}} view */
export function earlierLink({ code, earlier }) {
  const href = `#/review/${code}/${earlier - 1}`;
  return earlier > 0 && linkButton(msg("Review or save earlier matches"), href, "slim");
}

/**
 * @param {string} code
 * @param {number | undefined} wanted The latest, unless one is given.
 * @param {(record: Blob) => unknown} show
 */
export async function matchChooser(code, wanted, show) {
  const matches = await matchesOf(code);
  let chosen = wanted ?? Math.max(0, matches.length - 1);
  const choose = async (/** @type {number} */ match) => {
    chosen = match;
    const record = await attempt(recordOf(code, match));
    if (record && chosen === match) show(record);
  };
  show(await recordOf(code, chosen));
  return {
    choice: matches.length > 1 && field(msg("Match"), select(matches, chosen, choose)),
    save: saveButton(new Visit(code), () => chosen),
  };
}
