// Starts the page, and shows the view that its address names: #play, #cases, #write, or a friend's link.

import { all, byId, onClicks, showView, tell, telling } from "./dom.js";
import { sendToConsole } from "./installing.js";
import { listenForFiles } from "./opening.js";
import { showGames, startConsole } from "./play/console.js";
import { openLink, startShelf } from "./play/shelf.js";
import { listenToSending } from "./sending.js";
import { keepSaying } from "./words.js";
import { showCases, startCases } from "./write/cases.js";
import { leaveWriting, showWriting, startWriting } from "./write/writing.js";

async function route() {
  const place = location.hash.slice(1);
  const isLink = place.includes("=") || /^(case\d|endl)/.test(place);
  const view = ["cases", "write"].includes(place) ? place : "play";
  if (isLink && byId("console").dataset.screen === "loading") keepSaying(byId("veil-words"), "glass.invited");
  all("dialog[open]").forEach((dialog) => dialog.close());
  showView(view);
  if (view !== "write") await leaveWriting();
  if (view === "cases") await showCases();
  if (view === "write" && !(await showWriting())) location.replace("#cases");
  if (view === "play") await shelved.then(() => (isLink ? openLink(place) : showGames()));
}

async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
  keepSaying(byId("offline"), "page.offline");
}

byId("stalled").remove();
onClicks({ "toast-close": () => tell(""), install: () => sendToConsole() });
for (const kind of ["pointerdown", "input"]) {
  addEventListener(kind, ({ target }) => byId("toast").contains(target) || tell(""), true); // the visitor has moved on
}
for (const closer of all("[data-closes]")) closer.onclick = () => closer.closest("dialog").close();
const started = startConsole();
const shelved = startShelf();
startCases();
startWriting();
listenToSending();
listenForFiles();
addEventListener("hashchange", telling(route));
telling(route)();
// After the start, or a slow network would fetch everything twice over. Without it the site works online.
started.then(keepForOffline).catch(() => {});
