// A photo under a frame, to be dragged, zoomed and turned.

import { byId } from "../dom.js";

const FINENESS = 8; // the canvas's pixels to a dot, each way
const LONGEST_SIDE = 2048;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const canvas = byId("crop");
let photo, shift, turns;

export function listenToCrop(onChange) {
  const redraw = () => {
    draw();
    onChange();
  };
  const move = (right, down) => {
    shift = [shift[0] + right / scale(), shift[1] + down / scale()];
    redraw();
  };
  let held;
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    held = event;
  };
  canvas.onpointermove = (event) => {
    if (event.pointerId !== held?.pointerId || !canvas.hasPointerCapture(event.pointerId)) return;
    const ratio = canvas.width / canvas.clientWidth;
    move((event.clientX - held.clientX) * ratio, (event.clientY - held.clientY) * ratio);
    held = event;
  };
  canvas.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    move(...ARROWS[event.key].map((way) => way * FINENESS));
  };
  byId("zoom").oninput = redraw;
  byId("turn").onclick = () => {
    [turns, shift] = [turns + 1, [-shift[1], shift[0]]];
    redraw();
  };
}

/** A portrait starts where a head most often is: in the middle, towards the top. */
export function startCrop(bitmap, [width, height]) {
  const share = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  photo = new OffscreenCanvas(Math.ceil(bitmap.width * share), Math.ceil(bitmap.height * share));
  Object.assign(photo.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(bitmap, 0, 0, photo.width, photo.height);
  bitmap.close();
  Object.assign(canvas, { width: width * FINENESS, height: height * FINENESS });
  const isHead = width === height && photo.height > photo.width * 1.1;
  byId("zoom").value = isHead ? 0.6 : 0;
  [turns, shift] = [0, [0, isHead ? photo.height * 0.1 : 0]];
  draw();
}

/** A shade of grey for each dot. */
export function shadesOfCrop() {
  const { data, width, height } = context().getImageData(0, 0, canvas.width, canvas.height);
  const sums = new Float32Array((width * height) / FINENESS ** 2);
  for (let at = 0; at < width * height; at += 1) {
    const dot = Math.floor(at / width / FINENESS) * (width / FINENESS) + Math.floor((at % width) / FINENESS);
    sums[dot] += 0.299 * data[at * 4] + 0.587 * data[at * 4 + 1] + 0.114 * data[at * 4 + 2];
  }
  return Uint8Array.from(sums, (sum) => Math.round(sum / FINENESS ** 2));
}

const context = () => canvas.getContext("2d", { willReadFrequently: true });

function scale() {
  const [across, down] = turns % 2 ? [photo.height, photo.width] : [photo.width, photo.height];
  return Math.max(canvas.width / across, canvas.height / down) * 2 ** byId("zoom").value;
}

function draw() {
  const pen = Object.assign(context(), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.resetTransform();
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(scale(), 0, 0, scale(), canvas.width / 2, canvas.height / 2);
  pen.translate(...shift);
  pen.rotate((turns * Math.PI) / 2);
  pen.drawImage(photo, -photo.width / 2, -photo.height / 2);
}
