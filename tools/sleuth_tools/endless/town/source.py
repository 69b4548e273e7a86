"""Reads residents.toml, tricks.toml and crimes.toml. docs/endless.md explains their keys."""

from dataclasses import dataclass, replace
from typing import Any

from sleuth import paging
from sleuth.rules.endless.numbers import CRIMES, ENDINGS
from sleuth.screens.teatime.lens import cell_of
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, SCENE, Picture, PictureError
from sleuth_tools.endless.wordings import exactly, wording, wordings
from sleuth_tools.source.document import Node

RESIDENTS = 24
NAME_LETTERS = 6  # a name and a label share ten letters under a face
SIGHTINGS = 4
SPOTS = 3
LENS_START = (2, 0)
OWN = ("trace", "body")  # the tricks that each crime words for itself

# What a child knows of an animal: the portrait's trait, the value, and whether the culprit has it.
BODIES = {
    "not big": ("size", "big", False),
    "not small": ("size", "small", False),
    "fur": ("coat", "fur", True),
    "no feathers": ("coat", "feathers", False),
}
# For each rule and number of cards, the slots that each card must say aloud and show in short.
_NEEDS: dict[str, dict[int, tuple[tuple[str, ...], ...]]] = {
    "is": {1: ((),)},
    "body": {1: ((),)},
    "read": {1: ((),)},
    "gone": {1: ((),)},
    "not": {1: (("value",),)},
    "either": {1: (("value", "other"),)},
    "one of": {2: (("first", "second"), ("x",))},
    "link": {2: ((), ("value",))},
    "code": {2: ((), ())},
    "sum": {2: ((), ("before",))},
    "wrong": {2: ((), ("other",))},
    "under": {1: (("a",),), 2: ((), ("a",))},
    "over": {1: (("a",),), 2: ((), ("a",))},
    "beside": {1: (("x",),), 2: ((), ("x",))},
    "alibi": {2: ((), ("place",)), 3: ((), ("place",), ("shift",))},
}
_AFTERWARDS = (
    "value",
    "digits",
    "before",
    "taken",
    "hour",
    "a",
    "x",
    "mistaken",
    "other",
    "place",
)  # for recaps
_DRAWINGS = ("", "art", "buttons", "sweets", "maze", "shelf", "mirror", "code", "clock")
_CAPTION = paging.CAPTION[0]


@dataclass(frozen=True)
class Resident:
    name: str
    animal: str
    portrait: Picture
    job: str
    about: str
    ties: tuple[int, int]  # friend and rival
    vouches: tuple[str, str]
    hellos: list[str]
    leads: list[str]
    protest: str


@dataclass(frozen=True)
class Trick:
    id: str
    family: str
    kind: str
    rule: str
    draw: str
    steps: int
    clears: int
    places: bool  # it says where some suspects were
    line: str
    none: str
    values: list[str]
    pictures: list[Picture]
    worn: list[str]
    shifts: list[str]
    cards: list[dict[str, Any]]
    body: str = ""

    @property
    def evidence(self) -> bool:
        return "evidence" in self.cards[0]


@dataclass(frozen=True)
class Crime:
    title: str
    shape: str
    owner: int
    scene: Picture
    cover: Picture
    thief: str
    story: str
    ask: str
    spots: list[tuple[int, int, str]]
    found: dict[str, int]  # the spot of each family whose evidence lies at the scene
    saw: list[str]
    clues: dict[str, str]
    tricks: list[Trick]  # its own two, and those that it has a sentence for
    endings: list[tuple[int, str, str]]  # culprit, confession, amends


@dataclass(frozen=True)
class Town:
    words: dict[str, str]
    decoys: list[tuple[Picture, str]]
    residents: list[Resident]
    tricks: list[Trick]
    crimes: list[Crime]


def read_town(people: Node, puzzles: Node, stories: Node) -> Town:
    """The roots of the three files. After a fault the town is not fit to build."""
    slots = {
        "heading": ("number",),
        "file": ("job", "friend", "rival"),
        "tag": ("name", "label"),
        "vouch_short": ("name", "witness"),
        "vouch_hint": (),
    }
    people.only(*slots, "decoys", "bodies", "residents")
    words = {key: wording(people, key, needs, ()) for key, needs in slots.items()}
    bodies = people.table("bodies")
    words |= {key: bodies.text(key) for key in bodies.keys()}  # noqa: SIM118
    decoys = [_row(item, 2) for item in people.items("decoys", required=True)]
    nodes = [item.table() for item in exactly(people, "residents", RESIDENTS)]
    names = [node.text("name", longest=NAME_LETTERS) for node in nodes]
    residents = [_resident(node, names) for node in nodes]
    for number, (node, resident) in enumerate(zip(nodes, residents, strict=True)):
        for side, key in enumerate(("friend", "rival")):
            if residents[resident.ties[side]].ties[side] != number:
                node.fault(f"{names[resident.ties[side]]} must have {resident.name} as {key} too.", key)
    tricks = [_trick(node) for node in puzzles.tables("tricks", required=True)]
    crimes = [_crime(item.table(), residents, tricks, words) for item in exactly(stories, "crimes", CRIMES)]
    found = [(_picture(name, None, PORTRAIT), line.text(longest=_CAPTION)) for name, line in decoys]
    return Town(words, found, residents, tricks, crimes)


def fits(resident: Resident, body: str) -> bool:
    trait, value, has = BODIES[body]
    return (resident.portrait.traits.get(trait) == value) == has


def _resident(node: Node, names: list[str]) -> Resident:
    node.only(*"name picture job about friend rival hello leads for_friend for_rival protest".split())  # noqa: SIM905
    ties = node.person("friend", "resident", names), node.person("rival", "resident", names)
    vouches = wording(node, "for_friend", may=()), wording(node, "for_rival", may=())
    for key, other, text in zip(("for_friend", "for_rival"), ties, vouches, strict=True):
        if names[other] not in text:
            node.fault(f"This must name {names[other]}, whom it clears.", key)
    return Resident(
        node.text("name"),
        node.string("picture"),
        _picture(node, "picture", PORTRAIT),
        node.text("job", longest=paging.BESIDE[0]),
        node.text("about"),
        ties,
        vouches,
        wordings(node, "hello", may=()),
        wordings(node, "leads", ("keeper",), ()),
        wording(node, "protest", may=()),
    )


def _trick(node: Node) -> Trick:
    keys = "id family kind rule draw steps clears places line none values pictures worn shifts cards"
    node.only(*keys.split())
    name, rule, cards = node.string("id"), node.choice("rule", _NEEDS), node.tables("cards", required=True)
    needs = _NEEDS[rule].get(len(cards))
    if not needs:
        node.fault(f'The rule "{rule}" takes {" or ".join(map(str, _NEEDS[rule]))} cards.', "cards")
    return Trick(
        name,
        node.string("family", name),
        node.string("kind"),
        rule,
        node.choice("draw", _DRAWINGS, ""),
        node.integer("steps", 1, 9),
        node.integer("clears", 1, 3),
        node.flag("places"),
        wording(node, "line", ("label",), ()) if node.has("line") else "",
        node.text("none", ""),
        node.texts("values", ()),
        [_picture(item, None, PORTRAIT) for item in node.items("pictures")],
        node.texts("worn", ()),
        node.texts("shifts", ()),
        [_card(card, slots, name in OWN) for card, slots in zip(cards, needs or (), strict=False)] or [{}],
    )


def _card(node: Node, needs: tuple[str, ...], own: bool) -> dict[str, Any]:
    """What is said may use no slot but its own, so evidence never tells what its picture shows."""
    node.only("evidence", "says", "short", "words", "ask", "miss", "recap", "hint")
    card: dict[str, Any] = {
        key: node.text(key, longest=_CAPTION) for key in ("evidence", "ask", "miss") if node.has(key)
    }
    if not own:
        card["says"] = wordings(node, "says", needs, ("thief", "mistaken", "keeper"))
        card["short"] = wording(node, "short", needs, ())
    card |= {key: wording(node, key, may=_AFTERWARDS) for key in ("words", "recap") if node.has(key)}
    card |= {"hint": wording(node, "hint", may=())} if node.has("hint") else {}
    return card | ({"tag": needs[0]} if needs in (("a",), ("x",)) else {})


def _crime(node: Node, residents: list[Resident], tricks: list[Trick], words: dict[str, str]) -> Crime:
    node.only(*"title shape owner scene prop thief story ask spots saw trace body clues endings".split())  # noqa: SIM905
    names = [resident.name for resident in residents]
    table = node.table("clues")
    table.only(*{trick.family for trick in tricks})
    clues = {family: wording(table, family, may=()) for family in table.keys()}  # noqa: SIM118
    line, values, traced, short, recap = _row(node.get("trace") or node, 5)
    test, reason = _row(node.get("body") or node, 2)
    body = test.choice(None, BODIES)
    own = {
        "trace": (traced, short.text(), {"line": line.text(), "values": values.text().split(", ")}),
        "body": (reason, words.get(body, ""), {"line": words.get(BODIES[body][0], ""), "body": body}),
    }
    used = [trick for trick in tricks if trick.family in clues]
    recaps = {"trace": recap.text(), "body": words.get(f"recap {body}", "")}
    for trick in tricks:
        if trick.id in own:
            says, brief, changes = own[trick.id]
            card = trick.cards[0] | {"says": [wording(says, None, may=())], "short": brief}
            card["recap"] = recaps[trick.id]
            used.append(replace(trick, cards=[card], **changes))  # type: ignore[arg-type]
    endings = []
    for item in exactly(node, "endings", ENDINGS):
        who, confession, amends = _row(item, 3)
        culprit = names.index(who.choice(None, names))
        if not fits(residents[culprit], body):
            who.fault(f'{names[culprit]} cannot be the culprit, who is "{body}".')
        endings.append((culprit, confession.text(), amends.text()))
    scene = _picture(node, "scene", SCENE)
    return Crime(
        node.text("title", longest=_CAPTION),
        node.string("shape"),
        node.person("owner", "resident", names),
        scene,
        _picture(node, "scene", SCENE, node.string("prop", "")),
        node.text("thief"),
        node.text("story"),
        node.text("ask"),
        *_spots(node, used),
        [item.text() for item in exactly(node, "saw", SIGHTINGS)],
        clues,
        used,
        endings,
    )


def _spots(node: Node, tricks: list[Trick]) -> tuple[list[tuple[int, int, str]], dict[str, int]]:
    rows = [_row(item, 4) for item in exactly(node, "spots", SPOTS)]
    spots = [
        (x.integer(None, 0, 127), y.integer(None, 0, 47), ask.text(longest=_CAPTION)) for x, y, ask, _ in rows
    ]
    if len({cell_of(x, y) for x, y, _ in spots} - {LENS_START}) < len(spots):
        node.fault("Each spot needs a stop of the lens to itself, and not the one where it starts.", "spots")
    found = [(family, at) for at, row in enumerate(rows) for family in row[3].text().split(", ")]
    lying = sorted({trick.family for trick in tricks if trick.draw not in ("", "maze", "shelf")})
    if sorted(family for family, _ in found) != lying:
        node.fault(f"The spots must hold these, once each: {', '.join(lying)}.", "spots")
    if any(family == "prints" and not cell_of(*spots[at][:2])[1] for family, at in found):
        node.fault("A shoe print belongs on the ground.", "spots")
    return spots, dict(found)


def _row(node: Node, count: int) -> list[Node]:
    items = node.items()
    if len(items) != count:
        node.fault(f"This must be a list of {count}.")
    return (items + [node] * count)[:count]


def _picture(node: Node, key: str | None, size: tuple[int, int], prop: str = "") -> Picture:
    """A scene may also be one of generator 1's, in the folder above. A portrait is one of the cast."""
    name, folder = node.string(key) + (prop and f" + {prop}"), node.document.path.parent
    try:
        return find_picture(name, folder.parent if size == SCENE else None if key else folder, size)
    except PictureError as error:
        node.fault(str(error), key)
        return Picture.from_rows([[False]])
