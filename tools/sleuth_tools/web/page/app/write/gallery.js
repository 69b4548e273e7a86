// The dialog in which a picture is chosen and dressed. Each choice is an edit at once, so Undo takes it back.

import { button, byId, make, onClicks, refill, say } from "../dom.js";
import { picture } from "../dots.js";
import { edit } from "./checking.js";
import { desk } from "./desk.js";
import { choosePhoto, draw } from "./studio.js";

let field, offered;

export function listenToGallery() {
  onClicks({
    "from-photo": () => choosePhoto(commission()),
    "draw-new": () => draw(commission()),
    "draw-over": () => draw({ ...commission(), like: field.value.split("+")[0].trim() }, offered.bare),
  });
}

export async function openGallery(newest) {
  field = { ...newest };
  await show();
  say("gallery-heading", field.label);
  if (!byId("gallery").open) byId("gallery").showModal();
  byId("gallery").scrollTop = 0;
}

/** What the studio should make for the open gallery, if one is open. */
export function commission() {
  return byId("gallery").open && { size: field.size, wish: field.wish, then: (name) => choose([name, ...offered.worn].join(" + "), []) };
}

async function choose(value, shows) {
  if (await edit("picture", field.where, value, shows)) Object.assign(field, { value, shows });
  await show();
}

async function show() {
  offered = await desk("gallery", field.value, field.size);
  const isOwn = offered.own.some((it) => it.chosen);
  const shelves = offered.shelves.filter(({ choices }) => choices.length).flatMap(({ heading, choices, keeps }) => [
    make("h3", {}, heading),
    make("div.shelf", {}, ...choices.map((choice) => tile(choice, keeps))),
  ]);
  const own = offered.own.length ? [make("h3", {}, "Your own"), make("div.shelf", {}, ...offered.own.map((it) => tile(it, it.chosen)))] : [];
  const none = field.optional && field.value ? [button("Have no picture here", () => choose("", []))] : [];
  byId("chosen").replaceChildren(picture(offered.dots));
  refill(byId("choices"), [...own, ...(isOwn && field.ticks ? ticks() : []), ...shelves, ...none]);
}

/** With `keeps`, the picture underneath is the same one, and shows what it showed. */
function tile({ label, name, chosen, dots }, keeps) {
  const made = button(picture(dots), () => choose(name, keeps ? field.shows : []));
  made.append(make("span", {}, label.replaceAll("-", " ")));
  made.setAttribute("aria-pressed", chosen);
  return made;
}

function ticks() {
  const tick = (thing) => {
    const onchange = () => choose(field.value, field.shows.includes(thing) ? field.shows.filter((it) => it !== thing) : [...field.shows, thing]);
    return make("label.tick", {}, make("input", { type: "checkbox", checked: field.shows.includes(thing), onchange }), thing.replaceAll("-", " "));
  };
  const other = make("input", { placeholder: "something else", ariaLabel: "Something else that it shows" });
  other.onchange = () => other.value.trim() && choose(field.value, [...field.shows, other.value.trim()]);
  const things = [...new Set([...offered.wearable, ...field.shows])];
  return [make("h3", {}, "Tick what your picture shows by itself, so that clues can count it"), make("div.row", {}, ...things.map(tick), other)];
}
