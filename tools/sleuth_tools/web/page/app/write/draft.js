// The case being written. It is stored at every change, and has one history for the desk and the text.

import { say } from "../dom.js";
import { whenAnotherTabStores } from "../storage.js";
import { DRAFT, loadDraft, loadPictures, storeDraft, storePictures } from "./drafts.js";

const NOT_KEPT = "This browser is not keeping your case. Choose “Keep a copy” before you leave.";
const ONE_STEP_MS = 1500; // typing in one place, with no longer pause, is undone at once
const MOST_STEPS = 300;

export const draft = { id: "", title: "", game: "", text: "", pictures: {} };

const kept = { text: true, pictures: true };
let [past, future, lastTyping] = [[], [], {}];
let changed = () => {};

/** `listener(typed)` hears of each change, and whether it was typed. */
export function followDraft(listener) {
  changed = listener;
  addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
  whenAnotherTabStores(async (key) => {
    const other = key === DRAFT + draft.id && loadDraft(draft.id);
    if (!other) return;
    if (other.text !== draft.text) past.push(draft.text);
    Object.assign(draft, other);
    draft.pictures = await loadPictures(draft.id);
    changed(false);
  });
}

/** False if there is no such draft. */
export async function openDraft(id) {
  const stored = loadDraft(id);
  if (!stored) return false;
  if (id !== draft.id) [past, future, lastTyping] = [[], [], {}];
  Object.assign(draft, stored, { pictures: await loadPictures(id) });
  keep();
  return true;
}

/** `place` names where it was typed, if it was. */
export function changeText(text, place) {
  if (text === draft.text) return;
  const goesOn = place && place === lastTyping.place && Date.now() - lastTyping.at < ONE_STEP_MS;
  if (!goesOn) past = [...past.slice(-MOST_STEPS), draft.text];
  [future, lastTyping] = [[], { place, at: Date.now() }];
  take({ text }, Boolean(place));
}

export const undo = () => step(past, future, "There is nothing to undo.");
export const redo = () => step(future, past, "There is nothing to redo. Redo takes back an Undo.");

export async function changePictures(pictures) {
  draft.pictures = pictures;
  kept.pictures = await storePictures(draft.id, pictures);
  take({}, false);
}

/** What the list of drafts calls it. */
export function nameDraft({ title, game }) {
  if (!game || (title === draft.title && game === draft.game)) return;
  Object.assign(draft, { title, game });
  keep();
}

function step(from, to, refusal) {
  if (!from.length) throw new Error(refusal);
  to.push(draft.text);
  lastTyping = {};
  take({ text: from.pop() }, false);
}

function take(changes, typed) {
  Object.assign(draft, changes, { changed: Date.now() });
  keep();
  changed(typed);
}

function keep() {
  kept.text = storeDraft(draft);
  say("draft-note", atRisk() ? NOT_KEPT : "");
}

const atRisk = () => !kept.text || !kept.pictures;
