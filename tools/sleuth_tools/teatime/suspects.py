"""Reads the traits and the suspects, writes their files, and holds the files against the portraits."""

from dataclasses import dataclass

from sleuth import paging
from sleuth.rules.teatime.game import SUSPECTS
from sleuth_tools.art import picture as art
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold, match, suggest
from sleuth_tools.source.numbers import number_advice
from sleuth_tools.teatime.case import Suspect
from sleuth_tools.teatime.model import NAME, PORTRAIT, Value
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.teatime.vocabulary import Vocabulary, kind_of

MAX_TRAITS = 16
MAX_VALUES = 16
NAME_LETTERS = 12
LABEL_LETTERS = 10
_OWN_KEYS = ("name", "full_name", "picture", "about", "shows")
_REPLY_KEYS = ("confession", "protest")  # a trait may have one of these names, and then keeps it


@dataclass(frozen=True)
class Trait:
    node: Node
    name: str
    line: str
    none: str
    heading: str
    in_portrait: bool


def read_names(root: Node, key: str, count: int) -> tuple[list[Node], list[str]]:
    """The tables of the suspects or of the witnesses, and their names."""
    nodes = root.tables(key, required=True, most=count)
    if 0 < len(nodes) < count:
        nodes[-1].fault(f"A case needs {count} {key}, and this one has {len(nodes)}.")
    names = [" ".join(node.text("name", longest=NAME_LETTERS).split()) for node in nodes]
    for number, (node, name) in enumerate(zip(nodes, names, strict=True)):
        if name and fold(name) in map(fold, names[:number]):
            node.fault(f"Two {key} are called {name}. Players must be able to tell them apart.", "name")
    return nodes, names


def read_suspects(root: Node, words: Vocabulary) -> list[Suspect]:
    traits = _read_traits(root)
    words.traits = [trait.name for trait in traits]
    words.headings = {fold(trait.name): trait.heading for trait in traits}
    nodes, words.suspects = read_names(root, "suspects", SUSPECTS)
    names = [words.learn(name) for name in words.suspects]
    suspects = []
    for node, name, spelt in zip(nodes, names, words.suspects, strict=True):
        node.only(*_OWN_KEYS, *_REPLY_KEYS, *words.traits)
        picture = node.picture("picture", art.PORTRAIT)
        texts = {trait: _texts(node, trait.name) for trait in traits}
        values = {fold(trait.name): tuple(map(words.learn, own)) for trait, own in texts.items()}
        values[NAME] = (name,)
        values[PORTRAIT] = tuple(map(words.learn, _shown(node, picture)))
        lines = "\n".join(_line(trait, own) for trait, own in texts.items())
        file = f"{lines}\n\n{node.text('about', '')}"
        labels = {fold(trait.name): _label(trait, own) for trait, own in texts.items()}
        suspects.append(Suspect(node, spelt, picture, values, file, labels, _reply(node, words)))
    for trait in traits:
        _check_kinds(trait, suspects, words)
        _check_labels(trait, suspects, words)
        if trait.in_portrait:
            _check_portraits(trait, suspects, words)
    return suspects


def _read_traits(root: Node) -> list[Trait]:
    table = root.table("traits", required=False)
    names = table.keys()
    if len(names) > MAX_TRAITS:
        table.fault(f"There are {len(names)} traits, and the limit is {MAX_TRAITS}.")
    traits = []
    for name in names[:MAX_TRAITS]:
        node = table.table(name)
        node.only("line", "none", "portrait", "label", "labels", "heading")
        if fold(name) in (*_OWN_KEYS, NAME, PORTRAIT):
            node.fault(f'A trait cannot be called "{name}": every suspect has that key already.')
            continue
        label = name.replace("_", " ").capitalize()
        line = node.text("line", f"{label}: {{{name}}}")
        heading = node.text("heading", f"{label}:" if len(label) < LABEL_LETTERS else "", LABEL_LETTERS)
        none = node.text("none", f"{label}: -")
        traits.append(Trait(node, name, line, none, " ".join(heading.split()), node.flag("portrait")))
    return traits


def _texts(node: Node, key: str) -> list[str]:
    items = node.items(key, required=True)
    if len(items) > MAX_VALUES:
        node.fault(f'"{key}" lists {len(items)} things, and the limit is {MAX_VALUES}.', key)
    return [" ".join(item.text().split()) for item in items[:MAX_VALUES]]


def _line(trait: Trait, values: list[str]) -> str:
    if not values:
        return trait.none
    slots = Slots()
    slots.offer(trait.name, ", ".join(values))
    line = slots.fill(trait.node, "line", trait.line)
    if fold(", ".join(values)) not in fold(line):
        trait.node.fault(f'"line" must show the value. Write {{{trait.name}}} in it.', "line", cosmetic=True)
    return line


def _label(trait: Trait, values: list[str]) -> str:
    """What stands under a face. The writer's own must fit; any other is cut."""
    node = trait.node
    briefer = node.table("labels", required=False)
    label = ",".join(briefer.text(value, value) for value in values) or "-"
    if values and node.has("label"):
        slots = Slots()
        slots.require(label, alias=trait.name)
        label = slots.fill(node, "label", node.text("label"))
    if len(label) > LABEL_LETTERS and (node.has("label") or node.has("labels")):
        message = f'The label "{label}" has {len(label)} letters, and only {LABEL_LETTERS} fit.'
        node.fault(message, "labels" if node.has("labels") else "label", cosmetic=True)
    return paging.shortened(" ".join(label.split()), LABEL_LETTERS)


def _reply(node: Node, words: Vocabulary) -> tuple[str, str] | None:
    keys = [key for key in _REPLY_KEYS if node.has(key) and not match(key, words.traits)]
    if len(keys) > 1:
        node.fault('A suspect has a "confession" or a "protest", not both.', keys[1], cosmetic=True)
    return (keys[0], node.text(keys[0])) if keys else None


def _shown(node: Node, picture: art.Picture | None) -> list[str]:
    """What a portrait shows, such as "hat", "horns", "long ears" and "feathers"."""
    things = list(picture.wears) if picture else []
    for kind, value in picture.traits.items() if picture else ():
        if value not in ("no", "none"):
            things.append(kind if value == "yes" else value if kind == "coat" else f"{value} {kind}")
    for thing in _texts(node, "shows") if node.has("shows") else ():
        if picture and picture.traits and fold(thing) not in map(fold, things):
            node.fault(f'This picture does not show "{thing}". "shows" is for your own pictures.', "shows")
        things.append(thing)
    return things


def _check_kinds(trait: Trait, suspects: list[Suspect], words: Vocabulary) -> None:
    """One height of "70 cm" among numbers would silently fail every comparison."""
    values = [(suspect, value) for suspect in suspects for value in suspect.traits[fold(trait.name)]]
    kinds = [kind_of(value) for _, value in values]
    for suspect, value in values:
        usual = max(kinds, key=kinds.count)
        if kind_of(value) != usual != "word":
            message = (
                f'{suspect.name}\'s {trait.name} is "{words.spell(value)}", but the others have a {usual}.'
            )
            advice = number_advice(words.spell(value)) if usual != "word" else ""
            suspect.node.fault(advice or message, trait.name)


def _check_labels(trait: Trait, suspects: list[Suspect], words: Vocabulary) -> None:
    values = [words.spell(value) for suspect in suspects for value in suspect.traits[fold(trait.name)]]
    briefer = trait.node.table("labels", required=False)
    for value in briefer.keys():  # noqa: SIM118 (a Node is not a dict)
        if not match(value, values):
            briefer.fault(
                f'No file shows "{value}".{suggest(value, dict.fromkeys(values))}', value, cosmetic=True
            )


def _check_portraits(trait: Trait, suspects: list[Suspect], words: Vocabulary) -> None:
    key = fold(trait.name)
    in_use = dict.fromkeys(value for suspect in suspects for value in suspect.traits[key])
    for suspect in suspects:
        for value in in_use if suspect.picture else ():
            in_file, in_picture = value in suspect.traits[key], _is_visible(suspect, key, value)
            if in_file != in_picture:
                says, silent = ("file", "portrait") if in_file else ("portrait", "file")
                message = f'{suspect.name}\'s {says} shows "{words.spell(value)}", but the {silent} does not.'
                suspect.node.fault(message, trait.name, cosmetic=True)


def _is_visible(suspect: Suspect, trait: str, value: Value) -> bool:
    own = {fold(kind): fold(word) for kind, word in suspect.picture.traits.items()} if suspect.picture else {}
    return value in suspect.traits[PORTRAIT] or own.get(trait) == value
