// "Read to me". Only the device's own voices are used: any other would send a family's story to a server.

import { byId, make, onClicks } from "../dom.js";
import { load, store } from "../storage.js";
import { takeKeys } from "./controls.js";

const NO_VOICE = "This device has no voice of its own to read with. Its settings may offer one, under speech or accessibility.";
const RATE = 0.92;

let shown, said;

export function startVoice() {
  byId("read").setAttribute("aria-checked", load("2.read") === "on");
  byId("voices").onchange = () => {
    store("2.voice", byId("voices").value);
    speak("Hello, detective!");
  };
  globalThis.speechSynthesis?.addEventListener("voiceschanged", listVoices);
  listVoices();
  onClicks({ read: toggle });
}

/** Speaks a new page whole. If only the cursor has moved, speaks what it is on and any line that changed. */
export function read(state) {
  shown = state;
  const { screen, text, selected, moving, mode } = state;
  if (moving || mode === "preview" || !isOn()) return;
  const page = JSON.stringify([screen, text, selected]);
  if (page === said?.page) return;
  const moved = screen === said?.screen && selected && selected !== said.selected;
  const lines = moved ? text.filter((line) => !said.text.includes(line)) : text;
  said = { page, screen, text, selected };
  const words = lines.join("\n").replace(/(\p{L})-\n(\p{Ll})/gu, "$1$2").replaceAll("\n", " ");
  speak(selected && !(moved && words.includes(selected)) ? `${words} … ${selected}` : words);
}

function toggle(event) {
  if (!isOn() && !voices().length) throw new Error(NO_VOICE);
  byId("read").setAttribute("aria-checked", !isOn());
  store("2.read", isOn() ? "on" : "");
  said = undefined;
  speak("");
  if (shown) read(shown);
  if (event.detail) takeKeys();
}

function speak(words) {
  const voice = chosenVoice();
  if (!voice) return;
  speechSynthesis.cancel();
  const plain = words.replace(/[◀▶▲▼]/g, (arrow) => ` ${["left", "right", "up", "down"]["◀▶▲▼".indexOf(arrow)]} `).trim();
  if (plain) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(plain), { voice, lang: voice.lang, rate: RATE }));
}

const isOn = () => byId("read").getAttribute("aria-checked") === "true";
const voices = () => globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];

function chosenVoice() {
  const english = voices().filter((voice) => voice.lang.startsWith("en"));
  return voices().find((voice) => voice.name === load("2.voice")) ?? english.find((voice) => voice.default) ?? english[0] ?? voices()[0];
}

function listVoices() {
  const chosen = chosenVoice()?.name;
  const options = voices().map(({ name, lang }) => make("option", { value: name, selected: name === chosen }, `${name} (${lang})`));
  byId("voices").replaceChildren(...(options.length ? options : [make("option", {}, "This device has none")]));
}
