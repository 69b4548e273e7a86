"""Where a careful team thinks it worth going.

It knows nothing of a card it has not read. What it has read it understands: it comes back to a point that
turned it away only with what was asked for, and it follows the story's hints on where to use the case action.
Trying these on a copy of the game stands in for that understanding.
"""

from typing import NamedTuple

from sleuth.rules.expedition import codes, events
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.instructions import Instructions
from sleuth.rules.expedition.state import BOX, DONE, NONE

ACTION = -1  # in place of a card
_QUESTIONS_AHEAD = 4


class Lead(NamedTuple):
    card: int
    place: int
    items: tuple[int, ...] = ()  # to be carried there


def find_leads(game: Game) -> list[Lead]:
    leads = []
    for place, cards in enumerate(game.open_points()):
        for card in [*cards, ACTION] if game.sides[place] else []:
            if card != ACTION and not game.journal[card]:
                leads.append(Lead(card, place))
                continue
            asked_for = _asked_for(game, game.case.action if card == ACTION else game.case.programs[card])
            tries = dict.fromkeys([(), *((item,) for item in asked_for), asked_for])
            items = next((items for items in tries if _leads_on(game, Lead(card, place, items))), None)
            leads += [] if items is None else [Lead(card, place, items)]
    return leads


def best_answer(game: Game, depth: int = _QUESTIONS_AHEAD) -> tuple[tuple[int, ...], int]:
    """How well the right answer turns out, and which it is."""
    ranked = []
    for choice in game.choices():
        after = copy_of(game)
        after.answer(choice)
        asks = after.ending == NONE and after.question() != NONE
        ranked.append((best_answer(after, depth - 1)[0] if asks and depth else _standing(after), -choice))
    standing, choice = max(ranked)
    return standing, -choice


def _standing(game: Game) -> tuple[int, ...]:
    """A win is best and a loss worst. Between them: what has been gained, and no point left to try again."""
    if game.ending != NONE:
        return game.case.stars[game.ending] or -1, -game.ending
    waiting = sum(game.journal[card] > 0 for cards in game.open_points() for card in cards)
    return 0, -(game.question() != NONE), -waiting, *_gains(game)


def _gains(game: Game) -> tuple[int, ...]:
    once = sum(
        bool(entry) and not flags & codes.REPEAT
        for entry, flags in zip(game.journal, game.case.flags, strict=True)
    )
    return game.tasks.count(DONE), sum(game.sides), len(game.holders) - game.holders.count(BOX), once


def _asked_for(game: Game, program: bytes) -> tuple[int, ...]:
    steps = zip(program[::3], program[1::3], strict=True)
    asked = {
        item for code, item in steps if code & ~codes.NOT in (codes.IF_HAS, codes.IF_TEAM_HAS, codes.IF_LIES)
    }
    return tuple(sorted(item for item in asked if game.is_item(item) and game.holders[item] < BOX))


def _leads_on(game: Game, lead: Lead) -> bool:
    """Whether trying it would bring anything new."""
    trial, figure = copy_of(game), game.detective()
    trial.where[figure] = lead.place
    friend = next(other for other in game.team if other != figure)
    for item in range(game.case.items):
        if item in lead.items:
            trial.holders[item] = figure
        elif trial.holders[item] == figure:
            trial.holders[item] = friend  # which is enough for a card that asks whether the team has it
    instructions = Instructions(trial)
    instructions.run(game.case.action if lead.card == ACTION else bytes((codes.REVEAL, lead.card, 0)), figure)
    if trial.ending != NONE:
        return game.case.stars[trial.ending] > 0
    if all(event[0] == events.CARD and game.journal[event[1]] for event in instructions.events):
        return trial.question() != NONE
    placed = any(event[0] == events.TOKEN and not game.journal[event[1]] for event in instructions.events)
    return placed or trial.question() != NONE or _gains(trial) > _gains(game) or _counts_up(game, trial)


def _counts_up(game: Game, trial: Game) -> bool:
    """Whether a counter comes nearer to a number that a card already read asks for."""
    if trial.counters == game.counters:
        return False
    programs = [game.case.action, *(game.case.programs[card] for card in game.cards_read())]
    steps = (program[at : at + 3] for program in programs for at in range(0, len(program), 3))
    return any(
        code & ~codes.NOT == codes.IF_COUNT and game.counters[counter] < min(wanted, trial.counters[counter])
        for code, counter, wanted in steps
    )


def copy_of(game: Game) -> Game:
    """Quicker than going through bytes, which checks them."""
    copy = Game(game.case)
    copy.__dict__.update(
        {
            key: value[:] if isinstance(value, list) else value
            for key, value in vars(game).items()
            if not callable(value)
        }
    )
    return copy
