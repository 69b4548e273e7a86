// The writing view: its bar of buttons, its two ways of showing one source, and the console beside them.

import { fromHex, sameBytes } from "../bytes.js";
import { all, byId, markPressed, onClicks, say, tell, telling } from "../dom.js";
import { latest, put } from "../play/console.js";
import { takeKeys } from "../play/controls.js";
import { changeTrial, storedTrial } from "../play/saves.js";
import { sendCase } from "../sending.js";
import { load, store } from "../storage.js";
import { showCards } from "./cards.js";
import { keepCopy } from "./cases.js";
import { showChart } from "./chart.js";
import { check, checkWhole, followFindings, openCard } from "./checking.js";
import { changeText, draft, followDraft, openDraft, redo, undo } from "./draft.js";
import { showFindings, showVerdict } from "./findings.js";
import { forgetTyping, showForm } from "./form.js";
import { listenToGallery } from "./gallery.js";
import { caretLine, goToLine, listenToPaper, setText } from "./paper.js";
import { listenToPictures } from "./pictures.js";
import { listenToStudio } from "./studio.js";

export const OPEN = "2.open"; // the id of the draft being written
const WORDS = {
  noDesk: "The desk is for Teatime cases. An Expedition is written as text, with its Map and Cards to find your way.",
  unread: "The desk cannot read this case yet. Mend the marked line first.",
  noChart: "Only an Expedition has a map and cards to draw, once its faults are mended.",
  noExplanation: "A case can be explained once its faults are mended.",
  unplayable: "It cannot be played until this is mended: ",
  unsendable: "Mend this first, or your friend could be stuck: ",
};

let found, previewing, previewed;
let wantsText = false;

export function startWriting() {
  followDraft(draftChanged);
  followFindings(show);
  listenToPaper((text) => changeText(text, "text"), () => found && telling(preview)());
  listenToGallery();
  listenToPictures();
  listenToStudio();
  onClicks({
    undo: () => check().then(undo),
    redo: () => check().then(redo),
    keep: () => check().then(() => keepCopy(draft, draft.pictures)),
    verdict: async () => ((await check()).faults.length ? goToFault(0) : tell(`${byId("verdict").textContent}. There is nothing to mend.`)),
    "show-desk": () => {
      if (!found?.sheet) throw new Error(found?.game ? WORDS.noDesk : WORDS.unread);
      return goToCard(found.sheet.card);
    },
    "show-text": () => showAs(true),
    try: () => tryOut(false),
    "try-again": () => tryOut(true),
    "leave-trial": leaveTrial,
    send,
  });
  for (const tab of all("[data-shows]")) tab.onclick = telling(() => showPane(tab.dataset.shows));
  addEventListener("keydown", onShortcut);
}

/** False if no draft is open. */
export async function showWriting() {
  const before = draft.id;
  if (!(await openDraft(load(OPEN)))) return false;
  if (draft.id !== before) {
    [found, wantsText] = [undefined, false];
    byId("desk-wait").hidden = false;
    byId("desk").hidden = byId("text").hidden = true;
    showPane("paper");
  }
  previewed = undefined;
  forgetTyping();
  setText(draft.text);
  if (draft.id !== before) byId("source").setSelectionRange(0, 0);
  showVerdict("busy", "Checking…");
  const trial = storedTrial();
  show(await (draft.id === before ? check() : openCard("story")).catch(stopped));
  if (trial.open && trial.draft === draft.id && found.pack.length) await tryOut(false);
  return true;
}

/** Waits for the last edit. */
export async function leaveWriting() {
  if (draft.id) await check().catch(() => {});
}

export async function goToCard(id) {
  if (latest.mode === "trial") leaveTrial();
  showAs(false);
  await openCard(id);
  telling(preview)(); // the console may have been following the text
  document.querySelector(`[data-card="${id}"]`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  byId("card").scrollTop = 0;
  byId("card-heading").focus();
}

export function goToText(line) {
  showAs(true);
  showPane("paper");
  goToLine(line);
}

export async function goToFault(at) {
  if (byId("desk").hidden) return goToText(found.faults[at].line);
  await goToCard(found.sheet.faults[at].card);
  return byId("card").querySelector(".faults li, .needs .missing")?.scrollIntoView({ block: "nearest" });
}

/** Without Python the text can still be read, changed and copied. */
function stopped(error) {
  showAs(true);
  showVerdict("bad", "The checker has stopped");
  throw new Error(`The desk could not start, and your case is as you left it. ${error.message}`);
}

function draftChanged(typed) {
  if (!typed) forgetTyping();
  setText(draft.text);
  showVerdict("busy");
  telling(check)();
}

function show(findings) {
  found = findings;
  if (found.sheet) {
    showCards(found.sheet);
    showForm(found.sheet);
  }
  if (found.chart) showChart(found.chart);
  const game = found.game || draft.game || "teatime";
  byId("help").href = game === "teatime" ? "help/story-desk.html" : `help/writing-${game}.html`;
  byId("format").href = `help/${game}-format.html`;
  showAs(wantsText || !found.sheet);
  telling(preview)();
}

function showAs(text) {
  wantsText = text;
  byId("desk-wait").hidden = true;
  byId("desk").hidden = text;
  byId("text").hidden = !text;
  markPressed([byId("show-desk"), byId("show-text")], byId(text ? "show-text" : "show-desk"));
  if (found) showFindings(found, !text);
}

async function showPane(id) {
  if (["map", "graph"].includes(id) && !found?.chart) throw new Error(WORDS.noChart);
  if (id === "explanation" && !found?.pack.length) throw new Error(WORDS.noExplanation);
  markPressed(all("[data-shows]"), document.querySelector(`[data-shows="${id}"]`));
  for (const pane of all(".pane")) pane.hidden = pane.id !== id;
  if (id !== "explanation") return;
  say("explanation", "Working it out…");
  say("explanation", (await checkWhole()).explanation);
}

/** One at a time, and always of the newest pack. While there is none, the last one stays. */
function preview() {
  const catchUp = async () => {
    while (document.body.dataset.view === "write" && !(storedTrial().open && storedTrial().draft === draft.id && found.pack.length)) {
      const [{ pack }, card] = [found, byId("desk").hidden ? cardAtCaret() : found.sheet.card];
      if (previewed && (!pack.length || (previewed.card === card && sameBytes(previewed.pack, pack)))) return;
      previewed = { pack, card };
      await put("preview", pack, card);
    }
  };
  return (previewing ??= catchUp().finally(() => (previewing = undefined)));
}

const cardAtCaret = () => found.starts?.findLast(([line]) => line <= caretLine())?.[1] ?? "story";

async function tryOut(afresh) {
  const { pack } = await check();
  if (!pack.length) await refuse(WORDS.unplayable);
  const { draft: earlier, save = "" } = storedTrial();
  const kept = earlier === draft.id && !afresh ? save : "";
  changeTrial({ draft: draft.id, save: kept, open: true });
  await put("try_out", pack, fromHex(kept));
  byId("play").scrollIntoView({ block: "nearest" });
  takeKeys();
}

function leaveTrial() {
  changeTrial({ open: false });
  previewed = undefined;
  return preview();
}

async function send() {
  let findings = await check();
  if (!findings.proved) {
    tell("Making sure that the case is fair. A long one takes a minute…", true);
    findings = await checkWhole().finally(() => tell(""));
  }
  if (findings.faults.some((fault) => !fault.warning)) await refuse(WORDS.unsendable);
  await sendCase(findings);
}

async function refuse(opening) {
  await goToFault(0);
  throw new Error(opening + (byId("desk").hidden ? found : found.sheet).faults[0].message);
}

function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || document.body.dataset.view !== "write" || document.querySelector("dialog[open]")) return;
  const id = { Enter: "try", z: event.shiftKey ? "redo" : "undo", Z: "redo", y: "redo" }[event.key];
  if (!id || event.target.dataset.unsent) return; // a name that is half typed has the browser's own undo
  event.preventDefault();
  byId(id).click();
}
