// Shows the console's state: its pixels to the eye, and its words to a screen reader.

import { byId, say } from "../dom.js";
import { paint } from "../dots.js";
import { showProgress } from "../remote.js";

const DIMMEST = 0.7;
const ALL_FETCHED = 0.9; // the share is of a size that is only roughly known
const VEILS = { off: "Switched off", asleep: "Zzz… Press any button" };
const NOTHING_YET = "This shows your case, once its faults are mended.";

export function show({ screen, pixels, contrast = 0, text, pictures = [], selected, moving }) {
  if (pixels) paintScreen(pixels);
  byId("screen").style.opacity = DIMMEST + (1 - DIMMEST) * Math.cbrt(contrast / 255);
  byId("console").dataset.screen = screen;
  say("veil-words", screen === "off" && document.body.dataset.view === "write" ? NOTHING_YET : (VEILS[screen] ?? ""));
  const words = [...text, ...pictures.map((it) => `Picture: ${it}`), ...(selected ? [`Selected: ${selected}`] : [])];
  if (!moving) say("spoken", words.join("\n") || (screen in VEILS ? "" : "A picture"));
}

export function showLoading(share) {
  showProgress(byId("progress"), share);
  say("loading-words", share < ALL_FETCHED ? `Fetching the game: ${Math.round(share * 100)}%` : "Nearly there! The first visit is the slowest.");
}

export function showFailure(cause) {
  paintScreen([]);
  byId("console").dataset.screen = "failed";
  byId("again").hidden = false;
  say("veil-words", "The console has stopped.");
  say("save-note", cause);
}

const paintScreen = (lit) => paint(byId("screen"), { width: 128, height: 64, lit });
