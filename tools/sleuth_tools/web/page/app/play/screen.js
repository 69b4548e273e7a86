// Shows the console's state: its pixels to the eye, and its words to a screen reader.

import { byId, make, say } from "../dom.js";
import { paint } from "../dots.js";
import { showProgress } from "../remote.js";
import { keepSaying, markLanguage, pieces, words } from "../words.js";

const DIMMEST = 0.7;
const ALL_FETCHED = 0.9; // the share is of a size that is only roughly known
const VEILS = { off: "glass.off", asleep: "glass.asleep" };
const NOTHING_YET = "This shows your case, once its faults are mended.";

export function show(state) {
  const { screen, pixels, contrast = 0, moving } = state;
  if (pixels) paintScreen(pixels);
  byId("screen").style.opacity = DIMMEST + (1 - DIMMEST) * Math.cbrt(contrast / 255);
  byId("console").dataset.screen = screen;
  const isAwaited = screen === "off" && document.body.dataset.view === "write";
  keepSaying(byId("veil-words"), isAwaited ? "" : VEILS[screen]);
  if (isAwaited) say("veil-words", NOTHING_YET);
  say("loading-words", "");
  if (!moving) describe(state);
}

/** The language of a line, a picture's words or the selected choice. A case may lack the console's. */
export const languageOf = ({ language, foreign = [] }, line) => new Map(foreign).get(line) ?? language;

export function showLoading(share) {
  showProgress(byId("progress"), share);
  say("loading-words", words(share < ALL_FETCHED ? "glass.fetching" : "glass.nearly", { percent: Math.round(share * 100) }));
}

export function showFailure(cause) {
  paintScreen([]);
  byId("console").dataset.screen = "failed";
  byId("again").hidden = false;
  keepSaying(byId("veil-words"), "glass.stopped");
  keepSaying(byId("save-note"));
  say("save-note", cause);
}

/** Leaves equal words alone, or a screen reader would speak them again. */
function describe(state) {
  const { screen, text, pictures = [], signs = [], selected } = state;
  const marked = (line) => markLanguage(make("span", {}, line), languageOf(state, line));
  const lines = [
    ...text.map((line) => [marked(line)]),
    ...pictures.map((it) => pieces("reader.picture", { words: marked(it) })),
    ...(selected ? [pieces("reader.selected", { words: marked(selected) })] : []),
    ...signs.map(([key, names]) => pieces(key, { words: marked(names.join(", ")) })),
  ];
  if (!lines.length && !(screen in VEILS)) lines.push([words("reader.no_words")]);
  const all = make("span", {}, ...lines.flatMap((line, at) => [at && "\n", ...line]));
  if (!all.isEqualNode(byId("spoken").firstChild)) byId("spoken").replaceChildren(all);
}

const paintScreen = (lit) => paint(byId("screen"), { width: 128, height: 64, lit });
