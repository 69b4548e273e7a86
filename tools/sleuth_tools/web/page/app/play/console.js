// The console on the page: its worker and its switches. It plays the games, a trial, or a card of the desk's.

import { byId, onClicks, telling } from "../dom.js";
import { Remote } from "../remote.js";
import { load, store } from "../storage.js";
import { followConsole, keepSaying, usual, words } from "../words.js";
import { allowSound, sound } from "./buzzer.js";
import { listenToControls, takeKeys } from "./controls.js";
import { keepSaves, loadSaves, startSaves } from "./saves.js";
import { show, showFailure, showLoading } from "./screen.js";
import { read, startVoice } from "./voice.js";

const address = new URL(`console-worker.js${location.search}`, import.meta.url);
const remote = new Remote(address, ({ state, progress, failure }) => {
  if (state) take(state);
  else if (failure) fail(failure);
  else showLoading(progress);
});

/** The newest state. `mode` is "games", "trial" or "preview". */
export let latest = { mode: "games", screen: "loading" };
let failed, loading;
let waking = true; // until something has been put on the screen

/** Calls console-worker.js. */
export async function handheld(...message) {
  if (failed) throw new Error(words("failure.because", { cause: failed }));
  byId("spoken").setAttribute("aria-busy", true);
  return remote.call(...message).finally(showBusy);
}

/** Resolves once Python runs and has the saves. */
export function startConsole() {
  const send = telling((...message) => waking || failed || handheld(...message));
  listenToControls(send, () => latest.spelling);
  startSaves();
  startVoice();
  onClicks({
    sound: (event) => handheld("set_sound", !latest.sound).then(() => event.detail && takeKeys()),
    power: (event) => (latest.screen === "off" ? switchOn() : handheld("switch_off")).then(() => event.detail && takeKeys()),
    again: () => location.reload(),
  });
  for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, allowSound);
  return (loading = handheld("speak", usual).then(loadSaves).then(takeOldSoundSwitch));
}

/** Has the console show something, once it has the saves. */
export async function put(...message) {
  await loading;
  waking = false;
  return handheld(...message);
}

export async function showGames() {
  if (waking || latest.mode !== "games") await put("switch_on");
}

function switchOn() {
  keepSaying(byId("save-note"));
  return put("switch_on");
}

/** The first release had a switch of the page's own, besides the console's setting. */
async function takeOldSoundSwitch() {
  if (load("1.sound") === "off") await handheld("set_sound", false);
  store("1.sound", "");
}

function take(state) {
  keepSaves(state);
  if ("chosen" in state) followConsole(state.language, state.chosen);
  if (waking) return;
  latest = state;
  document.body.dataset.mode = state.mode;
  byId("power").setAttribute("aria-checked", state.screen !== "off");
  byId("sound").setAttribute("aria-checked", state.sound);
  byId("share-number").hidden = !state.number;
  sound(state.hertz, state.loudness);
  show(state);
  read(state);
  showBusy();
}

function showBusy() {
  byId("spoken").setAttribute("aria-busy", waking || remote.busy || Boolean(latest.moving));
}

function fail(cause) {
  failed = cause;
  sound(0);
  showFailure(cause);
}
