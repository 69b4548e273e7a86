// The first release kept one draft, and one heap of pictures. They become a draft here, and are left as they were.

import { firstReleasePictures, load, loadRecord, store } from "../storage.js";
import { desk } from "./desk.js";
import { addDraft } from "./drafts.js";

const TAKEN = "2.taken"; // the old draft, as it was when it was taken over

let taking;

/** `template` is the text that it showed until that was typed in. */
export const takeOverOldDraft = (template) => (taking ??= takeOver(template).finally(() => (taking = undefined)));

async function takeOver(template) {
  const stamp = load("1.draft") + load("1.pictures"); // the time of the last change to them
  if (!stamp || stamp === load(TAKEN)) return;
  const { name, text, folder } = loadRecord("1.draft");
  const own = Object.fromEntries((load("1.pictures") ? await firstReleasePictures() : []).map((it) => [it.name, it.bytes]));
  const shipped = folder ? await desk("first_release_pictures", String(folder)) : {};
  const { kept } = await addDraft({ title: String(name ?? "Earlier draft"), text: String(text ?? (load("1.draft") || template)), pictures: { ...shipped, ...own } });
  if (kept) store(TAKEN, stamp);
}
