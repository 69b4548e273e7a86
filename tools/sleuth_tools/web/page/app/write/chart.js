// An Expedition's map and its graph of cards, from inside/chart.py. Each part leads to its line.

import { button, byId, make } from "../dom.js";
import { picture } from "../dots.js";
import { goToText } from "./writing.js";

const [BOX_WIDTH, BOX_HEIGHT, PITCH_X, PITCH_Y, MARGIN] = [150, 28, 196, 36, 14];

export function showChart({ places, boxes }) {
  const [left, top] = ["column", "row"].map((way) => Math.min(...places.map((place) => place[way])));
  byId("map").replaceChildren(...places.map((place) => tile(place, left, top)));
  const corner = ({ column, row }) => [MARGIN + column * PITCH_X, MARGIN + row * PITCH_Y];
  const arrows = boxes.flatMap((box, at) => box.leads.map((to) => ({ ends: [at, to], line: arrow(corner(box), corner(boxes[to])) })));
  const buttons = boxes.map((box, at) => {
    const made = button(box.label, () => goToText(box.line), { className: box.kind, title: `${box.label}, line ${box.line}` });
    const [x, y] = corner(box);
    Object.assign(made.style, { left: `${x}px`, top: `${y}px`, width: `${BOX_WIDTH}px`, height: `${BOX_HEIGHT}px` });
    made.onpointerenter = made.onfocus = () => arrows.forEach(({ ends, line }) => line.classList.toggle("lit", ends.includes(at)));
    return made;
  });
  const [width, height] = [0, 1].map((axis) => Math.max(...boxes.map((box) => corner(box)[axis])) + [PITCH_X, PITCH_Y][axis] + MARGIN);
  Object.assign(byId("arrows").style, { width: `${width}px`, height: `${height}px` });
  byId("arrows").replaceChildren(...arrows.map(({ line }) => line));
  byId("boxes").replaceChildren(...buttons);
}

function tile({ name, line, column, row, start, points, dots }, left, top) {
  const title = button(`${name}${start ? " ★" : ""}`, () => goToText(line), { className: "name", title: start ? "The start" : "" });
  if (dots.length) title.prepend(picture(dots));
  const cards = points.map(([number, cardLine]) => button(String(number), () => goToText(cardLine), { ariaLabel: `Card ${number}` }));
  const made = make("div.place", {}, title, make("div.row", {}, ...cards));
  made.style.gridArea = `${row - top + 1} / ${column - left + 1}`;
  return made;
}

/** From the right side of one box to the left side of another. One that does not lead a step on is faint. */
function arrow([fromX, fromY], [toX, toY]) {
  const line = document.createElementNS(byId("arrows").namespaceURI, "path");
  const [x1, y1, y2] = [fromX + BOX_WIDTH, fromY + BOX_HEIGHT / 2, toY + BOX_HEIGHT / 2];
  line.setAttribute("d", `M${x1} ${y1}C${x1 + 30} ${y1} ${toX - 36} ${y2} ${toX} ${y2}m-6 -4l6 4l-6 4`);
  line.classList.toggle("far", toX - fromX !== PITCH_X);
  return line;
}
