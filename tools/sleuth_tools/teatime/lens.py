"""Evidence that is looked at: close-ups hidden in a scene, one of which holds a part of the clue."""

from dataclasses import dataclass

from sleuth import paging
from sleuth_tools.art.picture import PORTRAIT, SCENE, Picture, split_list
from sleuth_tools.packs.story import picture_entry
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.catalog import ENGLISH
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.giveaways import giveaway
from sleuth_tools.teatime.notes import card_note
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.teatime.vocabulary import Vocabulary, kind_of, listed, value_of

COLUMNS, ROWS = 5, 2  # the lens stops once in each of these parts of the scene
START = (2, 0)
MOST_DECOYS = 3
LINE_LETTERS = paging.CAPTION[0]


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
    """`hidden` is the parts of the card's clue that only the picture gives. `secrets` are words for it."""

    ask: str
    clue: Spot
    decoys: list[Spot]
    hidden: list[str]
    words: str
    secrets: list[str]

    def entry(self, writer: PackWriter, scene: Picture | None) -> dict[str, object]:
        spots = [[s.x, s.y, picture_entry(writer, s.picture), s.says] for s in (self.clue, *self.decoys)]
        return {"scene": picture_entry(writer, scene), "ask": self.ask, "spots": spots, "words": self.words}

    def keep_secret(self, node: Node, key: str, filled: str = "") -> None:
        """Fault a text that names what the close-up shows, as written or with its slots `filled`.

        Of a translation only `filled` counts, since its slots are named in the source's language.
        """
        if not node.speech.translating:
            found = giveaway(f"{node.untranslated(key, '')} {filled}", self.secrets, node.speech)
        elif isinstance(filled, Wording) and filled.translated:
            found = giveaway(filled, self.secrets, node.speech)
        else:
            return
        if found:
            message = f'"{found}" gives away what the lens should find. Say only where to look.'
            node.fault(message, key, cosmetic=True, at=found)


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
        decoys.append(
            _read_spot(
                table, _line(table, "says", f"A joke, when the lens finds: {table.string('picture', '')}.")
            )
        )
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
    ask = _line(node, "ask", "Under the picture: what to look for, but not what will be found.")
    _, words = shown.read(node, "words", card_note(card, "What the lens finds, in words."))
    lens = Lens(ask, clue, decoys, hidden, words, _secrets(clue, hidden, slots.words) if hidden else [])
    lens.keep_secret(node, "ask", ask)
    for decoy in decoys:
        lens.keep_secret(decoy.node, "says", decoy.says)
    return lens


def _secrets(clue: Spot, hidden: list[str], words: Vocabulary) -> list[str]:
    """A translation has its own words for what the close-up shows, and its words for the hidden parts."""
    things = [thing for thing in clue.shows if kind_of(value_of(thing)) == "word"]
    note = "Never shown: words for what the lens finds, with commas. No text on the way there may use one."
    said = words.speech.say(f"{clue.node.context}.shows", ", ".join(things), note=note)
    if not words.speech.translating:
        return clue.shows
    parts = [words.say(part) for part in hidden if part in words.spellings.values()]
    names = [name for part in parts if part.translated for name in (part, *part.forms.values())]
    figures = [thing for thing in clue.shows if thing not in things]
    return [*(split_list(said) if said.translated else []), *names, *figures]


def _line(node: Node, key: str, note: str) -> Wording:
    line = node.text(key, longest=LINE_LETTERS, note=note)
    return Wording(" ".join(line.split()), line.source, line.translated)


def _read_spot(node: Node, says: str) -> Spot:
    x, y = 0, 0
    at = node.items("at", required=True)
    if len(at) == len(SCENE):
        x, y = (item.integer(None, 0, side - 1) for item, side in zip(at, SCENE, strict=True))
    elif node.has("at"):
        node.fault('"at" is a column and a row of the scene, as in [100, 36].', "at")
    picture = node.picture("picture", PORTRAIT)
    drawn = split_list(picture.headers.get("shows", "")) if picture else []
    stated = [item.untranslated() for item in node.items("shows")]
    if stated and node.document.root.string("language", ENGLISH) != ENGLISH:
        drawn = []  # the picture's own words are English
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
