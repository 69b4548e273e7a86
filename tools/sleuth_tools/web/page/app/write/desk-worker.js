// Compiles, proves and edits, off the page's thread. It answers [method of Desk, ...values].

import { answerCalls, call, startPython } from "../python.js";
import { decodePicture } from "./decode.js";

const started = startPython("desk").then((inside) => ({ decoder: inside("pictures"), desk: inside("desk").Desk("/tmp/draft") }));

answerCalls(started, async ({ decoder, desk }, method, ...values) => {
  if (method === "lay_out") await decodeAll(decoder, values[0]);
  return call(desk[method], ...values);
});

async function decodeAll(decoder, pictures) {
  decoder.forget_pictures();
  for (const [name, bytes] of Object.entries(pictures)) {
    const decoded = !/\.txt$/i.test(name) && (await decodePicture(bytes, decoder.most_pixels()));
    if (decoded) call(decoder.add_decoded, bytes, ...decoded);
  }
}
