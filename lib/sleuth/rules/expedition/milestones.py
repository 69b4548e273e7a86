"""The moves that begin a game, answer a question or bring an event. `Game` borrows them from here.

They are rare, and each runs instructions, which the board loads only while they are needed.
"""

from sleuth.rules import Refused
from sleuth.rules.dice import Dice
from sleuth.rules.expedition import events
from sleuth.rules.expedition.codes import END, KANGA, REVEAL, ROO
from sleuth.rules.expedition.instructions import Instructions
from sleuth.rules.expedition.owner import needs_owner
from sleuth.rules.expedition.state import ASKING, FRONT, NONE, SHARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from sleuth.rules.expedition.game import Events, Game


def run(game: "Game", program: bytes, figure: int) -> "Events":
    instructions = Instructions(game)
    instructions.run(program, figure)
    return instructions.events


def begin(game: "Game", team: "Sequence[int]", seed: int, first: int, players: int) -> "Events":
    if game.team:
        raise Refused
    game.team, game.seat, game.players = list(team), first, players or len(team)
    if not game.team_is_legal():
        game.team, game.seat, game.players = [], 0, 0
        raise Refused
    game.dice = Dice(seed)
    game.asker = game.detective()
    game.sides[game.case.start] = FRONT
    for figure in game.figures():
        game.where[figure] = game.case.start
    happened = run(game, game.case.opening, game.detective())
    personal = [SHARED + 2 * detective + which for detective in team for which in (0, 1)]
    return happened + [game.roll(list(range(SHARED)) + personal), (events.TURN, game.detective())]


def answer(game: "Game", choice: int) -> "Events":
    if game.ending != NONE or game.waiting != NONE or choice not in game.choices():
        raise Refused
    card = game.question()
    game.marks[card] &= ~ASKING
    program = game.case.answers[game.case.questions[card][choice]]
    return [(events.ANSWERED, card, choice)] + run(game, program, game.asker)


def choose_owner(game: "Game", figure: int) -> "Events":
    if game.waiting == NONE or figure not in (KANGA, ROO):
        raise Refused
    card, game.waiting = game.waiting, NONE
    instructions = Instructions(game, between_turns=True)
    instructions.run(bytes((REVEAL, card, 0)), figure)
    return _next_turn(game, instructions)


def between_turns(game: "Game", due: list[int]) -> "Events":
    """End the effects in these slots, and read an event card if the shared dice are gone."""
    instructions = Instructions(game, between_turns=True)
    for slot in due:
        if game.timers[slot] and game.ending == NONE:  # an earlier one may have stopped it
            game.timers[slot] = 0
            instructions.events.append((events.STOPPED, game.case.effect_cards[slot]))
            instructions.run(game.case.then[slot], game.owners[slot])
    if game.ending == NONE and not any(game.faces[:SHARED]):
        card = game.case.stack(len(game.team))[game.event]
        game.event += 1
        if game.detective() == KANGA and needs_owner(game, card):
            game.waiting = card
            return instructions.events
        instructions.run(bytes((REVEAL, card, 0)), game.detective())
    return _next_turn(game, instructions)


def _next_turn(game: "Game", instructions: Instructions) -> "Events":
    if game.event == len(game.case.stack(len(game.team))):  # the last event ends it, whatever it says
        instructions.run(bytes((END, list(game.case.out_of_time).index(1), 0)), game.detective())
    if game.ending == NONE:
        if not any(game.faces[:SHARED]):
            instructions.events.append(game.roll(list(range(SHARED))))
        instructions.events.append(game.pass_on())
    return instructions.events
