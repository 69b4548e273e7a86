// Compiles and proves, off the page's thread. It answers each [method of Desk, ...arguments] in turn.

import { decodePicture } from "./decode.js";
import { causeOf, forPython, startPython } from "./python.js";

const started = startPython().then((python) => {
  const decoder = python.pyimport("sleuth_tools.web.inside.pictures");
  decoder.install();
  return { python, decoder, desk: python.pyimport("sleuth_tools.web.inside.desk").Desk("/tmp/draft") };
});
let queue = Promise.resolve();

onmessage = ({ data }) => {
  queue = queue.then(() => answer(...data)).then((reply) => postMessage(reply), fail);
};
onunhandledrejection = (event) => fail(event.reason);

async function answer(method, ...values) {
  const tools = await started;
  if (method === "set_pictures") return setPictures(tools, ...values);
  return JSON.parse(tools.desk[method](...values.map((value) => forPython(tools.python, value))));
}

async function setPictures({ python, decoder, desk }, folder, pictures) {
  decoder.forget_pictures();
  desk.clear_pictures(folder);
  for (const { name, bytes } of pictures) {
    const decoded = await decodePicture(bytes, python.pyimport("sleuth_tools.art.png").MAX_PIXELS);
    if (decoded) decoder.add_decoded(...[bytes, ...decoded].map((value) => forPython(python, value)));
    desk.add_picture(name, forPython(python, bytes));
  }
  return {};
}

function fail(error) {
  postMessage({ failure: causeOf(error) });
}
