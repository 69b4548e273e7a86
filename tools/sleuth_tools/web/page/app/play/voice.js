// "Read to me". Only the device's own voices are used: any other would send a family's story to a server.

import { byId, make, onClicks, tell } from "../dom.js";
import { load, store } from "../storage.js";
import { dialects, followLanguage, language, likeness, nameOf, words } from "../words.js";
import { takeKeys } from "./controls.js";
import { languageOf } from "./screen.js";

const RATE = 0.92;
const ARROWS = { "◀": "controls.left", "▶": "controls.right", "▲": "controls.up", "▼": "controls.down" };

const missed = new Set(); // the languages that the visitor has been told have no voice
let shown, said;

export function startVoice() {
  byId("read").setAttribute("aria-checked", load("2.read") === "on");
  byId("voices").onchange = () => {
    store(choiceKey(language()), byId("voices").value);
    speak([[language(), words("voice.hello")]]);
  };
  globalThis.speechSynthesis?.addEventListener("voiceschanged", listVoices);
  followLanguage(listVoices);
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
  const parts = lines.map((line) => [languageOf(state, line), line]);
  if (selected && !(moved && flowed(lines.join("\n")).includes(selected))) parts.push([languageOf(state, selected), `… ${selected}`]);
  speak(parts);
}

function toggle(event) {
  if (!isOn() && !voices().length) throw new Error(lacking(language()));
  byId("read").setAttribute("aria-checked", !isOn());
  store("2.read", isOn() ? "on" : "");
  said = undefined;
  missed.clear();
  speak([]);
  if (shown) read(shown);
  if (event.detail) takeKeys();
}

/** Each part is [language, line]. Neighbours in one language are said in one breath. */
function speak(parts) {
  if (!voices().length) return; // a browser lists them a moment after it starts
  speechSynthesis.cancel();
  const breaths = [];
  for (const [code, line] of parts) {
    if (breaths.at(-1)?.code === code) breaths.at(-1).text += `\n${line}`;
    else breaths.push({ code, text: line });
  }
  for (const { code, text } of breaths) {
    const voice = voiceFor(code);
    const plain = flowed(text).replace(/[◀▶▲▼]/g, (arrow) => ` ${words(ARROWS[arrow], {}, code)} `).trim();
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(plain), { voice, lang: voice.lang, rate: RATE }));
    else if (!missed.has(code)) tell(lacking(code), true);
    if (!voice) missed.add(code);
  }
}

const flowed = (text) => text.replace(/(\p{L})-\n(\p{Ll})/gu, "$1$2").replaceAll("\n", " ");
const isOn = () => byId("read").getAttribute("aria-checked") === "true";
const voices = () => globalThis.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
const choiceKey = (code) => (code === "en" ? "2.voice" : `2.voice.${code}`);
const lacking = (code) => words("voice.lacking", { language: nameOf(code, language()) });

/** The one chosen for this language, or one of the visitor's own region, or the device's usual one. */
function voiceFor(code) {
  const fitting = voices().filter((voice) => likeness(voice.lang, code)).sort((one, other) => Boolean(other.default) - Boolean(one.default));
  const regional = dialects(code).map((tag) => fitting.find((voice) => likeness(voice.lang, tag) === 2)).find(Boolean);
  return voices().find((voice) => voice.name === load(choiceKey(code))) ?? regional ?? fitting[0];
}

function listVoices() {
  const chosen = voiceFor(language())?.name;
  const options = voices().map(({ name, lang }) => make("option", { value: name, selected: name === chosen }, `${name} (${lang})`));
  byId("voices").replaceChildren(...(chosen ? [] : [make("option", { value: "" }, words("voice.none"))]), ...options);
}
