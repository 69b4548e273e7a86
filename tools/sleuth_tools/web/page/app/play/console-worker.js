// Ticks the firmware, off the page's thread. It answers [method of Handheld, ...values], or
// ["module.function", ...values] of inside/, and posts each new state.

import { HOME, answerCalls, call, fail, startPython } from "../python.js";

const BUSY_TICK_MS = 8;
const IDLE_TICK_MS = 100;
const BUSY_FOR_MS = 2000;
const LONGEST_STEP_MS = 120; // a stall must not turn a tap into a hold

let handheld, timer, lastWords;
let [lastTick, busyUntil] = [0, 0];

const seed = new URLSearchParams(location.search).get("seed") ?? "";
const started = startPython("console").then((inside) => {
  handheld = inside("handheld").Handheld(`${HOME}/CIRCUITPY`, "/tmp/trial", /^\d{1,15}$/.test(seed) ? Number(seed) : undefined);
  return inside;
});

answerCalls(started, (inside, method, ...values) => {
  const [module, name] = method.split(".");
  if (name) return call(inside(module)[name], ...values);
  const answer = call(handheld[method], ...values);
  report(true);
  return answer;
});

function tick() {
  try {
    handheld.wait(Math.min(performance.now() - lastTick, LONGEST_STEP_MS));
    report(false);
  } catch (error) {
    fail(error);
  }
}

function report(asked) {
  const state = call(handheld.state);
  const { pixels, games, trial, ...rest } = state;
  const words = JSON.stringify(rest);
  if (asked || pixels || games || trial || words !== lastWords) {
    postMessage({ state });
    busyUntil = performance.now() + BUSY_FOR_MS;
  }
  lastWords = words;
  // Time spent drawing is not counted, or it would cut short the note that follows.
  lastTick = performance.now();
  clearTimeout(timer);
  timer = setTimeout(tick, lastTick < busyUntil ? BUSY_TICK_MS : IDLE_TICK_MS);
}
