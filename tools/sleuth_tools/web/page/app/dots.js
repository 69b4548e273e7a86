// One-bit pictures, as { width, height, lit }. They travel to and from Python as `Picture.encode()` has them.

import { make } from "./dom.js";

const LIT = [238, 249, 255, 255];

export function decoded(bytes) {
  const [width, height] = bytes;
  const stride = Math.ceil(width / 8);
  const isLit = (x, y) => (bytes[2 + y * stride + (x >> 3)] >> (7 - (x % 8))) & 1;
  return { width, height, lit: new Uint8Array(width * height).map((_, at) => isLit(at % width, Math.floor(at / width))) };
}

export function encoded({ width, height, lit }) {
  const stride = Math.ceil(width / 8);
  const bytes = new Uint8Array(2 + stride * height);
  bytes.set([width, height]);
  lit.forEach((on, at) => (bytes[2 + Math.floor(at / width) * stride + ((at % width) >> 3)] |= on << (7 - ((at % width) % 8))));
  return bytes;
}

/** Dark dots are left clear. */
export function paint(canvas, { width, height, lit }, colour = LIT) {
  const image = new ImageData(width, height);
  lit.forEach((on, at) => on && image.data.set(colour, at * colour.length));
  Object.assign(canvas, { width, height }).getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

/** A canvas of an encoded picture, or an empty square if there is none. */
export const picture = (bytes) => paint(make("canvas.dots"), bytes?.length ? decoded(bytes) : { width: 32, height: 32, lit: [] });
