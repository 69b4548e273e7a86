// Keeps the findings up with the draft. Edits and looks go to Python one at a time, always with the newest text.

import { tell } from "../dom.js";
import { Refusal } from "../remote.js";
import { desk, dropProof, prove } from "./desk.js";
import { changeText, draft, nameDraft } from "./draft.js";

const PAUSE_MS = 700;

const edits = [];
let card = "story";
let [show, seen] = [() => {}, {}];
let running, found, proof, proofTimer;

/** `listener` is given the findings of each look, and again with those of its proof. */
export const followFindings = (listener) => (show = listener);

export function openCard(id) {
  card = id;
  return check();
}

/** A change in a form: a method of Edits and what it takes. Gives whether it was made. */
export function edit(method, where, ...values) {
  return enqueue({ message: [method, where, ...values] });
}

/** As `edit`. `remark` is given its note, or why it was refused, and whether it was made. */
export function editWithRemark(remark, method, where, ...values) {
  return enqueue({ message: [method, where, ...values], remark });
}

/** As `edit`, for typing: a later one in the same field takes the place of one that is still waiting. */
export function type(method, where, text) {
  const place = JSON.stringify(where);
  if (edits.at(-1)?.place === place) edits.pop().done(true);
  return enqueue({ message: [method, where, text], place });
}

/** The findings, once every edit is made. */
export const check = () => (running ??= catchUp().finally(() => (running = undefined)));

/** The findings of a whole `sleuth check --explain`. Rejects with an AbortError if the draft changes first. */
export async function checkWhole() {
  const looked = await check();
  proof ??= prove(draft.text).then(
    (proved) => {
      if (found !== looked) throw new DOMException("The case has changed", "AbortError");
      show((found = { ...looked, ...proved }));
      return found;
    },
    (error) => {
      if (found === looked) proof = undefined;
      throw error;
    },
  );
  return proof;
}

function enqueue(job) {
  const made = new Promise((done) => edits.push({ ...job, done }));
  check().catch((error) => tell(`The desk has stopped: ${error.message}`, true));
  return made;
}

async function catchUp() {
  const isStale = () => seen.text !== draft.text || seen.pictures !== draft.pictures || seen.card !== card;
  while (edits.length || isStale()) {
    if (edits.length) await make(edits.shift());
    if (isStale()) await look();
  }
  return found;
}

async function make({ message, place, done, remark }) {
  try {
    const before = draft.text;
    const { text, note } = await desk("edit", before, ...message);
    if (before !== draft.text) throw new Refusal("The case changed meanwhile. Please do that again.");
    changeText(text, place);
    if (note) tell(note);
    remark?.(note, true);
    done(true);
  } catch (error) {
    tell(error instanceof Refusal ? error.message : `That change could not be made: ${error.message}`, true);
    remark?.(error.message, false);
    done(false);
  }
}

async function look() {
  const asked = { id: draft.id, text: draft.text, pictures: draft.pictures, card };
  const answer = await desk("look", asked.text, card);
  if (asked.id !== draft.id) return;
  [found, seen, proof] = [answer, asked, undefined];
  clearTimeout(proofTimer);
  dropProof();
  nameDraft(found);
  show(found);
  if (!found.proved) proofTimer = setTimeout(() => checkWhole().catch(tellUnlessDropped), PAUSE_MS);
}

const tellUnlessDropped = (error) => error.name === "AbortError" || tell(`The checker has stopped: ${error.message}`, true);
