// The writer's own list: drafts to go on with, and ways to begin another.

import { ask, button, byId, download, make, onClicks, say, showView, tell } from "../dom.js";
import { picture } from "../dots.js";
import { Refusal } from "../remote.js";
import { askToLast, store, willLast } from "../storage.js";
import { words } from "../words.js";
import { desk, wakeDesk } from "./desk.js";
import { addDraft, listDrafts, loadPictures, removeDraft } from "./drafts.js";
import { takeOverOldDraft } from "./first-release.js";
import { OPEN, leaveWriting, showWriting } from "./writing.js";

const WHERE = "Your cases and photos stay in this browser, on this device, and are sent nowhere. Clearing its site data would erase them";
const SAFETY = "“Keep a copy” gives you a file that opens here again.";

let examples;

export function startCases() {
  onClicks({ start: async () => begin((await examples)[byId("examples").value]) });
}

export async function showCases() {
  tell("");
  wakeDesk();
  byId("cases-heading").focus();
  say("storage-note", `${WHERE}${(await willLast()) ? "" : ", and a browser may do that by itself after some weeks"}. ${SAFETY}`);
  showDrafts();
  const listed = await (examples ??= listExamples());
  await takeOverOldDraft(listed.find((it) => !it.level).text);
  showDrafts();
}

export async function openSource(bytes) {
  const { text, pictures, note } = await desk("open", bytes).catch((error) => {
    throw error instanceof Refusal ? new Error(words("files.no_source", { cause: error.message })) : error;
  });
  await write((await addDraft({ text, pictures })).id);
  tell(note, true);
}

export async function keepCopy({ title, text }, pictures) {
  const { suffix, bytes } = await desk("to_keep", text, pictures);
  tell(`${download(title, suffix, bytes)} is in your downloads. “Open a file” brings it back, here or on another computer.`);
}

async function begin(example) {
  if (byId("cases").inert) return;
  byId("cases").inert = true;
  tell("Opening the desk…", true);
  askToLast();
  try {
    await write((await addDraft(await desk("begin", example))).id);
    tell("");
  } finally {
    byId("cases").inert = false;
  }
}

async function write(id) {
  await leaveWriting();
  store(OPEN, id);
  if (location.hash !== "#write") history.pushState(null, "", "#write");
  showView("write");
  await showWriting();
}

function showDrafts() {
  const items = listDrafts().map((it) => {
    const title = it.title || "A case with no title";
    const remove = async () => {
      if (!(await ask(`Delete “${title}” and its pictures for good?`, "Delete it", "Keep it"))) return;
      await removeDraft(it.id);
      showDrafts();
    };
    return make("li", {},
      make("span", {}, make("strong", {}, title), make("small", {}, `Changed ${new Date(it.changed).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`)),
      button("Go on writing", () => write(it.id), { className: "main", ariaLabel: `Go on writing ${title}` }),
      button("Keep a copy", async () => keepCopy(it, await loadPictures(it.id)), { ariaLabel: `Keep a copy of ${title}` }),
      button("Delete", remove, { ariaLabel: `Delete ${title}` }));
  });
  byId("drafts").replaceChildren(...items);
  byId("my-cases").hidden = !items.length;
}

async function listExamples() {
  const listed = await (await fetch(new URL("../examples.json", import.meta.url))).json();
  const list = byId("examples");
  listed.forEach((example, value) => {
    const { group, title, level, about, dots } = example;
    if (level) {
      const choice = button(picture(dots), () => begin(example), { id: `begin-${level.toLowerCase()}` });
      choice.append(make("strong", {}, level), make("span", {}, about));
      byId("levels").append(choice);
    } else {
      if (list.lastChild?.label !== group) list.append(make("optgroup", { label: group }));
      list.lastChild.append(make("option", { value }, title));
    }
  });
  return listed;
}
