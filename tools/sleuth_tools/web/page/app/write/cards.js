// The desk's list of a case's parts, in the order that a writer goes through them.

import { arrange, button, byId, make, telling } from "../dom.js";
import { picture } from "../dots.js";
import { goToCard } from "./writing.js";

const made = new Map(); // each group and tab lives on, or a click that ends an edit would find its tab gone
const once = (key, build) => made.get(key) ?? made.set(key, build()).get(key);

export function showCards({ cards, card: open, faults }) {
  const groups = new Map();
  for (const { id, name, dots, group } of cards) {
    if (!groups.has(group)) groups.set(group, [make("h3", {}, `${groups.size + 1}. ${group}`)]);
    const faulty = faults.some((fault) => fault.card === id && !fault.warning);
    const tab = once(id, () => button("", () => goToCard(id), { className: dots ? "face" : "part" }));
    tab.title = name;
    tab.replaceChildren(dots ? picture(dots) : "", make("span", {}, name || "No name"), faulty ? make("span.flag", { ariaLabel: "has a fault" }, "!") : "");
    tab.dataset.card = id;
    tab.setAttribute("aria-current", id === open);
    groups.get(group).push(tab);
  }
  for (const [group, children] of groups) arrange(once(group, () => make("div.group")), children);
  arrange(byId("cards"), [...groups.keys()].map((group) => made.get(group)));
  const at = cards.findIndex(({ id }) => id === open);
  const [before, after] = [cards[at - 1], cards[at + 1]];
  byId("back").style.visibility = before ? "" : "hidden";
  byId("back").onclick = telling(() => goToCard(before.id));
  byId("next").textContent = after ? `Next: ${after.name} →` : "▶ Try your case";
  byId("next").onclick = telling(() => (after ? goToCard(after.id) : byId("try").click()));
}
