"""Fills a Case from its "logic" entry. It runs once, so the board only borrows it."""

from sleuth.rules.expedition.case import Rows
from sleuth.rules.expedition.codes import FORMAT, REPEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.rules.expedition.case import Case


def unpack(case: "Case", logic: "dict[str, Any]") -> None:
    if logic["format"] != FORMAT:
        raise ValueError("unknown case format")

    def rows(lists: "list[Any]") -> Rows:
        return Rows(lists, logic.get("read"))

    def in_ram(row: "Any") -> "Any":  # noqa: ANN401 - JSON
        """For what the search for dice asks: by then the call stack has no room to read from flash."""
        return logic["read"](row) if isinstance(row, str) else row

    cards = logic["cards"]
    case.start = logic["start"]
    case.opening = rows([logic["opening"]])[0]
    case.action = rows([logic["action"]])[0]
    case.kinds = bytes([card[0] for card in cards])
    case.symbols = bytes([card[1] for card in cards])
    case.flags = bytes([card[2] for card in cards])
    case.programs = rows([in_ram(card[3]) if card[2] & REPEAT else card[3] for card in cards])
    # card: which of `tests` and `answers` are its choices.
    case.questions = {}
    choices: list[list[list[int]]] = []
    for card, own in logic["questions"]:
        case.questions[card] = range(len(choices), len(choices) + len(own))
        choices += own
    case.tests = rows([choice[0] for choice in choices])
    case.answers = rows([choice[1] for choice in choices])
    # An effect is known by its slot in these lists.
    effects = logic["effects"]
    case.effect_cards = [effect[0] for effect in effects]
    case.turns = bytes([effect[1] for effect in effects])
    case.then = rows([effect[2] for effect in effects])
    case.on_enter = rows([effect[3] for effect in effects])
    case.lasting = rows([in_ram(effect[4]) for effect in effects])
    case._stacks = rows([[card for card, teams in logic["events"] if teams >> size & 1] for size in range(5)])
    places = logic["places"]
    case.columns = bytes([place[0] for place in places])
    case.rows = bytes([place[1] for place in places])
    case._printed = rows([in_ram(side) for place in places for side in place[2:]])
    case.items = logic["items"]
    case.things = logic["items"] + logic["tokens"]
    case.tasks = logic["tasks"]
    case.main = logic["main"]
    case.counters = logic["counters"]
    case.stars = bytes([ending[0] for ending in logic["endings"]])
    case.out_of_time = bytes([ending[1] for ending in logic["endings"]])
    case._dice = rows(logic["dice"])
