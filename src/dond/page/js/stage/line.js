// The caption: what the Banker or the host says, or a rule. Its place is kept while it is empty.

import { fill, h, patch, vars } from "../dom.js";
import { sayAloud, stopSpeaking } from "../sound/speech.js";

/** @import { LineView } from "#api" */

export class Line extends HTMLElement {
  /** @param {(sentences: string[]) => void} announce */
  constructor(announce) {
    super();
    this.announce = announce;
  }

  disconnectedCallback() {
    stopSpeaking();
  }

  /** @param {LineView | null} line */
  show(line) {
    if (!patch(this, line, () => []) || !line) return;
    const { speaker, name, text } = line;
    vars(this, { length: name.length + text.length + 4 });
    fill(this, h("p", `by-${speaker}`, h("b", "", name), " ", text));
    this.announce([name, text]);
    sayAloud(line);
  }

  /** A remark on the last figure would be taken for one on the next. */
  makeWayForFigure() {
    if (this.querySelector(".by-banker")) this.show(null);
  }
}

customElements.define("dond-line", Line);
