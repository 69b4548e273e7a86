"""Reads residents.toml, tricks.toml and crimes.toml. docs/endless.md explains their keys."""

from dataclasses import replace

from sleuth import paging
from sleuth.rules.endless.numbers import CRIMES, ENDINGS
from sleuth.rules.endless.plot import RESIDENTS
from sleuth.screens.teatime.lens import cell_of
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, SCENE, Picture, PictureError
from sleuth_tools.endless.town.parts import BODIES, NOTHING, OWN, Card, Crime, Resident, Town, Trick, fits
from sleuth_tools.endless.town.values import LABEL_LETTERS, read_letters, read_values, split_values
from sleuth_tools.endless.town.words import RECAP, SHORT, Words, first_of
from sleuth_tools.endless.wordings import exactly
from sleuth_tools.source.document import Node
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.compiler import FILE_SHAPE

NAME_LETTERS = 6  # a name and a label share ten letters under a face
SIGHTINGS = 4
SPOTS = 3
LENS_START = (2, 0)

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
_AFTERWARDS = ("value", "digits", "before", "taken", "hour", "a", "x", "mistaken", "other", "place")
_DRAWINGS = ("", "art", "buttons", "sweets", "maze", "shelf", "mirror", "code", "clock")
_MOST_TRICKS = 16  # a plan has four bits for each
_CAPTION = paging.CAPTION[0]
_LINE = FILE_SHAPE[:1]
_LINE_NOTE = "A line of a suspect's file."
_SHORT_NOTE = 'The clue in short, over the suspects. "They" is the culprit. It asks no question.'
_RECAP_NOTE = "After the case, over the faces that this clue cleared: one or several."


def read_town(people: Node, puzzles: Node, stories: Node) -> Town:
    """The roots of the three files. After a fault the town is not fit to build."""
    people.only("heading", "file", "tag", "vouches", "decoys", "checks", "bodies", "residents")
    nodes = [item.table() for item in exactly(people, "residents", RESIDENTS)]
    names = [node.term("name", "name", NAME_LETTERS, note=f"A resident: {_who(node)}.") for node in nodes]
    for name in names:
        if names.count(name) > 1:
            name.fault(f"Two residents are called {name}.")
    say = Words(people.table("checks"), names)
    residents = [_resident(node, names, say) for node in nodes]
    for number, (node, resident) in enumerate(zip(nodes, residents, strict=True)):
        for side, key in enumerate(("friend", "rival")):
            if residents[resident.ties[side]].ties[side] != number:
                node.fault(f"{names[resident.ties[side]]} must have {resident.name} as {key} too.", key)
    words = _loose_words(people, say)
    vouches = [_vouch(item, say) for item in exactly(people, "vouches", 2)]
    decoys = [
        (_picture(it, None, PORTRAIT), line.text(longest=_CAPTION, note=f"The lens finds: {it.string()}."))
        for it, line in (_row(item, 2) for item in people.items("decoys", required=True))
    ]
    tricks = [_trick(node, say) for node in puzzles.tables("tricks", required=True)]
    crimes = [
        _crime(item.table(), residents, tricks, words, say) for item in exactly(stories, "crimes", CRIMES)
    ]
    return Town(people.speech, words, say.checks, vouches, decoys, residents, tricks, crimes)


def _who(resident: Node) -> str:
    return f"{resident.string('picture')}, {resident.choice('is', ('she', 'he'))}"


def _loose_words(people: Node, say: Words) -> dict[str, Wording]:
    file = "The last page of a suspect's file: lines of 15, 15 and 21."
    tag = "Under the face of a suspect whom a clue names."
    words = {
        "heading": say.text(people, "heading", "Heads the case card.", ("number",), box=(paging.COLUMNS,)),
        "file": say.text(people, "file", file, ("job", "friend", "rival"), box=FILE_SHAPE),
        "tag": say.text(people, "tag", tag, ("name", "label"), box=(LABEL_LETTERS,)),
    }
    bodies = people.table("bodies")
    for key in bodies.keys():  # noqa: SIM118
        if key in BODIES:
            words[key] = say.clue(bodies, key, _SHORT_NOTE, box=SHORT)
        elif key.startswith("recap"):
            words[key] = say.clue(bodies, key, _RECAP_NOTE, box=RECAP)
        elif key.startswith("is_"):
            words[key] = bodies.term(key, "value.body", LABEL_LETTERS, note="Under any face: no gender.")
        else:
            words[key] = say.text(bodies, key, _LINE_NOTE, ("label",), box=_LINE)
    return words


def _vouch(item: Node, say: Words) -> tuple[Wording, Wording, Wording]:
    short, again, hint = _row(item, 3)
    return (
        say.text(short, None, "An alibi in short, over the suspects.", ("name", "witness"), box=SHORT),
        say.text(again, None, "The same, if another clue has cleared them already.", ("name",), box=SHORT),
        say.text(hint, None, "Charlie's hint about an alibi."),
    )


def _resident(node: Node, names: list[Wording], say: Words) -> Resident:
    node.only(*"name is picture job about friend rival hello leads for_friend for_rival protest".split())  # noqa: SIM905
    sources = [name.source for name in names]
    ties = node.person("friend", "resident", sources), node.person("rival", "resident", sources)
    speaker = f"{node.string('name')} ({_who(node)})"
    vouches = []
    for key, other in zip(("for_friend", "for_rival"), ties, strict=True):
        note = f"{speaker} gives {sources[other]} an alibi. It must name them, and be plainly true."
        vouches.append(say.text(node, key, note))
        if not first_of([names[other]], vouches[-1]):
            vouches[-1].fault(f"This must name {names[other]}, whom it clears.")
    hello, lead = f"{speaker} says this before any clue.", f"{speaker} says who has evidence to show."
    return Resident(
        node.term("name", "name", NAME_LETTERS),
        node.string("picture"),
        _picture(node, "picture", PORTRAIT),
        node.text("job", longest=paging.BESIDE[0], note=f"The job of {speaker}."),
        say.text(node, "about", f"The album, on {speaker}.", box=paging.BESIDE),
        ties,
        (vouches[0], vouches[1]),
        [say.text(item, None, hello) for item in _some(node, "hello")],
        [say.text(item, None, lead, ("keeper",)) for item in _some(node, "leads")],
        say.text(node, "protest", f"{speaker} is wrongly accused."),
    )


def _trick(node: Node, say: Words) -> Trick:
    keys = "id family kind rule draw steps clears places line none values letters pictures worn shifts cards"
    node.only(*keys.split())
    name, rule, cards = node.string("id"), node.choice("rule", _NEEDS), node.tables("cards", required=True)
    family, draw = node.string("family", name), node.choice("draw", _DRAWINGS, "")
    needs = _NEEDS[rule].get(len(cards))
    if not needs:
        node.fault(f'The rule "{rule}" takes {" or ".join(map(str, _NEEDS[rule]))} cards.', "cards")
    values, letters = read_values(node, family, draw, read_letters(node))
    shift = "How wrong a clock is. It fills {shift}."
    return Trick(
        name,
        family,
        node.string("kind"),
        rule,
        draw,
        node.integer("steps", 1, 9),
        node.integer("clears", 1, 3),
        node.flag("places"),
        say.text(node, "line", _LINE_NOTE, ("label",), box=_LINE) if node.has("line") else NOTHING,
        node.term("none", f"value.{family}", LABEL_LETTERS) if node.has("none") else "",
        values,
        letters,
        [_picture(item, None, PORTRAIT) for item in node.items("pictures")],
        [item.string() for item in node.items("worn")],
        [item.term(None, "shift", room="a line of 17", note=shift) for item in node.items("shifts")],
        [_card(card, slots, name, rule, say) for card, slots in zip(cards, needs or (), strict=False)]
        or [Card()],
    )


def _card(node: Node, needs: tuple[str, ...], trick: str, rule: str, say: Words) -> Card:
    """What is said may use no slot but its own, so evidence never tells what its picture shows."""
    node.only("evidence", "says", "short", "words", "ask", "miss", "recap", "hint")

    def caption(key: str, note: str) -> Wording:
        return say.text(node, key, note, longest=_CAPTION) if node.has(key) else NOTHING

    def clue(key: str, note: str, may: tuple[str, ...] = (), box: tuple[int, ...] = ()) -> Wording:
        return say.clue(node, key, note, (), may, box=box) if node.has(key) else NOTHING

    says, short = [], NOTHING
    if trick not in OWN:
        note = "A witness says this. On a first card, it follows one of a crime's clues."
        may = ("mistaken", "keeper") if rule == "wrong" else ()
        says = [say.clue(item, None, note, needs, may) for item in _some(node, "says")]
        if rule == "code" and not node.has("short"):
            short = Wording("{key}")
        else:
            short = say.clue(node, "short", _SHORT_NOTE, needs, box=SHORT)
    return Card(
        says,
        short,
        clue("recap", _RECAP_NOTE, _AFTERWARDS, RECAP),
        clue("hint", "Charlie's hint."),
        caption("evidence", "The name of this evidence."),
        clue("words", "What the picture shows, for a hint or a listener.", _AFTERWARDS),
        caption("ask", "Under the puzzle."),
        caption("miss", "The lens is on a wrong answer."),
        needs[0] if needs in (("a",), ("x",)) else "",
    )


def _crime(
    node: Node, residents: list[Resident], tricks: list[Trick], words: dict[str, Wording], say: Words
) -> Crime:
    node.only(*"title shape owner scene prop thief story ask spots saw trace body clues endings".split())  # noqa: SIM905
    names = [resident.name.source for resident in residents]
    title = node.text("title", longest=_CAPTION, note="The title of a crime.")
    thief, owner = node.string("thief"), node.person("owner", "resident", names)
    story = say.text(node, "story", f"{names[owner]} tells what happened.")
    ask = say.clue(node, "ask", "The question.")
    saw = [say.clue(item, None, "A witness saw this.") for item in exactly(node, "saw", SIGHTINGS)]
    table = node.table("clues")
    table.only(*{trick.family for trick in tricks})
    leading = 'It leads into the "says" of the tricks of this family.'
    clues = {family: say.clue(table, family, leading) for family in table.keys()}  # noqa: SIM118
    used = [trick for trick in tricks if trick.family in clues]
    line, values, traced, short, recap = _row(node.get("trace") or node, 5)
    test, reason = _row(node.get("body") or node, 2)
    body = test.choice(None, BODIES)
    clues["trace"] = say.clue(traced, None, "A clue. It must say the first of the labels.")
    clues["body"] = say.clue(reason, None, f'A clue. It must say that the culprit is "{body}".')
    labels = "Labels under any face, so without gender. The culprit has the first."
    for trick in tricks:
        if trick.id == "trace":
            card = replace(
                trick.cards[0],
                short=say.clue(short, None, _SHORT_NOTE, box=SHORT),
                recap=say.clue(recap, None, _RECAP_NOTE, box=RECAP),
            )
            listed = split_values(values.text(room=f"{LABEL_LETTERS} letters each", note=labels))
            filed = say.text(line, None, _LINE_NOTE, ("label",), box=_LINE)
            used.append(replace(trick, cards=[card], line=filed, values=listed, variants=[]))
        elif trick.id == "body":
            brief, after, filed = (words.get(it, NOTHING) for it in (body, f"recap {body}", BODIES[body][0]))
            card = replace(trick.cards[0], short=brief, recap=after)
            used.append(replace(trick, cards=[card], line=filed, body=body, variants=[]))
    if len(used) > _MOST_TRICKS:
        node.fault(
            f"These make {len(used)} tricks with the crime's own two, and the limit is {_MOST_TRICKS}.",
            "clues",
        )
    spots, found = _spots(node, used)
    endings = [_ending(item, residents, body, say) for item in exactly(node, "endings", ENDINGS)]
    scene, cover = _picture(node, "scene", SCENE), _picture(node, "scene", SCENE, node.string("prop", ""))
    shape = node.string("shape")
    return Crime(
        title, shape, owner, scene, cover, thief, story, ask, spots, found, saw, clues, used, endings
    )


def _ending(item: Node, residents: list[Resident], body: str, say: Words) -> tuple[int, Wording, Wording]:
    who, confession, amends = _row(item, 3)
    names = [resident.name.source for resident in residents]
    culprit = names.index(who.choice(None, names))
    if not fits(residents[culprit], body):
        who.fault(f'{names[culprit]} cannot be the culprit, who is "{body}".')
    told = say.text(confession, None, f"{names[culprit]} owns up.")
    return culprit, told, say.text(amends, None, f"How it ends for {names[culprit]}.")


def _spots(node: Node, tricks: list[Trick]) -> tuple[list[tuple[int, int, Wording]], dict[str, int]]:
    spots, found = [], []
    for at, (x, y, ask, families) in enumerate(_row(item, 4) for item in exactly(node, "spots", SPOTS)):
        across, down = x.integer(None, 0, 127), y.integer(None, 0, 47)
        where = f"{('top', 'bottom')[cell_of(across, down)[1]]} {('left', 'middle', 'right')[across // 43]}"
        spots.append((across, down, ask.text(longest=_CAPTION, note=f"Where the lens must go: {where}.")))
        found += [(family, at) for family in families.string().split(", ")]
    if len({cell_of(x, y) for x, y, _ in spots} - {LENS_START}) < len(spots):
        node.fault("Each spot needs a stop of the lens to itself, and not the one where it starts.", "spots")
    lying = sorted({trick.family for trick in tricks if trick.draw not in ("", "maze", "shelf")})
    if sorted(family for family, _ in found) != lying:
        node.fault(f"The spots must hold these, once each: {', '.join(lying)}.", "spots")
    if any(family == "prints" and not cell_of(*spots[at][:2])[1] for family, at in found):
        node.fault("A shoe print belongs on the ground.", "spots")
    return spots, dict(found)


def _some(node: Node, key: str) -> list[Node]:
    items = node.items(key, required=True)
    if node.has(key) and not items:
        node.fault(f'"{key}" needs at least one.', key)
    return items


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
