// Bars against lines, by round. Lines differ in their dashes and marks, and not in colour alone.

import { h, svg, vars } from "../dom.js";
import { msg } from "../words.js";

/** @import { Figure } from "#api" */

const [HEIGHT, TOP, LINE, LETTER] = [250, 12, 20, 7.5];

/**
 * @param {string} name
 * @param {Figure[]} scale From zero up.
 * @param {{name: string, points: {round: number, amount: number, note?: string, marked: boolean}[]}} bars
 * @param {{name: string, amounts: number[]}[]} lines
 */
export function chart(name, scale, bars, lines) {
  const across = innerWidth < 600 ? 420 : 600; // Fewer units make the lettering larger.
  const left = 12 + LETTER * Math.max(...scale.map((mark) => mark.text.length));
  const lane = (across - left) / bars.points.length;
  // Notes go under the axis, where no line runs, and take turns on several lines if they are wide.
  const longest = Math.max(...bars.points.map(({ note = "" }) => note.length));
  const noteLines = Math.min(3, Math.ceil((longest * LETTER) / lane));
  const axis = HEIGHT - 6 - LINE * (1 + noteLines);
  const most = scale[scale.length - 1].amount;
  const x = (/** @type {number} */ at) => left + lane * (at + 0.5);
  const y = (/** @type {number} */ amount) => axis - ((axis - TOP) * amount) / most;
  const width = Math.min(56, lane * 0.6);
  const crowded = bars.points.length > 6;

  const grid = scale.flatMap(({ amount, text }) => [
    svg("path", { class: "grid", d: `M${left} ${y(amount)}H${across}` }),
    svg("text", { x: left - 8, y: y(amount) + 5, "text-anchor": "end" }, text),
  ]);
  const columns = bars.points.flatMap(({ round, amount, marked }, at) => [
    svg("rect", {
      class: marked ? "bar marked" : "bar",
      x: x(at) - width / 2,
      y: y(amount),
      width,
      height: y(0) - y(amount),
    }),
    svg(
      "text",
      { x: x(at), y: axis + LINE, "text-anchor": "middle" },
      crowded ? String(round) : msg("Round {round}", { round }),
    ),
  ]);
  const drawn = lines.flatMap(({ amounts }, number) => [
    svg("polyline", {
      class: `line line-${number}`,
      points: amounts.map((amount, at) => `${x(at)},${y(amount)}`).join(" "),
    }),
    ...amounts.map((amount, at) =>
      svg("circle", { class: `dot line-${number}`, cx: x(at), cy: y(amount), r: 4 }),
    ),
  ]);
  const notes = bars.points.map(({ note }, at) => {
    const place = { x: x(at), y: axis + LINE * (2 + (at % noteLines)), "text-anchor": "middle" };
    return note && svg("text", { class: "note", ...place }, note);
  });
  const attributes = { viewBox: `0 0 ${across} ${HEIGHT}`, role: "img", "aria-label": name };
  const key = h(
    "figcaption",
    "",
    bars.points.some(({ marked }) => !marked) && h("span", "key-bar", bars.name),
    bars.points.some(({ marked }) => marked) && h("span", "key-bar marked", msg("An offer taken")),
    ...lines.map((line, number) => h("span", `key-line line-${number}`, line.name)),
  );
  const figure = h(
    "figure",
    "chart",
    svg("svg", attributes, ...grid, ...columns, ...drawn.reverse(), ...notes),
    key,
  );
  vars(figure, { shape: across / HEIGHT });
  return figure;
}
