// Keys and fingers, as the console's six buttons. Several may hold one button, and each may hold another.

import { byId } from "../dom.js";

const KEYS = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  a: "a", z: "a", enter: "a", " ": "a",
  b: "b", x: "b", escape: "b", backspace: "b",
};
const CLICKING_KEYS = ["Enter", " "];
const TYPED = /^(.|Backspace|Enter)$/u;
const MENU_HOLD_MS = 800;

/** Calls send("press", button), send("release", button, milliseconds held) and, while spelling, send("type_key", key). */
export function listenToControls(send, isSpelling) {
  const holders = new Map(); // a key's code or a pointer's id, to its button
  const since = new Map();
  const cap = (button) => document.querySelector(`[data-button="${button}"]`);

  function hold(holder, button, time) {
    holders.set(holder, button);
    if (since.has(button)) return;
    since.set(button, time);
    cap(button).classList.add("down");
    send("press", button);
  }

  function letGo(holder, time) {
    const button = holders.get(holder);
    if (!holders.delete(holder) || [...holders.values()].includes(button)) return;
    cap(button).classList.remove("down");
    send("release", button, time - since.get(button));
    since.delete(button);
  }

  function tap(button, ms) {
    hold("click", button, 0);
    letGo("click", ms);
  }

  addEventListener("keydown", (event) => {
    if (!isForConsole(event)) return;
    const [button, typed] = [buttonFor(event), isSpelling() && TYPED.test(event.key) && !isClick(event)];
    if (button || typed) event.preventDefault();
    if (typed) event.repeat || send("type_key", event.key);
    else if (button && !event.repeat) hold(event.code, button, event.timeStamp);
  });
  addEventListener("keyup", (event) => letGo(event.code, event.timeStamp));
  addEventListener("blur", (event) => [...holders.keys()].forEach((holder) => letGo(holder, event.timeStamp)));
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, (event) => letGo(event.pointerId, event.timeStamp));
  }

  for (const target of document.querySelectorAll("[data-button]")) {
    target.onpointerdown = (event) => {
      if (event.button) return;
      target.setPointerCapture(event.pointerId);
      hold(event.pointerId, target.dataset.button, event.timeStamp);
      takeKeys();
    };
    target.onmousedown = target.oncontextmenu = (event) => event.preventDefault();
    // A screen reader clicks without any pointer.
    target.onclick = (event) => event.detail === 0 && !event.pointerType && tap(target.dataset.button, 0);
  }
  byId("menu").onclick = () => {
    tap("b", MENU_HOLD_MS);
    takeKeys();
  };
}

export const takeKeys = () => byId("console").focus({ preventScroll: true });

function isForConsole({ target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || document.querySelector("dialog[open]")) return false;
  return byId("play").contains(target) || (target === document.body && target.dataset.view === "play");
}

const isClick = ({ target, key }) => CLICKING_KEYS.includes(key) && target.matches("button, a");

function buttonFor(event) {
  const { target, key = "" } = event;
  if (isClick(event)) return target.dataset.button;
  // On a keyboard of another alphabet, the keys in the places of A and B still work.
  const place = /^[^ -~]$/.test(key) ? event.code.replace("Key", "") : key;
  return KEYS[place.toLowerCase()];
}
