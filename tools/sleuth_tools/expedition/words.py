"""Puts what players read and see into the pack. None of it is logic, so saves outlive a rewording."""

from sleuth import paging
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import ICON, PLACE, PORTRAIT, SCENE, Picture, PictureError
from sleuth_tools.art.tunes import parse_tune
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

NAME_LETTERS = 14
LABEL_LETTERS = 16
TITLE_LETTERS = 18
CHOICE_LETTERS = 19
SENTENCE_LETTERS = 38
STORY_KEYS = ("text", "picture", "heading", "sound")
_MOST_PARTS = 20


class Words:
    """Reads the wording of each table into `writer`."""

    def __init__(self, writer: PackWriter, fill_pages: bool = False) -> None:
        self.writer = writer
        self.fill_pages = fill_pages
        self._seen: dict[str, str] = {}

    def add_head(self, root: Node) -> None:
        action = root.table("action")
        name = action.text("name", longest=LABEL_LETTERS)
        about = {"picture": self._picture(root, "picture", SCENE), "tutorial": int(root.flag("tutorial"))}
        self.writer.add_json("about", about | {"action": name})
        self.writer.add_json("action", pages(self.writer, action.text("text"), heading=name))

    def add_cards(self, nodes: list[Node]) -> None:
        titles = [node.text("title", longest=TITLE_LETTERS) for node in nodes]
        self.writer.add_json("titles", titles)
        labels = [node.text("label", None if node.has("point") else "", LABEL_LETTERS) for node in nodes]
        self.writer.add_json("labels", labels)
        for index, (node, title) in enumerate(zip(nodes, titles, strict=True)):
            self.writer.add_json(f"c{index}", self._story(node, title))
            if node.has("teach"):
                lesson = paging.paginate(node.text("teach"), paging.HEADED)
                self.writer.add_json(f"l{index}", [("", "", text, []) for text in lesson])
            if node.has("ask") or node.has("choice"):
                choices = [choice.text("text", longest=CHOICE_LETTERS) for choice in node.tables("choice")]
                self.writer.add_json(f"q{index}", [node.text("ask", longest=SENTENCE_LETTERS), choices])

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
            front = self._side(node, None)
            back = self._side(node.table("back", required=False), front[0])
            sides.append([front, [own or shared for own, shared in zip(back, front, strict=True)]])
            small = self._thumbnail(node)
            thumbnails += [small, self._thumbnail(node.table("back", required=False)) or small]
        self.writer.add_json("places", sides)
        self.writer.add_json("thumbnails", thumbnails)

    def add_things(self, nodes: list[Node]) -> None:
        names = [node.text("name", longest=NAME_LETTERS) for node in nodes]
        icons = [self._picture(node, "icon", ICON) for node in nodes]
        self.writer.add_json("things", list(zip(names, icons, strict=True)))
        for index, node in enumerate(nodes):
            if node.has("text"):
                icon = node.picture("icon", ICON, default="")
                self.writer.add_json(f"t{index}", pages(self.writer, node.text("text"), icon, names[index]))

    def add_mentions(self, places: list[Node], items: list[Node], tokens: list[Node]) -> None:
        """Each name as it stands inside a sentence, since the device knows no grammar."""
        sides = [
            back if side and back.has("name") else node
            for node in places
            for side, back in enumerate([node.table("back", required=False)] * 2)
        ]
        the = [_mention(node) for node in sides]
        at = [node.text("where", f"at {mention}") for node, mention in zip(sides, the, strict=True)]
        things = [*map(_mention, items), *(node.text("name") for node in tokens)]
        self.writer.add_json("mentions", [the, at, things])

    def add_tallies(self, tasks: list[Node], counters: list[Node]) -> None:
        self.writer.add_json("tasks", [node.text("text", longest=SENTENCE_LETTERS) for node in tasks])
        self.writer.add_json("counters", [node.text("name", "", NAME_LETTERS) for node in counters])

    def add_endings(self, nodes: list[Node]) -> None:
        titles = [node.text("title", longest=TITLE_LETTERS) for node in nodes]
        self.writer.add_json("endings", titles)
        for index, node in enumerate(nodes):
            self.writer.add_json(f"e{index}", self._story(node, titles[index]))

    def add_hints(self, nodes: list[Node]) -> None:
        for index, node in enumerate(nodes):
            self.writer.add_json(f"h{index}", pages(self.writer, node.text("text")))

    def add_seen(self) -> None:
        """The portraits in words, for a screen reader. It comes last, when all have been read."""
        self.writer.add_json("seen", self._seen)

    def _described(self, node: Node, picture: Picture | None) -> str:
        """Store a picture, noting what it shows if it is a portrait, and give its entry."""
        entry = picture_entry(self.writer, picture)
        if picture and picture.size == PORTRAIT:
            self._seen.setdefault(entry, ", ".join(picture_words(node.string("picture", ""))))
        return entry

    def _side(self, node: Node, name: str | None) -> list[str]:
        pictures = [self._picture(node, "picture", PLACE), self._picture(node, "icon", ICON)]
        return [node.text("name", name, NAME_LETTERS), *pictures]

    def _thumbnail(self, node: Node) -> str:
        picture = node.picture("picture", PLACE, default="")
        return picture_entry(self.writer, picture and _halved(picture))

    def _picture(self, node: Node, key: str, size: tuple[int, int]) -> str:
        return picture_entry(self.writer, node.picture(key, size, default=""))

    def _story(self, node: Node, title: str) -> list[Page]:
        story = self._part(node, title)
        for part in node.tables("more", most=_MOST_PARTS):
            part.only(*STORY_KEYS)
            story += self._part(part, title)
        return story

    def _part(self, node: Node, title: str) -> list[Page]:
        picture = _story_picture(node)
        self._described(node, picture)
        beside = picture is not None and picture.width <= PORTRAIT[0]
        heading = node.text("heading", "", HEADING_LETTERS_BESIDE if beside else HEADING_LETTERS) or title
        voice = parse_tune(picture.headers["voice"]) if picture and picture.headers.get("voice") else []
        text, rest = node.text("text", "" if picture and not beside else None), ""
        if self.fill_pages:
            text, _, rest = text.partition("\n\n")
        first = pages(self.writer, text, picture, heading, node.tune("sound") or voice)
        return first + pages(self.writer, rest)


def _mention(node: Node) -> str:
    name = node.text("name")
    bare = any(part in name for part in ("The ", "'s", " Street", " Cove"))
    return node.text("mention", name if bare else f"the {name}")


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
