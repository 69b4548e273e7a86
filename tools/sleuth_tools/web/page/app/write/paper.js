// A plain text area, over a copy of its lines that carries their numbers, colours and faults.

import { byId, make } from "../dom.js";

const source = byId("source");
const lines = byId("lines");

export const caretLine = () => source.value.slice(0, source.selectionStart).split("\n").length;

export function listenToPaper(onEdit, onMove) {
  document.addEventListener("selectionchange", () => document.activeElement === source && onMove());
  source.oninput = () => {
    copyLines();
    onEdit(source.value);
  };
}

/** The caret goes to the end of what changed, as after any editor's undo. */
export function setText(text) {
  const old = source.value;
  if (old !== text) {
    let tail = 0;
    while (tail < Math.min(old.length, text.length) && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
    source.value = text;
    source.setSelectionRange(text.length - tail, text.length - tail);
  }
  copyLines();
}

export function markFaults(faults) {
  for (const line of lines.querySelectorAll("[data-fault]")) delete line.dataset.fault;
  for (const { line, warning } of faults) lineAt(line).dataset.fault ??= warning ? "warning" : "fault";
}

export function goToLine(number) {
  const start = source.value.split("\n", number - 1).reduce((length, line) => length + line.length + 1, 0);
  source.focus({ preventScroll: true });
  source.setSelectionRange(start, start);
  lines.querySelector(".current")?.classList.remove("current");
  lineAt(number).classList.add("current");
  const paper = byId("paper");
  paper.scrollTop = lineAt(number).offsetTop - paper.clientHeight / 3;
  paper.scrollIntoView({ block: "nearest" });
}

const lineAt = (number) => lines.children[number - 1] ?? lines.lastChild;

/** Replaces only the lines that changed, so that typing stays quick and faults move with their lines. */
function copyLines() {
  const [old, fresh] = [[...lines.children], source.value.split("\n")];
  const shorter = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head].textContent === fresh[head]) head += 1;
  while (head + tail < shorter && old.at(-1 - tail).textContent === fresh.at(-1 - tail)) tail += 1;
  const added = document.createDocumentFragment();
  for (const text of fresh.slice(head, fresh.length - tail)) {
    added.append(make("div", { className: kindOf(text) }, text));
  }
  old.slice(head, old.length - tail).forEach((line) => line.remove());
  lines.insertBefore(added, old[old.length - tail] ?? null);
}

const kindOf = (text) => (/^\s*#/.test(text) ? "comment" : /^\s*\[.*\]\s*(#|$)/.test(text) ? "heading" : "");
