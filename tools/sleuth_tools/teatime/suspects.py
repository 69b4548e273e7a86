"""Reads the traits and the suspects, writes their files, and holds the files against the portraits."""

from dataclasses import dataclass

from sleuth import paging
from sleuth.rules.teatime.game import SUSPECTS
from sleuth_tools.art import picture as art
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold, match, suggest
from sleuth_tools.source.numbers import number_advice
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.case import Suspect
from sleuth_tools.teatime.model import NAME, PORTRAIT, Value
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.teatime.vocabulary import Vocabulary, check_distinct, kind_of

MAX_TRAITS = 16
MAX_VALUES = 16
NAME_LETTERS = 12
LABEL_LETTERS = 10
_OWN_KEYS = ("name", "full_name", "picture", "about", "shows")
_FILE_ROOM = "pages of 15, 15 and 21 letters"
_REPLY_KEYS = ("confession", "protest")  # a trait may have one of these names, and then keeps it


@dataclass(frozen=True)
class Trait:
    """`line` and `none` are the writer's own, or "" for the stock ones."""

    node: Node
    name: str
    line: str
    none: str
    in_portrait: bool


def read_names(root: Node, key: str, count: int) -> tuple[list[Node], list[Wording]]:
    """The tables of the suspects or of the witnesses, and their names in the language."""
    nodes = root.tables(key, required=True, most=count)
    if 0 < len(nodes) < count:
        nodes[-1].fault(f"A case needs {count} {key}, and this one has {len(nodes)}.")
    names = [node.term("name", "name", NAME_LETTERS, note=_name_note(node, key)) for node in nodes]
    for number, (node, name) in enumerate(zip(nodes, names, strict=True)):
        if name and fold(name.source) in (fold(other.source) for other in names[:number]):
            node.fault(f"Two {key} are called {name}. Players must be able to tell them apart.", "name")
    return nodes, names


def _name_note(node: Node, role: str) -> str:
    return f"One of the {role}. Portrait: {node.string('picture', '')}."


def read_suspects(root: Node, words: Vocabulary) -> list[Suspect]:
    nodes, said = read_names(root, "suspects", SUSPECTS)
    words.suspects = [name.source for name in said]
    words.names |= {fold(name.source): name for name in said}
    traits = _read_traits(root, words)
    words.traits = [trait.name for trait in traits]
    names = [words.learn(name) for name in words.suspects]
    suspects = []
    for node, name, spelt in zip(nodes, names, said, strict=True):
        node.only(*_OWN_KEYS, *_REPLY_KEYS, *words.traits)
        picture = node.picture("picture", art.PORTRAIT)
        texts = {trait: _texts(node, trait.name) for trait in traits}
        values = {fold(trait.name): tuple(map(words.learn, own)) for trait, own in texts.items()}
        values[NAME] = (name,)
        values[PORTRAIT] = tuple(map(words.learn, _shown(node, picture)))
        lines = "\n".join(_line(trait, own, spelt, words) for trait, own in texts.items())
        about = node.text("about", "", room=_FILE_ROOM, note=f"A page of colour in {spelt.source}'s file.")
        file = f"{lines}\n\n{about}"
        labels = {fold(trait.name): _label(trait, own, spelt, words) for trait, own in texts.items()}
        suspects.append(Suspect(node, spelt, picture, values, file, labels, _reply(node, words)))
    for trait in traits:
        _check_kinds(trait, suspects, words)
        _check_labels(trait, suspects, words)
        _check_translation(trait, suspects, words)
        if trait.in_portrait:
            _check_portraits(trait, suspects, words)
    return suspects


def _read_traits(root: Node, words: Vocabulary) -> list[Trait]:
    table = root.table("traits", required=False)
    names = table.keys()
    if len(names) > MAX_TRAITS:
        table.fault(f"There are {len(names)} traits, and the limit is {MAX_TRAITS}.")
    traits = []
    for name in names[:MAX_TRAITS]:
        node = table.table(name)
        node.only("line", "none", "portrait", "label", "labels")
        if fold(name) in (*_OWN_KEYS, NAME, PORTRAIT):
            node.fault(f'A trait cannot be called "{name}": every suspect has that key already.')
            continue
        note = f'In a file, for a suspect whose "{name}" is an empty list.'
        none = node.text("none", "", room=_FILE_ROOM, note=note)
        traits.append(Trait(node, name, node.untranslated("line", ""), none, node.flag("portrait")))
    return traits


def _title(trait: str, words: Vocabulary) -> str:
    return words.say(trait, "A trait in the suspects' files.").replace("_", " ").capitalize()


def _texts(node: Node, key: str) -> list[str]:
    items = node.items(key, required=True)
    if len(items) > MAX_VALUES:
        node.fault(f'"{key}" lists {len(items)} things, and the limit is {MAX_VALUES}.', key)
    return [" ".join(item.untranslated().split()) for item in items[:MAX_VALUES]]


def _line(trait: Trait, values: list[str], name: Wording, words: Vocabulary) -> str:
    note = f'A "{trait.name}" in a file. Under a face {LABEL_LETTERS} letters fit: [label=...] is briefer.'
    shown = words.speech.listed([words.say(value, note) for value in values], "comma")
    if not (trait.line if values else trait.none):
        return words.speech.stock("teatime.line", name=_title(trait.name, words), value=shown or "-")
    if not values:
        return trait.none
    slots = Slots(words=words)
    slots.offer_list(trait.name, values)
    slots.offer("name", name.source)
    note = "A line of every suspect's file. {name?f=a|o} agrees with the suspect."
    _, line = slots.read(trait.node, "line", note, "15 letters in a file's first two lines, then 21")
    if not line.translated and fold(shown) not in fold(line):
        trait.node.fault(f'"line" must show the value. Write {{{trait.name}}} in it.', "line", cosmetic=True)
    return line


def _label(trait: Trait, values: list[str], name: Wording, words: Vocabulary) -> str:
    """What stands under a face. The writer's own must fit, and a translator's; any other is cut."""
    node, room = trait.node, f"{LABEL_LETTERS} letters"
    briefer = node.table("labels", required=False)
    briefs = [_brief(trait, briefer, value, words) for value in values]
    label: str = briefs[0] if len(briefs) == 1 else ",".join(briefs) or "-"
    if values and node.has("label"):
        source = ",".join(briefer.untranslated(value, value) for value in values)
        slots = Slots(words=words, printed={source: label})
        slots.require(source, alias=trait.name)
        slots.offer("name", name.source)
        _, label = slots.read(node, "label", "Under each face, when a clue is about this trait.", room)
    if len(label) > LABEL_LETTERS:
        _blame_label(node, label, [brief for brief in briefs if brief.translated])
    return paging.shortened(" ".join(label.split()), LABEL_LETTERS)


def _blame_label(trait: Node, label: str, translated: list[Wording]) -> None:
    longest = max(translated, key=len, default=Wording(""))
    shown = longest if len(longest) > LABEL_LETTERS else label
    message = f'The label "{shown}" has {len(shown)} letters, and only {LABEL_LETTERS} fit.'
    written = trait.has("label") or trait.has("labels")
    if isinstance(label, Wording) and label.translated and trait.has("label") and shown is label:
        trait.fault(message, "label", cosmetic=True)
    elif longest and (written or shown is longest):
        longest.fault(f"{message} A value may have a briefer one: [label=...]")
    elif written:
        trait.fault(message, "labels" if trait.has("labels") else "label", cosmetic=True)


def _brief(trait: Trait, briefer: Node, value: str, words: Vocabulary) -> Wording:
    if briefer.has(value):
        note = f'Under the face of a suspect whose "{trait.name}" is {value}.'
        return briefer.text(value, value, room=f"{LABEL_LETTERS} letters", note=note)
    said = words.say(value)
    if "label" not in said.forms:
        return said
    return Wording(said.forms["label"], value, True, said.tags, said.forms, said.fault)


def _reply(node: Node, words: Vocabulary) -> tuple[str, str] | None:
    keys = [key for key in _REPLY_KEYS if node.has(key) and not match(key, words.traits)]
    if len(keys) > 1:
        node.fault('A suspect has a "confession" or a "protest", not both.', keys[1], cosmetic=True)
    return (keys[0], node.untranslated(keys[0])) if keys else None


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


def _check_translation(trait: Trait, suspects: list[Suspect], words: Vocabulary) -> None:
    """Two values that read alike would hide what a clue tells apart."""
    key = fold(trait.name)
    briefer = trait.node.table("labels", required=False)
    values = dict.fromkeys(words.spell(value) for suspect in suspects for value in suspect.traits[key])
    check_distinct({value: words.say(value) for value in values})
    check_distinct({value: _brief(trait, briefer, value, words) for value in values})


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
