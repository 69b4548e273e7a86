// Cases from friends: they come in a link or a file, and stay on this console.

import { sameBytes } from "../bytes.js";
import { ask, button, byId, make, tell } from "../dom.js";
import { Refusal } from "../remote.js";
import { loadLarge, storeLarge } from "../storage.js";
import { handheld, latest, put, showGames } from "./console.js";
import { takeKeys } from "./controls.js";

const SHELF = "shelf"; // a list of { key, title, pack }
const NOT_KEPT = "This browser is not keeping the case. Keep the link or the file, to play it another day.";

const shelved = async () => (await loadLarge(SHELF)) ?? [];

export async function startShelf() {
  for (const { title, pack } of await shelved()) {
    try {
      await handheld("parcels.read_pack", pack);
      await handheld("shelve", pack);
    } catch (error) {
      if (error instanceof Refusal) tell(`“${title}” cannot be played here. ${error.message}`, true);
    }
  }
  await listShelf();
}

/** `fragment` is what follows the #. */
export async function openLink(fragment) {
  try {
    const parcel = await handheld("parcels.read_link", fragment);
    history.replaceState(null, "", "#play"); // or a reload would open it over whatever is played next
    await (parcel.number ? play(undefined, "this Endless case", parcel.number) : receive(parcel));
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
    const question = `“${title}” is another version of “${earlier.title}”, which is on your shelf. The shelf can hold only one of them.`;
    if (!(await ask(question, "Take the new one", "Keep mine"))) return;
  }
  if (await handheld("shelve", pack)) {
    const kept = await storeLarge(SHELF, [...cases.filter((it) => it !== earlier), { key, title, pack }]);
    tell(kept ? `A case for you: “${title}”` : NOT_KEPT, !kept);
    await listShelf();
  }
  await play(pack, `“${title}”`);
}

async function play(pack, name, number = 0) {
  const question = `You are in the middle of another case of this kind. Leave that one, and begin ${name}?`;
  if ((await handheld("would_replace", pack, number)) && !(await ask(question, "Begin", "Not now"))) return;
  await put("open", pack, number);
  scrollTo(0, 0);
  takeKeys();
}

async function remove({ key, title }) {
  if (!(await ask(`Take “${title}” off this console? Its link or file will bring it back.`, "Remove it"))) return;
  await storeLarge(SHELF, (await shelved()).filter((it) => it.key !== key));
  await handheld("unshelve", key);
  if (latest.mode === "games") await put("switch_on");
  await listShelf();
}

async function listShelf() {
  const item = (it) =>
    make("li", {}, make("span", {}, it.title),
      button("Play", () => play(it.pack, `“${it.title}”`), { ariaLabel: `Play ${it.title}` }),
      button("Remove", () => remove(it), { ariaLabel: `Remove ${it.title}` }));
  byId("shelf").replaceChildren(...(await shelved()).map(item));
}
