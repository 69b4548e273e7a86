// The dialog in which a photo is cropped and turned to dots, and dots are drawn. inside/dots.py does the sums.

import { bytesOf } from "../bytes.js";
import { all, byId, markPressed, onClicks, say, telling, whenChosen } from "../dom.js";
import { decoded, encoded, paint, picture } from "../dots.js";
import { listenToCrop, shadesOfCrop, startCrop } from "./crop.js";
import { bitmapOf, isDrawing } from "./decode.js";
import { desk } from "./desk.js";
import { changePictures, draft } from "./draft.js";

const MOST_BYTES = 32 * 1024 * 1024; // art/png.py's limit
const WORDS = {
  face: "Drag and zoom: eyes in the rings.",
  other: "Drag and zoom to choose the part that you want.",
  damaged: "It is damaged, or is a kind of picture that this browser cannot read. Save it again as a JPEG or a PNG.",
  empty: "There is nothing to see yet. Draw something first.",
};

// A commission is the `size` wanted, a `wish` for its name, any picture that it is `like`,
// and what to do `then` with the name that it gets.
let commission, dots, converting, last;
let [earlier, pen, stale] = [[], 1, false];

export function listenToStudio() {
  whenChosen("photo-file", async ([file]) => {
    try {
      if (file.size > MOST_BYTES) throw new Error("It is larger than the limit of 32 MB.");
      await cropPhoto(commission, await bytesOf(file));
    } catch (error) {
      throw new Error(`${file.name} was not opened. ${error.message}`);
    }
  });
  listenToCrop(telling(convert));
  byId("light").oninput = byId("look").oninput = telling(convert);
  for (const tool of all("[data-pen]")) {
    tool.onclick = () => {
      pen = Number(tool.dataset.pen);
      markPressed(all("[data-pen]"), tool);
    };
  }
  const easel = byId("easel");
  easel.onpointerdown = (event) => {
    easel.setPointerCapture(event.pointerId);
    change(dots.lit.slice());
    last = undefined;
    stroke(event);
  };
  easel.onpointermove = (event) => easel.hasPointerCapture(event.pointerId) && stroke(event);
  onClicks({
    invert: () => change(dots.lit.map((lit) => 1 - lit)),
    "undo-dots": () => {
      if (!earlier.length) throw new Error("There is nothing to undo.");
      show(earlier.pop());
    },
    "use-picture": use,
  });
}

export function choosePhoto(wanted) {
  commission = wanted;
  byId("photo-file").click();
}

export async function cropPhoto(wanted, bytes) {
  if (isDrawing(bytes)) return draw(wanted, await desk("read_drawing", bytes, wanted.size));
  const photo = await bitmapOf(bytes);
  if (!photo) throw new Error(WORDS.damaged);
  draw(wanted);
  const [width, height] = wanted.size;
  byId("cropping").hidden = false;
  byId("light").value = 0;
  byId("look").value = width === height && width > 16 ? "face" : "shaded";
  startCrop(photo, wanted.size);
  return convert();
}

/** `start` is an encoded picture to draw on. */
export function draw(wanted, start) {
  commission = wanted;
  const [width, height] = wanted.size;
  [dots, earlier] = [start?.length ? decoded(start) : { width, height, lit: new Uint8Array(width * height) }, []];
  byId("cropping").hidden = true;
  byId("easels").classList.toggle("broad", width > height);
  byId("easel").style.backgroundSize = `${100 / width}% ${100 / height}%`;
  show(dots.lit);
  byId("studio").showModal();
}

/** One at a time, and always of the newest crop. What was drawn by hand stays within Undo's reach. */
function convert() {
  const look = () => byId("look").value;
  byId("face-guide").hidden = look() !== "face" || dots.width !== dots.height;
  say("crop-words", byId("face-guide").hidden ? WORDS.other : WORDS.face);
  if (last) earlier.push(dots.lit);
  [stale, last] = [true, undefined];
  const catchUp = async () => {
    while (stale) {
      stale = false;
      show(decoded(await desk("to_dots", shadesOfCrop(), commission.size, look(), Number(byId("light").value))).lit);
    }
  };
  return (converting ??= catchUp().finally(() => (converting = undefined)));
}

function stroke({ offsetX, offsetY, target }) {
  const here = [(offsetX * dots.width) / target.clientWidth, (offsetY * dots.height) / target.clientHeight];
  const from = last ?? here;
  const steps = Math.ceil(2 * Math.hypot(here[0] - from[0], here[1] - from[1])) || 1;
  for (let step = 1; step <= steps; step += 1) {
    const [x, y] = here.map((end, axis) => Math.floor(from[axis] + ((end - from[axis]) * step) / steps));
    if (x >= 0 && x < dots.width && y >= 0 && y < dots.height) dots.lit[y * dots.width + x] = pen;
  }
  last = here;
  show(dots.lit);
}

function change(lit) {
  earlier.push(dots.lit);
  show(lit);
}

function show(lit) {
  dots.lit = lit;
  paint(byId("easel"), dots);
  byId("life-size").replaceChildren(picture(encoded(dots)));
}

async function use() {
  await converting;
  if (!dots.lit.includes(1)) throw new Error(WORDS.empty);
  byId("studio").close();
  const like = !byId("cropping").hidden && !byId("face-guide").hidden ? "face" : (commission.like ?? "");
  const { name, bytes } = await desk("new_picture", commission.wish, encoded(dots), Object.keys(draft.pictures), like);
  await changePictures({ ...draft.pictures, [`${name}.txt`]: bytes });
  await commission.then(name);
}
