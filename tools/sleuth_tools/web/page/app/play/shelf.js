// Cases from friends: they come in a link or a file, and stay on this console.

import { sameBytes } from "../bytes.js";
import { ask, button, byId, make, tell } from "../dom.js";
import { Refusal } from "../remote.js";
import { loadLarge, storeLarge } from "../storage.js";
import { followLanguage, words } from "../words.js";
import { handheld, latest, put, showGames } from "./console.js";
import { takeKeys } from "./controls.js";

const SHELF = "shelf"; // a list of { key, title, pack }

const shelved = async () => (await loadLarge(SHELF)) ?? [];

export async function startShelf() {
  followLanguage(listShelf);
  for (const { title, pack } of await shelved()) {
    try {
      await handheld("parcels.read_pack", pack);
      await handheld("shelve", pack);
    } catch (error) {
      if (error instanceof Refusal) tell(words("shelf.unplayable", { title, cause: error.message }), true);
    }
  }
  await listShelf();
}

/** `fragment` is what follows the #. */
export async function openLink(fragment) {
  try {
    const parcel = await handheld("parcels.read_link", fragment);
    history.replaceState(null, "", "#play"); // or a reload would open it over whatever is played next
    await (parcel.number ? play(parcel) : receive(parcel));
  } finally {
    await showGames();
  }
}

export async function openPack(bytes) {
  await receive(await handheld("parcels.read_pack", bytes));
  location.hash = "#play";
}

async function receive({ key, title, pack }) {
  const cases = await shelved();
  const earlier = cases.find((it) => it.key === key);
  if (earlier && !sameBytes(earlier.pack, pack)) {
    const question = words("shelf.ask_version", { title, earlier: earlier.title });
    if (!(await ask(question, words("shelf.take_new"), words("shelf.keep_mine")))) return;
  }
  if (await handheld("shelve", pack)) {
    const kept = await storeLarge(SHELF, [...cases.filter((it) => it !== earlier), { key, title, pack }]);
    tell(words(kept ? "shelf.arrived" : "shelf.not_kept", { title }), !kept);
    await listShelf();
  }
  await play({ pack, title });
}

async function play({ pack, title, number = 0 }) {
  const question = words(number ? "shelf.ask_leave_endless" : "shelf.ask_leave", { title });
  if ((await handheld("would_replace", pack, number)) && !(await ask(question, words("shelf.begin"), words("shelf.not_now")))) return;
  await put("open", pack, number);
  scrollTo(0, 0);
  takeKeys();
}

async function remove({ key, title }) {
  if (!(await ask(words("shelf.ask_remove", { title }), words("shelf.remove_it")))) return;
  await storeLarge(SHELF, (await shelved()).filter((it) => it.key !== key));
  await handheld("unshelve", key);
  if (latest.mode === "games") await put("switch_on");
  await listShelf();
}

async function listShelf() {
  const item = (it) =>
    make("li", {}, make("span", {}, it.title),
      button(words("shelf.play"), () => play(it), { ariaLabel: words("shelf.play_this", it) }),
      button(words("shelf.remove"), () => remove(it), { ariaLabel: words("shelf.remove_this", it) }));
  byId("shelf").replaceChildren(...(await shelved()).map(item));
}
