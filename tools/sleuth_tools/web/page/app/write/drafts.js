// Every draft that this browser keeps. A draft's id is the browser's own; the case's id is in its text.

import { toHex } from "../bytes.js";
import { keysUnder, loadLarge, loadRecord, store, storeLarge } from "../storage.js";

export const DRAFT = "2.draft.";

/** Each is { id, title, game, text, changed }, the last changed first. */
export function listDrafts() {
  const drafts = keysUnder(DRAFT).map((key) => loadDraft(key.slice(DRAFT.length)));
  return drafts.filter(Boolean).sort((one, other) => other.changed - one.changed);
}

export function loadDraft(id) {
  const record = loadRecord(DRAFT + id);
  return typeof record.text === "string" ? { ...record, id } : undefined;
}

/** False, as for `storePictures`, if it will not survive a reload. */
export const storeDraft = ({ id, title, game, text, changed }) => store(DRAFT + id, JSON.stringify({ title, game, text, changed }));

/** A file's name in art/, to its bytes. */
export const loadPictures = async (id) => (await loadLarge(`pictures.${id}`)) ?? {};
export const storePictures = (id, pictures) => storeLarge(`pictures.${id}`, pictures);

/** Gives its `id`, and whether it is `kept`. */
export async function addDraft({ text, pictures, title = "" }) {
  const id = toHex(crypto.getRandomValues(new Uint8Array(6)));
  const kept = await storePictures(id, pictures);
  return { id, kept: storeDraft({ id, title, game: "", text, changed: Date.now() }) && kept };
}

export function removeDraft(id) {
  store(DRAFT + id, "");
  return storePictures(id, undefined);
}
