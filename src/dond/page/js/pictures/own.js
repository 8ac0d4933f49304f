// The pictures of this browser's boards. A draft or a saved board has only their names, and they
// are filled in as it leaves for a file or a room.

import { Refusal } from "../api.js";
import { recall, remembered } from "../memory.js";
import { toast } from "../widgets.js";
import { msg, shortened } from "../words.js";
import { dropAllBut, OWN, pictureOf, put } from "./drawer.js";
import { blobOf, shrink } from "./shrink.js";

/** @import { PicturesData } from "#api" */
/** @import { Saved } from "../boards/saved.js" */
/** @import { Visit } from "../visit.js" */
/** @import { Kind } from "./shrink.js" */

export const LONGEST_DONOR = 100;
const LARGEST_BOARD = 20e6;
const NAMES = /picture-[0-9a-f]+/g;
/** @type {PicturesData} */
const NONE = { logo: "", background: "", prizes: [] };

/** The same picture gets the same name, so a board that comes back is known again.
 * It is FNV-1a, since crypto.subtle would need HTTPS. @param {string} picture */
function nameOf(picture) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < picture.length; at++) {
    hash = Math.imul(hash ^ picture.charCodeAt(at), 0x1000193);
  }
  return `picture-${picture.length.toString(16)}${(hash >>> 0).toString(16)}`;
}

/** @param {Blob} file @param {Kind} kind @returns {Promise<string>} Its name. */
export async function addPicture(file, kind) {
  const picture = await shrink(file, kind);
  const name = nameOf(picture);
  if (!(await put(OWN, { [name]: picture }))) {
    toast(msg("This browser will not keep it. Export it to be safe."));
  }
  return name;
}

/** Drop those that nothing here has a use for. */
export function tidyPictures() {
  return dropAllBut(OWN, JSON.stringify(remembered("").map(recall)).match(NAMES) ?? []);
}

/** @param {PicturesData} pictures @param {(picture: string, kind: Kind) => Promise<string>} change */
async function changed({ logo, background, prizes }, change) {
  /** @type {typeof change} */
  const one = async (picture, kind) => (picture ? change(picture, kind) : "");
  const gifts = [];
  for (const { picture, donor } of prizes)
    gifts.push({ picture: await one(picture, "prize"), donor });
  return {
    logo: await one(logo, "logo"),
    background: await one(background, "background"),
    prizes: gifts,
  };
}

/** A board as it is exported. @param {Saved} board @returns {Promise<Saved>} */
export async function packed(board) {
  if (!board?.pictures) return board;
  const fill = async (/** @type {string} */ name) => (await pictureOf(OWN, name)) ?? "";
  return { ...board, pictures: await changed(board.pictures, fill) };
}

/** The pictures of a board from anywhere. Those that are not here already are made anew.
 * @param {any} board @returns {Promise<PicturesData | undefined>} */
export async function unpack(board) {
  if (!board?.pictures) return undefined;
  const { logo, background, prizes } = { ...NONE, ...board.pictures };
  const sound = (/** @type {any} */ gift) => typeof (gift?.donor ?? "") === "string";
  if (
    !(
      Array.isArray(prizes) &&
      [0, board.amounts?.length].includes(prizes.length) &&
      prizes.every(sound)
    )
  ) {
    throw new Refusal("malformed", msg("The pictures and donors do not match the board's prizes."));
  }
  const gifts = prizes.map((gift) => ({ picture: gift?.picture, donor: tidyDonor(gift?.donor) }));
  return changed({ logo, background, prizes: gifts }, async (given, kind) => {
    const picture = String(given);
    if (picture.match(NAMES)?.[0] === picture) return picture;
    const name = nameOf(picture);
    return (await pictureOf(OWN, name)) === picture ? name : addPicture(blobOf(picture), kind);
  });
}

/** The same, of a file that may be an exported board. @param {Blob} file */
export async function picturesIn(file) {
  if (file.size > LARGEST_BOARD) return undefined;
  return unpack(await new Response(file).json().catch(() => undefined));
}

/** As a room will take it, whatever a spreadsheet's cell held. @param {string | null} [donor] */
export function tidyDonor(donor) {
  const line = (donor ?? "").replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ").trim();
  return shortened(line, LONGEST_DONOR);
}

/** A board as a room's plan takes it. @param {Saved} board */
export function bare({ pictures, ...board }) {
  return board;
}

/** Give a room this board's pictures, in place of any that it has.
 * @param {Visit} visit @param {Saved} board */
export async function sendPictures(visit, board) {
  const { pictures = NONE } = await packed(board);
  return visit.do("pictures", new Blob([JSON.stringify(pictures)]));
}
