// The browser's part in reading a picture: from a file to shades of grey. art/fitting.py does the rest.

import { startsWith } from "../bytes.js";

const OPAQUE = 255;
const [FITTED_WHOLE, SHRUNK_BY] = [25_000_000, 4]; // as in art/png.py
const SIGNATURES = ["\x89PNG", "\xff\xd8\xff", "GIF8", "RIFF"];
const [MARK, SCAN, END] = [0xff, 0xda, 0xd9]; // of a JPEG

/** Whether it is a picture of dots as text, rows of # and . after any headers. */
export function isDrawing(bytes) {
  const lines = new TextDecoder().decode(bytes.subarray(0, 4096)).replace(/[\0\ufffd]/g, "").split("\n").map((line) => line.trim());
  const rows = lines.filter((line) => line && !line.includes(":"));
  return rows.length > 0 && rows.every((row) => /^[#.…]+$/.test(row));
}

export const isPicture = (file, bytes) =>
  file.type.startsWith("image/") || SIGNATURES.some((it) => startsWith(bytes, it)) || isDrawing(bytes);

/** An upright ImageBitmap, or nothing if the file is damaged or no picture. */
export async function bitmapOf(bytes, options) {
  return isCutShort(bytes) ? undefined : createImageBitmap(new Blob([bytes]), options).catch(() => undefined);
}

/** Some browsers would show the part that is there. */
function isCutShort(bytes) {
  const has = (from, first, ...rest) =>
    bytes.findLastIndex((byte, at) => byte === first && rest.every((next, on) => bytes[at + 1 + on] === next)) >= from;
  if (startsWith(bytes, SIGNATURES[0])) return !has(0, ...new TextEncoder().encode("IEND"));
  if (!startsWith(bytes, SIGNATURES[1])) return false;
  let at = 2; // past the headers, where a thumbnail has an end of its own
  while (bytes[at] === MARK && bytes[at + 1] !== SCAN) at += bytes[at + 1] === MARK ? 1 : 2 + bytes[at + 2] * 256 + bytes[at + 3];
  return !has(at, MARK, END);
}

/** [width, height, grey, alpha], or nothing if this is no picture. One that is too large has no shades. */
export async function decodePicture(bytes, mostPixels) {
  const options = { colorSpaceConversion: "none", premultiplyAlpha: "none" };
  const bitmap = await bitmapOf(bytes, options);
  if (!bitmap) return undefined;
  const pixels = bitmap.width * bitmap.height;
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side / (pixels > FITTED_WHOLE ? SHRUNK_BY : 1)));
  const shades = pixels > mostPixels ? [new Uint8Array(), new Uint8Array()] : shadesOf(bitmap, width, height);
  bitmap.close();
  return [width, height, ...shades];
}

function shadesOf(bitmap, width, height) {
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  Object.assign(canvas, { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, width, height);
  const { data } = canvas.getImageData(0, 0, width, height);
  const [grey, alpha] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  for (let dot = 0, at = 0; dot < grey.length; dot += 1, at += 4) {
    // ITU-R 601 luma in 16 bits, which is how Pillow makes grey.
    grey[dot] = (data[at] * 19595 + data[at + 1] * 38470 + data[at + 2] * 7471 + 0x8000) >> 16;
    alpha[dot] = data[at + 3];
  }
  return [grey, alpha.every((share) => share === OPAQUE) ? new Uint8Array() : alpha];
}
