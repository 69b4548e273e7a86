// Starts the page, and shows the view that its address names: #play, #cases, #write, or a friend's link.

import { all, byId, onClicks, say, tell, telling } from "./dom.js";
import { sendToConsole } from "./installing.js";
import { listenForFiles } from "./opening.js";
import { showGames, startConsole } from "./play/console.js";
import { openLink, startShelf } from "./play/shelf.js";
import { listenToSending } from "./sending.js";
import { showCases, startCases } from "./write/cases.js";
import { leaveWriting, showWriting, startWriting } from "./write/writing.js";

const INVITED = "A mystery has come for you!";
const OFFLINE = "This site now works without a network, and can be added to your home screen.";

async function route() {
  const place = location.hash.slice(1);
  const isLink = place.includes("=") || /^(case\d|endl)/.test(place);
  const view = ["cases", "write"].includes(place) ? place : "play";
  if (isLink && byId("console").dataset.screen === "loading") say("veil-words", INVITED);
  all("dialog[open]").forEach((dialog) => dialog.close());
  document.body.dataset.view = view;
  scrollTo(0, 0);
  if (view !== "write") await leaveWriting();
  if (view === "cases") await showCases();
  if (view === "write" && !(await showWriting())) location.replace("#cases");
  if (view === "play") await shelved.then(() => (isLink ? openLink(place) : showGames()));
}

async function keepForOffline() {
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
  say("offline", OFFLINE);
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
