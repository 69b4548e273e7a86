"""Puts what players read and see into the pack. None of it is logic, so saves outlive a rewording."""

from collections.abc import Mapping

from sleuth import paging
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import ICON, PLACE, PORTRAIT, SCENE, Picture, PictureError
from sleuth_tools.art.tunes import parse_tune
from sleuth_tools.expedition.mentions import mention, place_phrases
from sleuth_tools.packs.story import (
    HEADING_LETTERS,
    HEADING_LETTERS_BESIDE,
    Page,
    pages,
    picture_entry,
    picture_words,
)
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold
from sleuth_tools.source.speech import Speech
from sleuth_tools.source.stock import stock
from sleuth_tools.source.wording import Wording

NAME_LETTERS = 14
LABEL_LETTERS = 16
TITLE_LETTERS = 18
CHOICE_LETTERS = 19
SENTENCE_LETTERS = 38
STORY_KEYS = ("text", "picture", "heading", "sound")
PLACE_WORDS = ("name", "mention", "where")
NO_GIVEAWAY = "Let no gender or plural give the answer away."
_TASK_SHOWN = 20
_MOST_PARTS = 20


class Words:
    """Reads the wording of each table into `writer`, in the order in which a translator should meet it.

    `notes` has more to tell a translator of some cards, by their lines in the source.
    """

    def __init__(
        self, writer: PackWriter, fill_pages: bool = False, notes: Mapping[int, str] | None = None
    ) -> None:
        self.writer = writer
        self.fill_pages = fill_pages
        self._notes = notes or {}
        self._seen: dict[str, str] = {}
        self._sides: list[tuple[Wording, Wording]] = []
        self._things: list[str] = []

    def add_head(self, root: Node) -> None:
        action = root.table("action")
        name = action.text("name", longest=LABEL_LETTERS, note="The row that the star dice pays for.")
        about = {"picture": self._picture(root, "picture", SCENE), "tutorial": int(root.flag("tutorial"))}
        self.writer.add_json("about", about | {"action": name})
        text = action.text("text", note="What that row is for.")
        self.writer.add_json("action", pages(self.writer, text, heading=name))

    def add_cards(self, nodes: list[Node]) -> None:
        titles, labels = [], []
        for index, node in enumerate(nodes):
            titles.append(node.text("title", longest=TITLE_LETTERS, note="Names the card in the journal."))
            default, note = None if node.has("point") else "", "The row that players pick to read this card."
            labels.append(node.text("label", default, LABEL_LETTERS, note=note))
            self.writer.add_json(f"c{index}", self._story(node, titles[index]))
            if node.has("teach"):
                text = node.text("teach", note="A lesson in the rules, after the card.")
                lesson = paging.paginate(text, paging.HEADED)
                self.writer.add_json(f"l{index}", [("", "", text, []) for text in lesson])
            if node.has("ask") or node.has("choice"):
                self.writer.add_json(f"q{index}", _question(node))
        self.writer.add_json("titles", titles)
        self.writer.add_json("labels", labels)

    def add_scenes(self, nodes: list[Node], clues: list[list[int]]) -> None:
        """What makes a question a scene: a face for each choice, and the cards that the answer rests on."""
        for index, (node, cards) in enumerate(zip(nodes, clues, strict=True)):
            faces = [
                self._described(choice, choice.picture("picture", PORTRAIT, default=""))
                for choice in node.tables("choice")
            ]
            if cards or any(faces):
                self.writer.add_json(f"f{index}", [faces, cards])

    def add_places(self, nodes: list[Node]) -> None:
        sides = []
        thumbnails = []
        for node in nodes:
            name = node.text("name", longest=NAME_LETTERS, note="A place on the map.")
            phrases = place_phrases(node, name)
            other = node.table("back", required=False)
            renamed = other.text("name", name, NAME_LETTERS, note=f'What "{name.source}" turns into.')
            own_words = any(map(other.has, PLACE_WORDS))
            self._sides += [phrases, place_phrases(other, renamed) if own_words else phrases]
            front, back = self._side(node, name), self._side(other, renamed)
            sides.append([front, [own or shared for own, shared in zip(back, front, strict=True)]])
            small = self._thumbnail(node)
            thumbnails += [small, self._thumbnail(other) or small]
        self.writer.add_json("places", sides)
        self.writer.add_json("thumbnails", thumbnails)

    def add_things(self, nodes: list[Node]) -> None:
        things = []
        for index, node in enumerate(nodes):
            carried = fold(node.name) == "item"
            note = "A thing to carry." if carried else "Someone or something that stands in a place."
            name = node.text("name", longest=NAME_LETTERS, note=note)
            self._things.append(mention(node, name) if carried else name)
            things.append([name, self._picture(node, "icon", ICON)])
            if node.has("text"):
                icon = node.picture("icon", ICON, default="")
                text = node.text("text", note=f'Read on looking at "{name.source}".')
                self.writer.add_json(f"t{index}", pages(self.writer, text, icon, name))
        self.writer.add_json("things", things)

    def add_mentions(self) -> None:
        """It follows the places and the things."""
        self.writer.add_json("mentions", [*zip(*self._sides, strict=True), self._things])

    def add_tallies(self, tasks: list[Node], counters: list[Node]) -> None:
        note, room = "A task for the team.", f"of which a place's screen shows {_TASK_SHOWN}"
        texts = [node.text("text", longest=SENTENCE_LETTERS, room=room, note=note) for node in tasks]
        self.writer.add_json("tasks", texts)
        names = [node.text("name", "", NAME_LETTERS, note="Stands before a number.") for node in counters]
        self.writer.add_json("counters", names)

    def add_endings(self, nodes: list[Node]) -> None:
        titles = []
        for index, node in enumerate(nodes):
            titles.append(node.text("title", longest=TITLE_LETTERS, note="Names an ending."))
            self.writer.add_json(f"e{index}", self._story(node, titles[index]))
        self.writer.add_json("endings", titles)

    def add_hints(self, nodes: list[Node]) -> None:
        for index, node in enumerate(nodes):
            text = node.text("text", note="A hint. It must tell no more than the source does.")
            self.writer.add_json(f"h{index}", pages(self.writer, text))

    def add_seen(self) -> None:
        """The portraits in words, for a screen reader. It comes last, when all have been read."""
        self.writer.add_json("seen", self._seen)

    def _described(self, node: Node, picture: Picture | None) -> str:
        """Store a picture, noting what it shows if it is a portrait, and give its entry."""
        entry = picture_entry(self.writer, picture)
        if picture and picture.size == PORTRAIT and entry not in self._seen:
            words = picture_words(node.string("picture", ""))
            self._seen[entry] = ", ".join(_pictured(node.speech, word) for word in words)
        return entry

    def _side(self, node: Node, name: str) -> list[str]:
        return [name, self._picture(node, "picture", PLACE), self._picture(node, "icon", ICON)]

    def _thumbnail(self, node: Node) -> str:
        picture = node.picture("picture", PLACE, default="")
        return picture_entry(self.writer, picture and _halved(picture))

    def _picture(self, node: Node, key: str, size: tuple[int, int]) -> str:
        return picture_entry(self.writer, node.picture(key, size, default=""))

    def _story(self, node: Node, title: str) -> list[Page]:
        note = self._notes.get(node.line, "")
        story = self._part(node, title, note)
        for part in node.tables("more", most=_MOST_PARTS):
            part.only(*STORY_KEYS)
            story += self._part(part, title, note)
        return story

    def _part(self, node: Node, title: str, note: str) -> list[Page]:
        picture = _story_picture(node)
        self._described(node, picture)
        beside = picture is not None and picture.width <= PORTRAIT[0]
        scene = picture is not None and not beside
        shown = f"The picture is {node.string('picture')}." if picture else ""
        heading = node.text(
            "heading",
            "",
            HEADING_LETTERS_BESIDE if beside else HEADING_LETTERS,
            room=f"of which {paging.CAPTION[0]} fit under the picture" if scene else "",
            note=(f"A caption. {shown} {note}" if scene else f"Heads the page. {shown}").strip(),
        )
        voice = parse_tune(picture.headers["voice"]) if picture and picture.headers.get("voice") else []
        optional = node.string("picture", "") and not beside  # a picture that is not found may be a scene
        text: str = node.text("text", "" if optional else None, note=f"{shown} {note}".strip())
        rest = ""
        if self.fill_pages:
            text, _, rest = text.partition("\n\n")
        first = pages(self.writer, text, picture, heading or title, node.tune("sound") or voice)
        return first + pages(self.writer, rest)


def _question(node: Node) -> list[object]:
    """A second line would cover the top of the choices' faces, so a translation may not add one."""
    choices = node.tables("choice")
    one_line = any(it.has("picture") for it in choices) and len(node.string("ask", "")) <= paging.COLUMNS
    longest = paging.COLUMNS if one_line else SENTENCE_LETTERS
    ask = node.text("ask", longest=longest, note=f"A question. {NO_GIVEAWAY}")
    note = f'An answer to "{ask.source}"'
    return [ask, [choice.text("text", longest=CHOICE_LETTERS, note=note) for choice in choices]]


def _pictured(speech: Speech, word: str) -> str:
    """The shipped portraits have English names, whatever language a case is written in."""
    if not speech.translating and (key := f"portraits.{word}") in stock():
        return speech.stock(key)
    note = "What a screen reader calls a portrait, or something that it wears."
    return speech.say("picture", word, note=note)


def _halved(picture: Picture) -> Picture:
    """Where four dots are half lit, they go against their surroundings: so thin lines stay, lit or dark."""

    def lit(x: int, y: int, margin: int) -> int:
        rows = picture.pixels[max(0, y - margin) : y + 2 + margin]
        return sum(sum(row[max(0, x - margin) : x + 2 + margin]) for row in rows)

    return Picture.from_rows(
        [lit(x, y, 0) + (lit(x, y, 1) <= 8) > 2 for x in range(0, picture.width, 2)]
        for y in range(0, picture.height, 2)
    )


def _story_picture(node: Node) -> Picture | None:
    """The name decides which of three sizes it is. A PNG is a portrait unless "scene:" says not."""
    name = node.string("picture", "")
    kind, colon, rest = name.partition(":")
    sizes = {"portrait": PORTRAIT, "scene": SCENE, "icon": ICON}
    if colon and fold(kind) in sizes:
        name, sizes = rest.strip(), {kind: sizes[fold(kind)]}
    if not name or node.document.full:
        return None
    errors = []
    for size in sizes.values():
        try:
            return find_picture(name, node.document.path.parent, size)
        except PictureError as error:
            errors.append(str(error))
    node.fault(
        next((error for error in errors if "did you mean" in error.lower()), errors[0]), "picture", True
    )
    return None
