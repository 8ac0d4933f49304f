// Where a pass is typed: at the door, or by a phone that is in the room already.

import { reason } from "../api.js";
import { h } from "../dom.js";
import { codeInput, field, folded, form } from "../widgets.js";
import { msg, msgIn } from "../words.js";

/** @import { Visit } from "../visit.js" */

/** @param {Visit} visit @param {() => void} used */
export function passForm(visit, used) {
  const pass = codeInput();
  const fault = h("p", { class: "fault", role: "alert" });
  const claim = async () => {
    try {
      await visit.enter("claims", { secret: pass.value });
    } catch (error) {
      fault.textContent = reason(error);
      return;
    }
    pass.value = fault.textContent = "";
    whole.open = false;
    used();
  };
  const whole = folded(
    msg("I have a pass"),
    h("p", "small", msg("Lost your seat, or changed phones? The organiser can give you a pass.")),
    form(
      "inline",
      claim,
      field(msgIn("a secret to type", "Pass"), pass),
      h("button", "button", msg("Use it")),
    ),
    fault,
  );
  return whole;
}
