// The open card's fields, which inside/story/words.toml lays out. A field lives on while it is typed in.

import { arrange, button, byId, make, refill, say, telling } from "../dom.js";
import { picture } from "../dots.js";
import { nameOf, writable } from "../words.js";
import { edit, editWithRemark, type } from "./checking.js";
import { openGallery } from "./gallery.js";

const ROW_LETTERS = 46;

let made = new Map(); // a field's key, to its { nodes, update }
let typedIn; // the source's last change came from here, so it keeps its words just as they were typed
let ids = 0;

export const forgetTyping = () => (typedIn = undefined);

export function showForm({ card, heading, about, fields, loose }) {
  say("card-heading", heading);
  say("card-about", about);
  byId("card-faults").replaceChildren(...loose.map(faultItem));
  const earlier = made;
  made = new Map();
  for (const field of fields) {
    const key = JSON.stringify([card, field.where, field.kind, field.edit]);
    made.set(key, earlier.get(key) ?? build(field));
    made.get(key).update(field);
  }
  arrange(byId("fields"), [...made.values()].flatMap(({ nodes }) => nodes));
}

const faultItem = ({ message, warning, mend }) =>
  make(warning ? "li.warning" : "li", {}, message, mend && button(mend.label, () => edit(...mend.edit), { className: "mend" }));

function build(first) {
  const id = `field-${(ids += 1)}`;
  const { control, update, extra } = KINDS[first.kind](first);
  const [label, faults] = [make("label", { htmlFor: id }), make("ul.faults", { id: `${id}-faults` })];
  const help = make("p.aside");
  const showFaults = redrawing(faults, (all) => all.map(faultItem));
  const node = make(`div.field.${first.kind}`, {}, first.kind !== "button" && label, control, extra, faults, help);
  node.classList.toggle("small", Boolean(first.small));
  control.id = id;
  control.setAttribute("aria-describedby", faults.id);
  return {
    nodes: first.starts_group ? [make("div.break"), node] : [node],
    update(field) {
      label.textContent = field.label;
      help.textContent = field.help ?? "";
      help.hidden = !field.help;
      showFaults(field.faults);
      control.setAttribute("aria-invalid", field.faults.some((fault) => !fault.warning));
      update?.(field);
    },
  };
}

const rowsOf = (text) => text.split("\n").reduce((rows, line) => rows + 1 + Math.floor(line.length / ROW_LETTERS), 0);

/** Each keystroke is an edit. */
function typed(control, { edit: method = "words", where }) {
  const fit = () => control.rows && (control.rows = Math.max(2, rowsOf(control.value)));
  let unsent = 0;
  control.oninput = async () => {
    fit();
    unsent += 1;
    await type(method, where, control.value);
    unsent -= 1;
    typedIn = control;
  };
  const update = ({ value }) => {
    if (!unsent && control !== typedIn && control.value !== value) control.value = value;
    fit();
  };
  return { control, update };
}

/** One edit, when the word is finished: half a name must not be put everywhere. A refused word stays, to be mended. */
function finished(control, send) {
  let value;
  control.onfocus = () => control.select();
  control.oninput = () => (control.dataset.unsent = "yes");
  control.onchange = async () => {
    if (!(await send(control.value)) && control.value.trim()) return;
    delete control.dataset.unsent;
    if (!control.value.trim()) control.value = value;
  };
  return (newest) => {
    value = newest;
    if (!control.dataset.unsent) control.value = value;
  };
}

function suggesting(control, options) {
  const list = make("datalist", { id: `list-${(ids += 1)}` }, ...options.map((value) => make("option", { value })));
  control.setAttribute("list", list.id);
  return list;
}

const optionsOf = (values, chosen) => values.map((value) => make("option", { value, selected: value === chosen }, value));

/** Builds its children anew only when `data` differs, so that a menu is not pulled from under a finger. */
function redrawing(parent, draw) {
  let drawn;
  return (data) => {
    if (drawn !== (drawn = JSON.stringify(data))) refill(parent, draw(data));
  };
}

function clueRow(where, { between, menus }, number) {
  const parts = menus.flatMap(({ value, options, free }, at) => {
    const send = (choice) => edit("clue", where, number, at, choice);
    const control = make(free ? "input" : "select", { ariaLabel: `Clue ${number + 1}, part ${at + 1}` });
    if (free) finished(control, send)(value);
    else {
      control.append(...optionsOf(options, value));
      control.onchange = async () => (await send(control.value)) || (control.value = value);
    }
    return [between[at] && make("span", {}, between[at]), control, free && suggesting(control, options)];
  });
  return make("div.clue", {}, ...parts, button("×", () => edit("remove_clue", where, number), { ariaLabel: `Remove clue ${number + 1}`, title: "Remove this clue" }));
}

/** The words of a clue that the text must say. One that is missing may be there in other words. */
function needRows(where, area, needs) {
  const said = needs.filter((need) => need.said).map(({ told, said }) => make("span.said", {}, `✓ ${told}${said.toLowerCase() === told.toLowerCase() ? "" : ` (“${said}”)`}`));
  const missing = needs.filter((need) => !need.said).map(({ part, told }) => {
    const meaning = make("input", { placeholder: "your words", ariaLabel: `Your words for ${told}` });
    meaning.onchange = telling(() => {
      if (!area.value.includes(meaning.value.trim())) throw new Error(`“${meaning.value}” is not in the text above. Copy the words just as they are there.`);
      return edit("words", where, area.value, part, meaning.value);
    });
    return make("div.missing", {}, make("span", {}, "Players must be told ", make("strong", {}, told), ". Write it in. Or did you say it another way?"), meaning, make("button", {}, "OK"));
  });
  return [...(said.length ? [make("p.aside", {}, "Players are told: ", ...said)] : []), ...missing];
}

const KINDS = {
  text: (field) => typed(make("textarea"), field),
  line(field) {
    const { control, update } = typed(make("input"), field);
    const extra = suggesting(control, []);
    const suggest = redrawing(extra, (options) => optionsOf(options));
    return { control, extra, update: (newest) => [update(newest), suggest(newest.options ?? [])] };
  },
  words(field) {
    const { control, update } = typed(make(field.one_line ? "input" : "textarea"), field);
    const extra = make("div.needs");
    const showNeeds = redrawing(extra, (needs) => needRows(field.where, control, needs));
    return { control, extra, update: (newest) => [update(newest), showNeeds(newest.needs)] };
  },
  name({ edit: method, where }) {
    const control = make("input", { enterKeyHint: "done" });
    const extra = make("ul.faults.remark");
    const remark = (message, made) => extra.replaceChildren(message ? faultItem({ message, warning: made }) : "");
    const show = finished(control, (name) => editWithRemark(remark, method, where, name));
    return { control, extra, update: ({ value }) => show(value) };
  },
  choice({ edit: method, where }) {
    const control = make("select", { onchange: () => edit(method, where, control.value) });
    const show = redrawing(control, ([value, options]) => optionsOf(options.includes(value) ? options : [value, ...options], value));
    return { control, update: ({ value, options }) => show([value, options]) };
  },
  language({ edit: method, where }) {
    const control = make("select", { onchange: () => edit(method, where, control.value) });
    const option = (value, chosen) => make("option", { value, selected: value === chosen }, nameOf(value, "en"));
    const show = redrawing(control, (chosen) => [...new Set([...writable, chosen])].map((code) => option(code, chosen)));
    return { control, update: ({ value }) => show(value) };
  },
  button: ({ label, edit: method, where }) => ({ control: button(label, () => edit(method, where, "")) }),
  picture(field) {
    const control = button("", () => openGallery(field));
    const update = (newest) => {
      field = newest;
      control.replaceChildren(field.dots.length ? picture(field.dots) : "", make("span", {}, field.value ? "Change" : "Choose one"));
    };
    return { control, update };
  },
  clues({ where, kinds }) {
    const control = make("div");
    const extra = make("select", { ariaLabel: "Add a clue" }, make("option", { value: "" }, "+ Add a clue…"), ...kinds.map(([value, words]) => make("option", { value }, words)));
    extra.onchange = () => {
      edit("add_clue", where, extra.value);
      extra.value = "";
    };
    const none = () => [make("p.about", {}, "None. This one is only for fun, so write whatever you like.")];
    const show = redrawing(control, (clues) => (clues.length ? clues.map((clue, at) => clueRow(where, clue, at)) : none()));
    return { control, extra, update: ({ clues }) => show(clues) };
  },
};
