"""Evidence that is looked at: close-ups hidden in a scene, one of which holds a part of the clue."""

import re
from dataclasses import dataclass

from sleuth import paging
from sleuth_tools.art.picture import PORTRAIT, SCENE, Picture, split_list
from sleuth_tools.packs.story import picture_entry
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.teatime.vocabulary import listed

COLUMNS, ROWS = 5, 2  # the lens stops once in each of these parts of the scene
START = (2, 0)
MOST_DECOYS = 3
LINE_LETTERS = paging.CAPTION[0]
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class Spot:
    """A place in the scene, the close-up that the lens shows there, and a decoy's joke."""

    node: Node
    x: int
    y: int
    picture: Picture | None
    shows: list[str]
    says: str

    @property
    def stop(self) -> tuple[int, int]:
        return self.x * COLUMNS // SCENE[0], self.y * ROWS // SCENE[1]


@dataclass(frozen=True)
class Lens:
    """`hidden` is the parts of the card's clue that only the picture gives."""

    ask: str
    clue: Spot
    decoys: list[Spot]
    hidden: list[str]
    words: str

    def entry(self, writer: PackWriter, scene: Picture | None) -> dict[str, object]:
        spots = [[s.x, s.y, picture_entry(writer, s.picture), s.says] for s in (self.clue, *self.decoys)]
        return {"scene": picture_entry(writer, scene), "ask": self.ask, "spots": spots, "words": self.words}

    def keep_secret(self, node: Node, key: str, filled: str = "") -> None:
        """Fault a text that names what the close-up shows, as written or with its slots `filled`."""
        text = f"{node.text(key, '')} {filled}"
        for thing in self.clue.shows if self.hidden else ():
            if found := re.search(rf"(?<![\w:])(?:{_spellings(thing)})(?!\w|:\d)", text, re.IGNORECASE):
                message = f'"{found[0]}" gives away what the lens should find. Say only where to look.'
                node.fault(message, key, cosmetic=True, at=found[0])
                return


def read_lens(card: Node, slots: Slots) -> Lens | None:
    """The card's lens, if it has one. `slots` are those of its clues."""
    node = card.table("lens", required=False)
    if node.absent:
        return None
    node.only("ask", "at", "picture", "shows", "words", "decoys")
    clue = _read_spot(node, "")
    decoys = []
    for table in node.tables("decoys", most=MOST_DECOYS):
        table.only("at", "picture", "shows", "says")
        decoys.append(_read_spot(table, _line(table, "says")))
    _check_places(clue, decoys)
    hidden = _parts_shown(clue, slots)
    if slots.parts and clue.picture and not hidden and not slots.broken:
        node.fault(_unrelated(clue, slots), "picture", cosmetic=True)
    for decoy in decoys:
        for part in set(hidden) & set(_parts_shown(decoy, slots)):
            decoy.node.fault(
                f'This decoy shows "{part}" too, so it would be right.', "picture", cosmetic=True
            )
    shown = slots.without([part for part in slots.parts if part not in hidden])
    lens = Lens(_line(node, "ask"), clue, decoys, hidden, shown.fill(node, "words", node.text("words")))
    lens.keep_secret(node, "ask")
    for decoy in decoys:
        lens.keep_secret(decoy.node, "says")
    return lens


def _line(node: Node, key: str) -> str:
    return " ".join(node.text(key, longest=LINE_LETTERS).split())


def _read_spot(node: Node, says: str) -> Spot:
    x, y = 0, 0
    at = node.items("at", required=True)
    if len(at) == len(SCENE):
        x, y = (item.integer(None, 0, side - 1) for item, side in zip(at, SCENE, strict=True))
    elif node.has("at"):
        node.fault('"at" is a column and a row of the scene, as in [100, 36].', "at")
    picture = node.picture("picture", PORTRAIT)
    drawn = split_list(picture.headers.get("shows", "")) if picture else []
    stated = node.texts("shows", [])
    if drawn and stated:
        message = (
            f'This picture says itself what it shows: {listed(drawn)}. "shows" is for your own pictures.'
        )
        node.fault(message, "shows", cosmetic=True)
    return Spot(node, x, y, picture, drawn or stated, says)


def _check_places(clue: Spot, decoys: list[Spot]) -> None:
    if clue.stop == START:
        message = "The lens starts here, so there would be nothing to find. Move this down or to one side."
        clue.node.fault(message, "at", cosmetic=True)
    taken = {clue.stop: clue}
    for decoy in decoys:
        other = taken.setdefault(decoy.stop, decoy)
        if other is not decoy:
            message = f"The lens cannot tell this from the spot at [{other.x}, {other.y}]. Move them apart."
            decoy.node.fault(message, "at", cosmetic=True)


def _parts_shown(spot: Spot, slots: Slots) -> list[str]:
    return [part for part in slots.parts if _stem(part) in map(_stem, spot.shows)]


def _unrelated(clue: Spot, slots: Slots) -> str:
    about = listed(f'"{part}"' for part in dict.fromkeys(slots.parts))
    if not clue.shows:
        return f'Say what this close-up shows, as in shows = "{slots.parts[-1]}". The clue is about {about}.'
    return f'This close-up shows "{clue.shows[0]}", but the clue is about {about}. Change one of them.'


def _stem(word: str) -> str:
    """A picture of one bun shows what "eats buns" is about."""
    return fold(word).removesuffix("s")


def _spellings(thing: str) -> str:
    """A pattern for a thing: one or many, a small number in letters, a full hour without its minutes."""
    number = thing.removesuffix(":00")
    if not number.isdecimal():
        return re.escape(thing.removesuffix("s")) + "s?"
    ways = [number, *(word for value, word in enumerate(_NUMBERS) if str(value) == number)]
    either = "|".join(ways)
    return rf"{number}(?:[a-z]{{1,2}})?|{either}" if number == thing else rf"{thing}|(?:{either}) o'clock"
