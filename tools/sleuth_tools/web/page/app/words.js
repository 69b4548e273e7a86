// The page's language, and its words from cases/page. The desk's views are in English, whatever the player's language.

import { FORCED, LANGUAGES, WORDS } from "./catalog.js";
import { load, store } from "./storage.js";

const CHOSEN = "2.language"; // a copy of the choice in the saves, which the page needs before the console runs
const ENGLISH = "en";

// Some systems give tags that Intl refuses, such as "en-US@posix" and "C".
const wishes = navigator.languages.flatMap((tag) => tag.match(/^[a-z]{2,3}(-[a-z]{2}\b)?/i)?.[0] ?? []);
const listeners = [];
const tagOf = (code) => code.replace("_", "-").toLowerCase();

/** How well two languages agree: 2 for es-MX and es_MX, 1 for es-MX and es, 0 for es and fr. */
export function likeness(one, other) {
  const tags = [one, other].map(tagOf);
  return Number(tags[0] === tags[1]) + Number(tags[0].split("-")[0] === tags[1].split("-")[0]);
}

const nearest = (wish) => [2, 1].map((grade) => LANGUAGES.find((code) => likeness(code, wish) === grade)).find(Boolean);

/** What the console speaks until a language is chosen in its Settings. */
export const usual = FORCED || wishes.map(nearest).find(Boolean) || ENGLISH;

/** What the desk offers for a case: the console's languages, and the visitor's. */
export const writable = [...LANGUAGES, ...wishes.map((wish) => wish.split("-")[0])];

let players = LANGUAGES.includes(load(CHOSEN)) ? load(CHOSEN) : usual;
let atDesk = false;

/** The page's language now. */
export const language = () => (!atDesk && players in WORDS ? players : ENGLISH);

/** The visitor's own kinds of a language, and then the language itself. */
export const dialects = (code) => [...wishes.filter((wish) => likeness(wish, code)), tagOf(code)];

export const nameOf = (code, inLanguage) => new Intl.DisplayNames(tagOf(inLanguage), { type: "language" }).of(tagOf(code));

export const markLanguage = (element, code) => Object.assign(element, { lang: tagOf(code) });

/** A sentence in pieces, with each {slot} as it was given, so that one may be an element. */
export function pieces(key, slots = {}, code = language()) {
  return (WORDS[code] ?? WORDS[ENGLISH])[key].split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? slots[piece] : piece));
}

export const words = (...sentence) => pieces(...sentence).join("");

/** Gives an element these words, in whatever language the page has or comes to have. No key empties it. */
export function keepSaying(element, key = "") {
  if (key) element.dataset.says = key;
  else delete element.dataset.says;
  const text = key && words(key);
  if (element.textContent !== text) element.textContent = text;
}

/** `listener` remakes words that have slots. */
export const followLanguage = (listener) => listeners.push(listener);

/** The console speaks `code`, and the saves have `chosen` or nothing. */
export function followConsole(code, chosen) {
  if (chosen !== load(CHOSEN)) store(CHOSEN, chosen);
  changing(() => (players = code));
}

export const followView = (view) => changing(() => (atDesk = view !== "play"));

function changing(change) {
  const before = language();
  change();
  if (language() === before) return;
  fill();
  listeners.forEach((listener) => listener());
}

function fill() {
  markLanguage(document.documentElement, language());
  for (const element of document.querySelectorAll("[data-says]")) keepSaying(element, element.dataset.says);
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = words(element.dataset.label);
  const keycap = (textContent) => Object.assign(document.createElement("kbd"), { textContent });
  const keys = words("controls.keys").split(/\[(.+?)\]/);
  document.querySelector(".with-keys").replaceChildren(...keys.map((piece, at) => (at % 2 ? keycap(piece) : piece)));
}

fill();
