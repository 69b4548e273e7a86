// The desk's list of a case's parts, in the order that a writer goes through them.

import { button, byId, make, refill, telling } from "../dom.js";
import { picture } from "../dots.js";
import { goToCard } from "./writing.js";

export function showCards({ cards, card: open, faults }) {
  const groups = new Map();
  for (const { id, name, dots, group } of cards) {
    if (!groups.has(group)) groups.set(group, make("div.group", {}, make("h3", {}, `${groups.size + 1}. ${group}`)));
    const faulty = faults.some((fault) => fault.card === id && !fault.warning);
    const tab = button(dots && picture(dots), () => goToCard(id), { className: dots ? "face" : "part", title: name });
    tab.append(make("span", {}, name || "No name"), faulty ? make("span.flag", { ariaLabel: "has a fault" }, "!") : "");
    tab.dataset.card = id;
    tab.setAttribute("aria-current", id === open);
    groups.get(group).append(tab);
  }
  refill(byId("cards"), [...groups.values()]);
  const at = cards.findIndex(({ id }) => id === open);
  const [before, after] = [cards[at - 1], cards[at + 1]];
  byId("back").style.visibility = before ? "" : "hidden";
  byId("back").onclick = telling(() => goToCard(before.id));
  byId("next").textContent = after ? `Next: ${after.name} →` : "▶ Try your case";
  byId("next").onclick = telling(() => (after ? goToCard(after.id) : byId("try").click()));
}
