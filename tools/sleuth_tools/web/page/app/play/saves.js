// The saved games: the console's nvm, kept in the browser. What cannot be used is set aside, never dropped.

import { fromHex, toHex } from "../bytes.js";
import { ask, button, byId, download, make, onClicks, tell, telling } from "../dom.js";
import { keysUnder, load, loadRecord, store, whenAnotherTabStores } from "../storage.js";
import { dialects, followLanguage, keepSaying, language, words } from "../words.js";
import { handheld, latest, put } from "./console.js";

const [SAVES, ASIDE, TRIAL] = ["1.nvm", "2.aside.", "2.trial"];
const WHOLE_HEX = /^([0-9a-f]{2})*$/;

let mayOverwrite = true; // not while unreadable saves have no other copy

export function startSaves() {
  listSetAside();
  followLanguage(listSetAside);
  onClicks({
    "get-saves": () => {
      if (!load(SAVES)) throw new Error(words("saves.none"));
      tell(words("page.downloaded", { file: download("Pocket Sleuth saves", ".nvm", fromHex(load(SAVES))) }));
    },
  });
  // Two consoles with one nvm would write over each other's games.
  whenAnotherTabStores(
    telling(async (key) => {
      if (key !== SAVES) return;
      await loadSaves();
      if (latest.mode === "games") keepSaying(byId("save-note"), "saves.other_tab");
    }),
  );
}

export async function loadSaves() {
  const stored = load(SAVES);
  const readable = !stored || (WHOLE_HEX.test(stored) && (await handheld("saves.is_readable", fromHex(stored))));
  if (!readable) {
    mayOverwrite = setAside();
    if (mayOverwrite) store(SAVES, "");
    tell(words("saves.unreadable"), true);
  }
  await handheld("load", fromHex(readable ? stored : ""));
}

export function keepSaves({ games, trial }) {
  if (games) keepSaying(byId("save-note"), mayOverwrite && store(SAVES, toHex(games)) ? "" : "saves.not_kept");
  if (trial) changeTrial({ save: toHex(trial) });
}

/** The one trial that is kept: its `draft`, its `save`, and whether it is `open`. */
export const storedTrial = () => loadRecord(TRIAL);
export const changeTrial = (changes) => store(TRIAL, JSON.stringify({ ...storedTrial(), ...changes }));

export async function openSaves(bytes) {
  if (!(await handheld("saves.is_readable", bytes))) throw new Error(words("saves.not_saves"));
  if (load(SAVES) && load(SAVES) !== toHex(bytes)) {
    if (!(await ask(words("saves.ask_replace"), words("saves.replace")))) return;
    setAside();
  }
  await handheld("load", bytes);
  keepSaves({ games: bytes });
  await put("switch_on");
  location.hash = "#play";
  tell(words("saves.opened"));
}

function setAside() {
  const kept = store(ASIDE + Date.now(), load(SAVES));
  listSetAside();
  return kept;
}

function listSetAside() {
  const items = keysUnder(ASIDE).sort().map((key) => {
    const [when, text] = [new Date(Number(key.slice(ASIDE.length))).toLocaleString(dialects(language())), load(key)];
    const get = () => download("saves set aside", ".nvm", WHOLE_HEX.test(text) ? fromHex(text) : text);
    return make("li", {}, make("span", {}, words("saves.set_aside", { when })), button(words("saves.get"), get));
  });
  byId("set-aside").replaceChildren(...items);
}
