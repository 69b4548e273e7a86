// The browser's part in reading a picture: from a file to shades of grey. art/fitting.py does the rest.

const OPAQUE = 255;

/** [width, height, grey, alpha], or nothing if this is no picture. One that is too large has no shades. */
export async function decodePicture(bytes, mostPixels) {
  const options = { colorSpaceConversion: "none", premultiplyAlpha: "none" };
  const bitmap = await createImageBitmap(new Blob([bytes]), options).catch(() => undefined);
  if (!bitmap) return undefined;
  const { width, height } = bitmap;
  const shades = width * height > mostPixels ? [new Uint8Array(), new Uint8Array()] : shadesOf(bitmap);
  bitmap.close();
  return [width, height, ...shades];
}

function shadesOf(bitmap) {
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  canvas.drawImage(bitmap, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  const [grey, alpha] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  for (let dot = 0, at = 0; dot < grey.length; dot += 1, at += 4) {
    // ITU-R 601 luma in 16 bits, which is how Pillow makes grey.
    grey[dot] = (data[at] * 19595 + data[at + 1] * 38470 + data[at + 2] * 7471 + 0x8000) >> 16;
    alpha[dot] = data[at + 3];
  }
  return [grey, alpha.every((share) => share === OPAQUE) ? new Uint8Array() : alpha];
}
