// A room's matches, the earlier ones too: choosing one to review or to save.

import { api, attempt, request } from "../api.js";
import { button, download, field, linkButton, select } from "../widgets.js";
import { msg } from "../words.js";

/** @import { Earlier } from "#api" */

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
 * @param {number | undefined} wanted The one that is being played, unless one is given.
 * @param {(record: Blob) => unknown} show
 */
export async function matchChooser(code, wanted, show) {
  /** @type {Earlier} */
  const { results, current } = await api(`rooms/${code}/earlier`);
  const labels = results.map((result, at) =>
    msg("Match {number}: {result}", { number: at + 1, result }),
  );
  if (current) labels.push(msg("This match"));
  let chosen = wanted ?? results.length;
  const choose = async (/** @type {number} */ match) => {
    chosen = match;
    const record = await attempt(recordOf(code, match));
    if (record && chosen === match) show(record);
  };
  const save = async () => {
    const record = await attempt(recordOf(code, chosen));
    if (record) download(`dond-${code}-${chosen + 1}.json`, record);
  };
  show(await recordOf(code, chosen));
  const matches = labels.map((label, value) => ({ label, value }));
  return {
    choice: matches.length > 1 && field(msg("Match"), select(matches, chosen, choose)),
    save: button(msg("Save the record"), save),
  };
}
