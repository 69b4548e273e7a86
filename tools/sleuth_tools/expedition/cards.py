"""Reads what `[[card]]` and `[[event]]` tables do."""

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.case import ALL_TEAMS, TEAM_SIZES, Card, Choice, Effect
from sleuth_tools.expedition.faces import read_point
from sleuth_tools.expedition.instructions import Instructions
from sleuth_tools.expedition.words import STORY_KEYS
from sleuth_tools.source.document import Node

KINDS = {
    "story": codes.STORY,
    "finale": codes.FINALE,
    "item": codes.ITEM,
    "delayed": codes.DELAYED,
    "task": codes.TASK,
}
HIGHEST_NUMBER = 999
MOST_TURNS = 99
MOST_CHOICES = 6
MOST_CLUES = 12
_FLAGS = {"repeat": codes.REPEAT, "special": codes.SPECIAL, "final": codes.FINAL}
_EFFECT_KEYS = ("turns", "then", "on_enter", "lasting")
_QUESTION_KEYS = ("ask", "choice", "final", "rests_on")
_KEYS = ("title", *STORY_KEYS, "more", "teach", "do", "special", "warned_by", *_QUESTION_KEYS, *_EFFECT_KEYS)


def outline_card(node: Node) -> Card:
    """As much of a card as instructions need to know in order to name it."""
    node.only("number", "kind", "point", "label", "repeat", *_KEYS)
    if node.has("label") and not node.has("point"):
        node.fault('A "label" names a point, and this card has no "point": examine, talk or watch.', "label")
    card = _outline(node, node.integer("number", 1, HIGHEST_NUMBER, None))
    card.kind = KINDS[node.choice("kind", KINDS, "story")]
    card.symbols = read_point(node)
    return card


def outline_event(node: Node) -> Card:
    node.only("teams", *_KEYS)
    card = _outline(node, 0)
    card.kind = codes.EVENT
    sizes = {item.integer(None, TEAM_SIZES[0], TEAM_SIZES[-1]) for item in node.items("teams")}
    card.teams = sum(1 << size for size in sizes) or ALL_TEAMS
    return card


def fill_card(node: Node, card: Card, instructions: Instructions) -> None:
    """Compile its lists, once every name in the case is known."""
    card.program = instructions.program(node, "do")
    card.choices = _choices(node, instructions)
    card.rests_on = _clues(node, instructions)
    card.warned_by = instructions.vocabulary.read_cards(node, "warned_by")
    if card.effect:
        card.effect.then = instructions.program(node, "then")
        card.effect.on_enter = instructions.program(node, "on_enter")
        card.effect.lasting = instructions.lasting(node, "lasting")
    if instructions.retries:
        card.flags |= codes.REPEAT


def _outline(node: Node, number: int) -> Card:
    card = Card(number, node.string("title"), node.line)
    card.flags = sum(flag for key, flag in _FLAGS.items() if node.flag(key))
    if any(map(node.has, _EFFECT_KEYS)):
        card.effect = Effect(node.integer("turns", 1, MOST_TURNS, 0), [], [], [])
    if node.has("then") and not node.has("turns"):
        node.fault('"then" runs when the turns are up, so this card needs "turns" too.', "then")
    return card


def _clues(node: Node, instructions: Instructions) -> list[int]:
    clues = instructions.vocabulary.read_cards(node, "rests_on")
    if clues and not (node.has("ask") or node.has("choice")):
        node.fault('"rests_on" names the cards that answer a question. Put it beside the "ask".', "rests_on")
    if len(clues) > MOST_CLUES:
        node.fault(f'"rests_on" names {len(clues)} cards, and the limit is {MOST_CLUES}.', "rests_on")
    return clues


def _choices(node: Node, instructions: Instructions) -> list[Choice]:
    choices = []
    for table in node.tables("choice", most=MOST_CHOICES):
        table.only("text", "do", "if", "picture")
        test, program = instructions.test(table, "if"), instructions.program(table, "do")
        choices.append(Choice(table.string("text"), table.line, test, program))
    if len(choices) < 2 and (choices or node.has("ask") or node.flag("final")):
        node.fault(f'A question needs "ask" and from 2 to {MOST_CHOICES} of "choice".', "ask")
    elif choices and all(choice.test for choice in choices):
        node.fault('Every choice has an "if", so there may be none to pick. Leave one without.', "choice")
    return choices
