// A QR code.

import { svg } from "../dom.js";
import { msg } from "../words.js";

/** @import { Link } from "#api" */

/** @param {Link} link */
export function qrCode({ url, qr }) {
  const dots = qr.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const box = `0 0 ${qr.length} ${qr.length}`;
  const attributes = {
    class: "qr",
    viewBox: box,
    role: "img",
    "aria-label": msg("QR code for {address}", { address: url }),
  };
  // The white is drawn, since a forced dark mode would darken a background.
  const paper = svg("rect", { width: qr.length, height: qr.length, fill: "#fff" });
  return svg("svg", attributes, paper, svg("path", { d: dots.join("") }));
}
