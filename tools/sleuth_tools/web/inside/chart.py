"""An Expedition's map and its graph of cards, as data for the page to draw. Each part knows its line."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from sleuth.rules.expedition import codes
from sleuth_tools.art.picture import PLACE
from sleuth_tools.expedition.case import Case, Program
from sleuth_tools.source.document import Node
from sleuth_tools.web.inside.story.gallery import dots_of

Key = tuple[int, int]  # the instruction that leads to a thing, and the thing's index
_OPENING, _ACTION = (-1, 0), (-1, 1)
_LEADS = {
    codes.PLACE_TOKEN: codes.REVEAL,
    **{code: code for code in (codes.REVEAL, codes.LAY, codes.FLIP, codes.END)},
}


@dataclass
class Box:
    kind: str
    label: str
    line: int
    leads: list[Key]
    column: int = -1  # how many steps from the start
    row: int = 0


def chart(case: Case, root: Node) -> dict[str, object]:
    boxes = _boxes(case)
    _arrange(boxes)
    numbers = {key: at for at, key in enumerate(boxes)}
    places = [
        {
            "name": node.string("name", "") or place.id,
            "dots": dots_of(node.string("picture", ""), root.document.path.parent, PLACE),
            "line": place.line,
            "column": place.column,
            "row": place.row,
            "start": at == case.start,
            "points": [
                [case.cards[card].number, case.cards[card].line]
                for card in dict.fromkeys(place.front + place.back)
            ],
        }
        for at, (place, node) in enumerate(zip(case.places, root.items("place"), strict=True))
    ]
    graph = [
        asdict(box) | {"leads": [numbers[it] for it in box.leads if it in numbers]} for box in boxes.values()
    ]
    return {"places": places, "boxes": graph}


def starts(case: Case) -> list[tuple[int, str]]:
    """The line of each card and ending, with its entry in the pack. Above them all, the first card shows."""
    cards = [(card.line, f"c{at}") for at, card in enumerate(case.cards)]
    return sorted([(0, "c0"), *cards, *((ending.line, f"e{at}") for at, ending in enumerate(case.endings))])


def _boxes(case: Case) -> dict[Key, Box]:
    boxes = {}
    for key, label, program in ((_OPENING, "Opening", case.opening), (_ACTION, "Case action", case.action)):
        boxes[key] = Box("start", label, program[0].line if program else 1, _leads([program]))
    boxes[_OPENING].leads.append((codes.LAY, case.start))
    for at, card in sorted(enumerate(case.cards), key=lambda pair: not pair[1].teams):
        label = f"{card.number} {card.title}" if card.number else card.title
        boxes[codes.REVEAL, at] = Box(
            "event" if card.teams else "card", label, card.line, _leads(card.programs())
        )
    for at, place in enumerate(case.places):
        boxes[codes.LAY, at] = Box("place", place.id, place.line, [(codes.REVEAL, it) for it in place.front])
        if place.two_sided:
            back = [(codes.REVEAL, it) for it in place.back]
            boxes[codes.FLIP, at] = Box("place", f"{place.id} ↻", place.line, back)
    for at, ending in enumerate(case.endings):
        boxes[codes.END, at] = Box("ending", f"{ending.id} {'★' * ending.stars}".strip(), ending.line, [])
    return boxes


def _arrange(boxes: dict[Key, Box]) -> None:
    """A tree for each start: a thing stands to the right of the first thing that leads to it."""
    row = 0
    for root, box in boxes.items():
        if box.column >= 0:
            continue
        box.column = 0
        children: dict[Key, list[Key]] = {}
        queue = [root]
        for key in queue:
            children[key] = [it for it in boxes[key].leads if it in boxes and boxes[it].column < 0]
            for child in children[key]:
                boxes[child].column = boxes[key].column + 1
            queue += children[key]
        waiting = [root]
        while waiting:
            key = waiting.pop()
            boxes[key].row = row
            row += not children[key]
            waiting += reversed(children[key])


def _leads(programs: Iterable[Program]) -> list[Key]:
    steps = (step for program in programs for step in program if step.code in _LEADS and step.a != codes.HERE)
    return list(dict.fromkeys((_LEADS[step.code], step.a) for step in steps))
