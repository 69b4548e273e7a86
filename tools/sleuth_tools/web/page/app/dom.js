// Words reach the page only as text nodes, so that a writer's text stays text.

import { followView, language, markLanguage, words } from "./words.js";

const PASSING_MS = 9000;

export const byId = (id) => document.getElementById(id);
export const all = (selector) => [...document.querySelectorAll(selector)];

/** `kind` is a tag with any classes, as in "button.main". A child is an element or plain words. */
export function make(kind, properties = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = Object.assign(document.createElement(tag), properties);
  made.classList.add(...classes);
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (label, action, properties = {}) => make("button", { ...properties, onclick: telling(action) }, label);

/** Leaves equal words alone, or a screen reader would speak them again. */
export function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** "play", "cases" or "write". */
export function showView(view) {
  document.body.dataset.view = view;
  followView(view);
  scrollTo(0, 0);
}

let toastTimer;

/** A message over everything. One that `stays` waits for the next thing that the visitor does. */
export function tell(message, stays = false) {
  const toast = byId("toast");
  clearTimeout(toastTimer);
  const dialog = all("dialog[open]").at(-1); // all outside it is inert
  (dialog ?? document.body).append(toast);
  dialog?.addEventListener("close", () => dialog.contains(toast) && tell(""), { once: true });
  toast.hidden = !message;
  toast.classList.toggle("stays", stays);
  markLanguage(byId("toast-words"), language()); // it may outlast the view
  say("toast-words", message);
  if (!stays) toastTimer = setTimeout(() => (toast.hidden = true), PASSING_MS);
}

/** The action, made to tell why it failed. So a button that cannot act throws its reason. */
export const telling = (action) => async (...values) => {
  try {
    return await action(...values);
  } catch (error) {
    if (error.name !== "AbortError") tell(error.message, true);
    return undefined;
  }
};

export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) {
    byId(id).onclick = telling((event) => {
      tell("");
      return action(event);
    });
  }
}

/** True if the answer is `yes`. The other answer keeps things as they are. */
export function ask(question, yes, no = words("page.cancel")) {
  const dialog = byId("question");
  say("question-text", question);
  say("answer-yes", yes);
  say("answer-no", no);
  dialog.returnValue = "";
  byId("answer-yes").onclick = () => dialog.close("yes");
  byId("answer-no").onclick = () => dialog.close();
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

export function download(stem, suffix, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  const name = (stem.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["case"]).join("-") + suffix;
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

/** Gives `take` the files that are chosen in an input, each time. */
export function whenChosen(id, take) {
  byId(id).onchange = telling(() => {
    const files = [...byId(id).files];
    byId(id).value = ""; // so that the same file can be chosen again
    return files.length && take(files);
  });
}

/** Of a row of buttons, marks the one that is down. */
export function markPressed(buttons, chosen) {
  for (const each of buttons) each.setAttribute("aria-pressed", each === chosen);
}

/** Gives `parent` these children, and moves none that is in its place: moving one would take its focus. */
export function arrange(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null));
}

/** Replaces an element's children, and gives the focus back to the control in the same place. */
export function refill(parent, children) {
  const controls = () => [...parent.querySelectorAll("button, input, select")];
  const at = controls().indexOf(document.activeElement);
  parent.replaceChildren(...children);
  controls()[at]?.focus({ preventScroll: true });
}
