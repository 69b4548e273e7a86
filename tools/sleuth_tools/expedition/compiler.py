"""Turns an Expedition source into a pack. docs/expedition-format.md describes both."""

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.cards import fill_card, outline_card, outline_event
from sleuth_tools.expedition.case import Case, Ending, Named, Place, flat
from sleuth_tools.expedition.faces import read_dice
from sleuth_tools.expedition.instructions import Instructions
from sleuth_tools.expedition.vocabulary import Vocabulary
from sleuth_tools.expedition.words import NO_GIVEAWAY, PLACE_WORDS, STORY_KEYS, Words
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.source.document import Document, Node

# What fits a saved game of 400 bytes.
MOST = {"card": 120, "event": 120, "place": 16, "item": 24, "token": 24, "task": 8, "counter": 8}
MOST |= {"ending": 16, "hint": 60}
MOST_EFFECTS = 12
GRID = 8
MOST_STARS = 3
_REQUIRED = ("card", "event", "place", "task", "ending")
_ALSO = {
    **dict.fromkeys(("location", "room", "area", "spot"), "place"),
    **dict.fromkeys(("point", "clue", "story", "question"), "card"),
    **dict.fromkeys(("thing", "object"), "item"),
    **dict.fromkeys(("quest", "goal", "mission"), "task"),
    "end": "ending",
    "tip": "hint",
}
_TURNING = (codes.FLIP, codes.UNFLIP, codes.IF_FLIPPED)

Tables = dict[str, list[Node]]


def compile_case(document: Document, writer: PackWriter) -> Case:
    """Fill `writer`. Every fault goes into `document`; one in the logic leaves nothing to prove."""
    root = document.root
    root.only("picture", "tutorial", "fill_pages", "start", "opening", "action", "dice", *MOST, also=_ALSO)
    tables = {key: root.tables(key, key in _REQUIRED, most) for key, most in MOST.items()}
    case = Case(dice=read_dice(root))
    if not _within_limits(root, tables):
        return case
    vocabulary = Vocabulary(case)
    _declare_cards(tables, vocabulary)
    _declare_names(tables, vocabulary)
    _compile_logic(root, tables, vocabulary)
    _check_backs(document, tables["place"], case)
    _add_words(root, tables, Words(writer, root.flag("fill_pages"), _clue_notes(case)), case)
    writer.add_logic(case.logic(), programs=True)
    writer.add_json("hints", [flat(test) for test in case.hints])
    return case


def _within_limits(root: Node, tables: Tables) -> bool:
    """Past a limit the tables are cut short, and reading on would blame every mention of what was cut."""
    if any(len(root.items(key)) > most for key, most in MOST.items()):
        return False
    for first, second in (("card", "event"), ("item", "token")):
        both = tables[first] + tables[second]
        if len(both) > MOST[first]:
            limit = MOST[first]
            both[limit].fault(f'There are {len(both)} of "{first}" and "{second}", and the limit is {limit}.')
            return False
    for key in _REQUIRED:
        if root.has(key) and not tables[key]:
            root.fault(f"A case needs at least one [[{key}]].", key)
    return True


def _declare_cards(tables: Tables, vocabulary: Vocabulary) -> None:
    cards = vocabulary.case.cards
    for index, node in enumerate(tables["card"]):
        cards.append(outline_card(node))
        if node.has("number"):
            vocabulary.declare_card(node, cards[index].number, index)
    cards += map(outline_event, tables["event"])
    lasting = [
        node for node, card in zip(tables["card"] + tables["event"], cards, strict=True) if card.effect
    ]
    if len(lasting) > MOST_EFFECTS:
        lasting[MOST_EFFECTS].fault(
            f"{len(lasting)} cards have delayed or lasting effects, and the limit is {MOST_EFFECTS}."
        )


def _declare_names(tables: Tables, vocabulary: Vocabulary) -> None:
    case = vocabulary.case
    for kind, named, keys in (
        ("item", case.things, ("name", "mention", "icon", "text")),
        ("token", case.things, ("name", "icon", "text")),
        ("task", case.tasks, ("text", "main")),
        ("counter", case.counters, ("name",)),
    ):
        for node in tables[kind]:
            node.only("id", *keys)
            named.append(Named(vocabulary.declare(node, kind, len(named)), node.line))
    case.items = len(tables["item"])
    case.main = _main_task(tables["task"])
    for index, node in enumerate(tables["ending"]):
        node.only("id", "title", "stars", "out_of_time", "more", *STORY_KEYS)
        name, stars = vocabulary.declare(node, "ending", index), node.integer("stars", 0, MOST_STARS)
        case.endings.append(Ending(name, node.line, stars, node.flag("out_of_time")))
    case.places = [_place(node, index, vocabulary) for index, node in enumerate(tables["place"])]


def _main_task(nodes: list[Node]) -> int:
    mains = [index for index, node in enumerate(nodes) if node.flag("main")]
    if nodes and len(mains) != 1:
        nodes[mains[-1] if mains else 0].fault('Exactly one task must have "main = true".', "main")
    return mains[0] if mains else 0


def _place(node: Node, index: int, vocabulary: Vocabulary) -> Place:
    node.only("id", *PLACE_WORDS, "at", "picture", "icon", "points", "back")
    back = node.table("back", required=False)
    back.only(*PLACE_WORDS, "picture", "icon", "points")
    place = Place(vocabulary.declare(node, "place", index), node.line, two_sided=not back.absent)
    at = [item.integer(None, 1, GRID) - 1 for item in node.items("at", required=True)[:3]]
    if len(at) == 2:
        place.column, place.row = at
    elif node.has("at"):
        node.fault('"at" needs a column and a row, such as [2, 1].', "at")
    place.front, place.back = (vocabulary.read_cards(side, "points", "POINT") for side in (node, back))
    return place


def _compile_logic(root: Node, tables: Tables, vocabulary: Vocabulary) -> None:
    case = vocabulary.case
    for node in root.items("start", required=True)[:1]:
        case.start = vocabulary.read(node, "PLACE") or 0
        if case.start == codes.HERE or root.is_list("start"):
            node.fault('"start" must be the id of one place.')
    instructions = Instructions(vocabulary)
    case.opening = instructions.program(root, "opening", required=True)
    action = root.table("action")
    action.only("name", "text", "do", "warned_by")
    case.action_warned_by = vocabulary.read_cards(action, "warned_by")
    case.action = instructions.program(action, "do", required=True)
    for index, node in enumerate(tables["card"] + tables["event"]):
        fill_card(node, case.cards[index], Instructions(vocabulary, index))
    for node in tables["hint"]:
        node.only("if", "text")
        case.hints.append(instructions.test(node, "if"))


def _check_backs(document: Document, nodes: list[Node], case: Case) -> None:
    """Only a place with a back can be flipped. A place pasted above a [place.back] takes that back over."""
    steps = [*case.steps(), *(step for test in case.hints for step in test)]
    turning = [step for step in steps if step.code & ~codes.NOT in _TURNING]
    for step in turning:
        place = case.places[step.a]
        if place.two_sided:
            continue
        below = next((at for at in range(step.a, len(nodes)) if case.places[at].two_sided), None)
        if below is None or any(other.a == below for other in turning):
            document.fault(step.line, f'The place "{place.id}" has only one side. Give it a [place.back].')
        else:
            taker = case.places[below]
            nodes[below].fault(
                f'This [place.back] belongs to "{taker.id}", the nearest place above it, but it is '
                f'"{place.id}" that gets flipped. Move it up, to just above line {nodes[step.a + 1].line}.',
                "back",
            )


def _clue_notes(case: Case) -> dict[int, str]:
    return {
        case.cards[clue].line: f"A clue to the question of {card}: keep its meaning exact. {NO_GIVEAWAY}"
        for card in case.cards
        for clue in card.rests_on
    }


def _add_words(root: Node, tables: Tables, words: Words, case: Case) -> None:
    words.add_head(root)
    words.add_cards(tables["card"] + tables["event"])
    words.add_scenes(tables["card"] + tables["event"], [card.rests_on for card in case.cards])
    words.add_places(tables["place"])
    words.add_things(tables["item"] + tables["token"])
    words.add_mentions()
    words.add_tallies(tables["task"], tables["counter"])
    words.add_endings(tables["ending"])
    words.add_hints(tables["hint"])
    words.add_seen()
