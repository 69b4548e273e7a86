// The saved games: the console's nvm, kept in the browser. What cannot be used is set aside, never dropped.

import { fromHex, toHex } from "../bytes.js";
import { ask, button, byId, download, make, onClicks, say, tell, telling } from "../dom.js";
import { keysUnder, load, loadRecord, store, whenAnotherTabStores } from "../storage.js";
import { handheld, latest, put } from "./console.js";

const [SAVES, ASIDE, TRIAL] = ["1.nvm", "2.aside.", "2.trial"];
const WHOLE_HEX = /^([0-9a-f]{2})*$/;
const WORDS = {
  notKept: "This browser is not keeping saves. You can play, until you close or reload the page.",
  otherTab: "The game went on in another tab. Switch on to carry on here.",
  unreadable: "Your saved games could not be read, so this console starts afresh. They are set aside under “Saved games”.",
  notSaves: "It is not a whole file of saved games. Your own are as they were.",
  replace: "Use the saved games in this file? The ones here are set aside, and can be downloaded under “Saved games”.",
  none: "Nothing is saved yet. Play a little first.",
};

let mayOverwrite = true; // not while unreadable saves have no other copy

export function startSaves() {
  listSetAside();
  onClicks({
    "get-saves": () => {
      if (!load(SAVES)) throw new Error(WORDS.none);
      tell(`${download("Pocket Sleuth saves", ".nvm", fromHex(load(SAVES)))} is in your downloads.`);
    },
  });
  // Two consoles with one nvm would write over each other's games.
  whenAnotherTabStores(
    telling(async (key) => {
      if (key !== SAVES) return;
      await loadSaves();
      if (latest.mode === "games") say("save-note", WORDS.otherTab);
    }),
  );
}

export async function loadSaves() {
  const stored = load(SAVES);
  const readable = !stored || (WHOLE_HEX.test(stored) && (await handheld("saves.is_readable", fromHex(stored))));
  if (!readable) {
    mayOverwrite = setAside();
    if (mayOverwrite) store(SAVES, "");
    tell(WORDS.unreadable, true);
  }
  await handheld("load", fromHex(readable ? stored : ""));
}

export function keepSaves({ games, trial }) {
  if (games) say("save-note", mayOverwrite && store(SAVES, toHex(games)) ? "" : WORDS.notKept);
  if (trial) changeTrial({ save: toHex(trial) });
}

/** The one trial that is kept: its `draft`, its `save`, and whether it is `open`. */
export const storedTrial = () => loadRecord(TRIAL);
export const changeTrial = (changes) => store(TRIAL, JSON.stringify({ ...storedTrial(), ...changes }));

export async function openSaves(bytes) {
  if (!(await handheld("saves.is_readable", bytes))) throw new Error(WORDS.notSaves);
  if (load(SAVES) && load(SAVES) !== toHex(bytes)) {
    if (!(await ask(WORDS.replace, "Use the file's"))) return;
    setAside();
  }
  await handheld("load", bytes);
  keepSaves({ games: bytes });
  await put("switch_on");
  location.hash = "#play";
  tell("The saved games are open.");
}

function setAside() {
  const kept = store(ASIDE + Date.now(), load(SAVES));
  listSetAside();
  return kept;
}

function listSetAside() {
  const items = keysUnder(ASIDE).sort().map((key) => {
    const [when, text] = [new Date(Number(key.slice(ASIDE.length))).toLocaleString(), load(key)];
    const get = () => download("saves set aside", ".nvm", WHOLE_HEX.test(text) ? fromHex(text) : text);
    return make("li", {}, make("span", {}, `Set aside on ${when}`), button("Download", get));
  });
  byId("set-aside").replaceChildren(...items);
}
