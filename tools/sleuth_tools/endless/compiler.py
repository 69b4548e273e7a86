"""Turns an Endless source into the pack that the console makes cases from. See docs/endless.md.

Generator 1 is not translated: its sentences are put together as only English allows.
"""

from dataclasses import dataclass
from typing import Any

from sleuth import paging
from sleuth.rules.endless import recipes
from sleuth.rules.endless.numbers import GENERATOR
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, SCENE, PictureError
from sleuth_tools.art.tunes import parse_tune
from sleuth_tools.endless.town.compiler import add_town
from sleuth_tools.endless.town.parts import Town
from sleuth_tools.endless.wordings import ANYWHERE, exactly, wording, wordings
from sleuth_tools.packs.story import picture_entry
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Document, Node
from sleuth_tools.teatime.compiler import FILE_SHAPE

NAME_LETTERS = 11
MOST_GOSSIPS = 4
PASTIMES = 22  # two for each card
_LARGEST_NUMBER = "99"

_TRAIT_FORMS = {"is": recipes.IS, "not": recipes.NOT, "group": recipes.GROUP}
_NUMBER_FORMS = {"over": recipes.OVER, "under": recipes.UNDER}
_ALIBI = ("who1", "from1", "to1", "who2", "from2", "to2")
# The other forms: their number, and the slots that a wording must use.
_OTHER_FORMS = {
    "named": (recipes.NAMED, ("who1",)),
    "wrong": (recipes.WRONG, ("does", "keeper")),
    "runner": (recipes.RUNNER, ("who1", "errand")),
    "errand": (recipes.ERRAND, ("errand",)),
    "signal": (recipes.SIGNAL, ("signal", "after", "keeper")),
    "clock": (recipes.CLOCK, ("signal", "signal_hour")),
    "alibi": (recipes.ALIBI, _ALIBI),
    "together": (recipes.TOGETHER, ("who1", "who2")),
}
# The lists at the top of the file: the slots that each item must use, and how many there must be.
_LISTS = {
    "ask": ((), 1),
    "ask_hour": (("hour",), 1),
    "ask_when": ((), 1),
    "leads": (("keeper",), MOST_GOSSIPS),
    "corrections": (("mistaken",), 1),
}
_PHRASES = {"errands": 1, "signals": 1, "pastimes": PASTIMES}
_KEYS = ("generator", "heading", "and", "after", "left", "places", "clues", "traits", "crimes", "characters")


@dataclass(frozen=True)
class Book:
    """The writer holds all that was compiled. Proofs and samples read it back as the console does."""

    writer: PackWriter
    town: Town | None = None  # generator 2's source, where there is one


def compile_case(document: Document, writer: PackWriter) -> Book:
    root = document.root
    root.only(*_KEYS, *_LISTS, *_PHRASES)
    writer.add_logic({"generator": root.integer("generator", GENERATOR, GENERATOR)})
    for key, (needs, fewest) in _LISTS.items():
        writer.add_json(key, wordings(root, key, needs, fewest=fewest))
    for key, fewest in _PHRASES.items():
        writer.add_json(key, wordings(root, key, may=(), fewest=fewest))
    writer.add_json("places", [item.untranslated() for item in exactly(root, "places", recipes.PLACES)])
    _write_forms(root.table("clues"), writer)
    kinds = [item.table() for item in exactly(root, "traits", recipes.WORD_KINDS + recipes.NUMBER_KINDS)]
    for number, kind in enumerate(kinds):
        writer.add_json(f"kind{number}", _kind(kind, number, writer))
    for number, crime in enumerate(exactly(root, "crimes", recipes.CRIMES)):
        writer.add_json(f"crime{number}", _crime(crime.table(), writer))
    worn = [item.string() for item in exactly(kinds[recipes.WORN], "worn", recipes.VALUES)] if kinds else []
    names: list[str] = []
    seen = {}  # each portrait in words, for a screen reader
    for number, character in enumerate(exactly(root, "characters", recipes.CHARACTERS)):
        _write_character(character.table(), names, worn, writer)
        animal = character.table().string("picture")
        for look, words in enumerate([animal, *(f"{animal}, {thing}" for thing in worn)]):
            seen[f"c{number}.{look}"] = words
    writer.add_json("seen", seen)
    town = {
        "names": names,
        "heading": wording(root, "heading", ("number",), ()),
        "and": f" {root.untranslated('and')} ",
        "after": [item.untranslated() for item in exactly(root, "after", 2)],
        "left": wording(root, "left", ("culprit",)),
    }
    writer.add_json("town", town)
    return Book(writer, add_town(document, writer))


def _write_forms(clues: Node, writer: PackWriter) -> None:
    forms = {name: (form, ("does",)) for name, form in (_TRAIT_FORMS | _NUMBER_FORMS).items()} | _OTHER_FORMS
    clues.only(*forms)
    for name, (form, needs) in forms.items():
        node = clues.table(name)
        may = (*ANYWHERE, "pastime1", "pastime2")
        clears = form not in (recipes.WRONG, recipes.RUNNER, recipes.SIGNAL, recipes.CLOCK)
        table: dict[str, Any] = {
            "explains": wording(node, "explains", ("cleared",) if clears else (), (*may, *needs, "hour"))
        }
        if clears:
            table["hint"] = wording(node, "hint", may=(*ANYWHERE, *{"does", "errand"} & {*needs}))
        if form > recipes.UNDER and form != recipes.CLOCK:
            table["says"] = wordings(node, "says", needs, may, fewest=3)
        if form in (recipes.NAMED, recipes.CLOCK):
            table |= {"evidence": _evidence(node, writer), "shows": wordings(node, "shows", needs, may)}
        node.only(*table, *(["picture"] if "evidence" in table else []))
        writer.add_json(f"form{form}", table)


def _kind(node: Node, number: int, writer: PackWriter) -> dict[str, Any]:
    table: dict[str, Any] = {
        "line": wording(node, "line", ("value",), ()),
        "evidence": _evidence(node, writer),
    }
    keys = ["line", "evidence", "picture"]
    counted = number >= recipes.WORD_KINDS
    if not counted:
        table["values"] = [item.untranslated() for item in exactly(node, "values", recipes.VALUES)]
        keys += ["values", "worn"] if number == recipes.WORN else ["values"]
        if len(set(table["values"])) < len(table["values"]):
            node.fault("Two of these values are the same, so a clue could not tell them apart.", "values")
    for value in table.get("values", [_LARGEST_NUMBER]):
        line = table["line"].replace("{value}", value)
        if len(line) > FILE_SHAPE[0]:
            node.fault(f'"{line}" has {len(line)} letters, and a file has room for {FILE_SHAPE[0]}.', "line")
    for name, form in (_NUMBER_FORMS if counted else _TRAIT_FORMS).items():
        clue = node.table(name)
        table[f"does{form}"] = wording(clue, "does", ("value",), ())
        table[f"says{form}"] = wordings(clue, "says", ("value",), fewest=2)
        shown = form not in (recipes.NOT, recipes.GROUP)
        if shown:
            table[f"shows{form}"] = wordings(clue, "shows", ("value",))
        clue.only("does", "says", *(["shows"] if shown else []))
        keys.append(name)
    node.only(*keys)
    return table


def _crime(node: Node, writer: PackWriter) -> dict[str, Any]:
    node.only("title", "picture", "thief", "story", "gossip", "endings")
    endings = node.tables("endings", required=True)
    if node.has("endings") and not endings:
        node.fault("A crime needs an ending.", "endings")
    for ending in endings:
        ending.only("motive", "amends")
    return {
        "title": node.untranslated("title", longest=paging.CAPTION[0]),
        "picture": _scene(node, writer),
        "thief": node.untranslated("thief"),
        "story": wording(node, "story", ("place",)),
        "gossip": wordings(node, "gossip", fewest=MOST_GOSSIPS),
        "endings": [[wording(each, "motive"), wording(each, "amends", ("culprit",))] for each in endings],
    }


def _write_character(node: Node, names: list[str], worn: list[str], writer: PackWriter) -> None:
    """Entry "c3" holds character 3's portraits: as a witness, and then wearing each thing."""
    node.only("name", "picture", "about", "hello", "goodbye", "oops")
    number, name = len(names), node.untranslated("name", longest=NAME_LETTERS)
    if name in names:
        node.fault(f"Two characters are called {name}.", "name")
    names.append(name)
    plain = node.picture("picture", PORTRAIT)
    if plain:
        folder, animal = node.document.path.parent, node.string("picture")
        try:
            looks = [plain, *(find_picture(f"{animal} + {thing}", folder, PORTRAIT) for thing in worn)]
            writer.add(f"c{number}", b"".join(look.encode() for look in looks))
        except PictureError as error:
            node.fault(str(error), "picture")
    voice = plain.headers.get("voice") if plain else None
    table = {
        "voice": parse_tune(voice) if voice else [],
        "hello": wordings(node, "hello"),
        "goodbye": wordings(node, "goodbye"),
        "oops": wording(node, "oops"),
        "about": paging.paginate(node.untranslated("about"), FILE_SHAPE),
    }
    writer.add_json(f"character{number}", table)


def _evidence(node: Node, writer: PackWriter) -> list[str]:
    return [node.untranslated("evidence", longest=paging.CAPTION[0]), _scene(node, writer)]


def _scene(node: Node, writer: PackWriter) -> str:
    return picture_entry(writer, node.picture("picture", SCENE))
