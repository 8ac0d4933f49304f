// Any picture that the browser can open, made upright and small. Only its pixels are kept.

import { Refusal } from "../api.js";
import { h } from "../dom.js";
import { msg } from "../words.js";

/** @typedef {keyof typeof KINDS} Kind */

const LARGEST_MB = 30;
/** The longest side, and the longest data URL. A full board's fit in a room's 8 MB. */
const KINDS = {
  prize: { side: 900, most: 130_000 },
  logo: { side: 600, most: 300_000 },
  background: { side: 1920, most: 600_000 },
};
/** JPEG, PNG, GIF, BMP, WebP, and AVIF or HEIC. */
const RASTER = /^(\xff\xd8\xff|\x89PNG|GIF8|BM|RIFF.{4}WEBP|.{4}ftyp)/s;

function notAPicture() {
  return new Refusal(
    "malformed",
    msg("That is not a picture that can be shown. Use a JPEG or a PNG."),
  );
}

/** @param {Blob} file @param {Kind} kind @returns {Promise<string>} A data URL. */
export async function shrink(file, kind) {
  if (file.size > LARGEST_MB * 1e6) {
    const why = msg("That is over {size} MB, which is too large.", { size: LARGEST_MB });
    throw new Refusal("too_large", why);
  }
  const image = await decode(file);
  const { side, most } = KINDS[kind];
  for (let scale = Math.min(1, side / Math.max(image.width, image.height)); ; scale *= 0.85) {
    const picture = encode(image, scale);
    if (picture.length <= most) return picture;
  }
}

/** An image element heeds a photo's orientation in every browser. @param {Blob} file */
async function decode(file) {
  const src = URL.createObjectURL(file.slice()); // With no type, so that only its bytes count.
  try {
    const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
    if (!RASTER.test(String.fromCharCode(...start))) throw notAPicture();
    return await /** @type {Promise<HTMLImageElement>} */ (
      new Promise((loaded, onerror) => {
        const image = h("img", { src, onload: () => loaded(image), onerror });
      })
    );
  } catch {
    throw notAPicture();
  } finally {
    URL.revokeObjectURL(src);
  }
}

/** @param {HTMLImageElement} image @param {number} scale */
function encode(image, scale) {
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = h("canvas", { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { imageSmoothingQuality: "high" }); // An older Firefox does without.
  pen.drawImage(image, 0, 0, width, height);
  const { data } = pen.getImageData(0, 0, width, height);
  const seeThrough = data.some((value, at) => at % 4 === 3 && value < 250);
  return canvas.toDataURL(seeThrough ? "image/png" : "image/jpeg", 0.8);
}

/** What a data URL holds. An address of any other kind is refused. @param {unknown} picture */
export function blobOf(picture) {
  try {
    const [start, type] = /^data:(image\/(?:jpeg|png));base64,/.exec(String(picture)) ?? [];
    if (!start) throw notAPicture();
    const bytes = atob(String(picture).slice(start.length));
    return new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], { type });
  } catch {
    throw notAPicture();
  }
}
