// What the checker found: a verdict, faults that lead to their place, and the table of who clears whom.

import { button, byId, make, refill, say } from "../dom.js";
import { picture } from "../dots.js";
import { markFaults } from "./paper.js";
import { goToCard, goToFault } from "./writing.js";

const MARKS = { clears: "✓", helps: "½", seems: "?", unreached: "–", wrong: "!" };
const MEANINGS = {
  clears: "clears that suspect",
  helps: "does so with another clue",
  seems: "only seems to",
  unreached: "is never found",
  wrong: "clears the culprit",
};
const MOST_LISTED = 50;

/** `state` is "busy", "good" or "bad". With no words the old ones stay, so that typing makes no flicker. */
export function showVerdict(state, words) {
  byId("verdict").dataset.state = state;
  if (words) say("verdict", words);
}

export function showFindings({ faults, sheet, table, proved }, atDesk) {
  const count = faults.filter((fault) => !fault.warning).length;
  if (count) showVerdict("bad", `${count} ${count === 1 ? "thing" : "things"} to mend`);
  else if (proved) showVerdict("good", `✓ Fair and ready${table ? ` · ${table.level}` : ""}`);
  else showVerdict("busy", "Making sure that it is fair…");
  markFaults(faults);
  const items = faults.slice(0, MOST_LISTED).map(({ line, message, warning }, at) => {
    const place = atDesk ? sheet.cards.find((card) => card.id === sheet.faults[at].card)?.name : `Line ${line}`;
    const words = atDesk ? sheet.faults[at].message : message;
    const opening = words.startsWith(`${place} `) ? `${place} ` : "";
    const link = button(make("strong", {}, opening || `${place}: `), () => goToFault(at));
    link.append(words.slice(opening.length));
    return make(warning ? "li.warning" : "li", {}, link);
  });
  refill(byId("faults"), items);
  byId("table-box").hidden = !table;
  if (table) showTable(table, atDesk && sheet.card);
}

function showTable({ suspects, rows }, open) {
  const column = (who) => (who.left ? (who.culprit ? ".culprit" : ".stray") : "");
  const heads = suspects.map((who) => make(`th${column(who)}`, { scope: "col", title: who.name }, picture(who.dots), make("span", {}, who.name)));
  const line = ({ name, card, marks }) =>
    make(card === open ? "tr.open" : "tr", {},
      make("th", { scope: "row" }, button(name, () => goToCard(card))),
      ...marks.map(([kind, words], at) => make(`td.${kind || "none"}${column(suspects[at])}`, { title: words, ariaLabel: words }, MARKS[kind])));
  refill(byId("table"), [make("tr", {}, make("td", {}, "Who clears whom"), ...heads), ...rows.map(line)]);
  const left = suspects.filter((who) => who.left).map((who) => who.name);
  const kinds = Object.keys(MARKS).filter((kind) => rows.some(({ marks }) => marks.some((mark) => mark[0] === kind)));
  byId("table-words").replaceChildren(
    make("strong", {}, `Still left: ${left.join(", ") || "nobody"}. `),
    kinds.map((kind) => `${MARKS[kind]} ${MEANINGS[kind]}`).join(" · "),
  );
}
