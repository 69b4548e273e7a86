"""Random Expedition moves, legal or not, on the template and each shipped case. See `.ci/micropython`."""

from sleuth.rules import Refused
from sleuth.rules.dice import SEEDS, Dice
from sleuth.rules.expedition.case import Case
from sleuth.rules.expedition.codes import CASE, KANGA, ROO
from sleuth.rules.expedition.game import Game
from sleuth.rules.expedition.payment import MOVE
from sleuth.rules.expedition.proposals import missing, prepare, propose, spare_shared_die
from sleuth.rules.expedition.state import FLOOR, NONE

TEAMS = ([0, 1], [2, 3], [3, 1, 2], [1, 0, 3, 2])
MOST_MOVES = 3000


def inputs():
    from sleuth_tools import expedition
    from sleuth_tools.cases import compile_source, shipped_cases
    from sleuth_tools.packs.writer import open_bytes

    cases = list(shipped_cases("expedition"))
    cases.append(compile_source(expedition.__path__[0] + "/template.toml"))
    return [open_bytes(compiled.pack).load("logic") for compiled in cases]


def replay(logics):
    for logic in logics:
        for number, team in enumerate(TEAMS):
            play(Case(logic), team, (number + 1) * 119_304_647 % SEEDS)


def play(case, team, seed):
    game, whims = Game(case), Dice(seed + 1)
    print(game.begin(team, seed))
    for _ in range(MOST_MOVES):
        try:
            events = random_move(game, lambda options: options[whims.roll(len(options))] if options else 0)
        except Refused:
            continue
        game = Game.from_bytes(case, game.to_bytes())
        print(events, list(game.to_bytes()), game.in_view(), game.turns_left())
        if game.ending != NONE:
            return


def random_move(game, pick):
    if game.waiting != NONE:
        return game.choose_owner(pick([KANGA, ROO]))
    if game.question() != NONE:
        return game.answer(pick(game.choices()))
    figure = pick(game.own_figures() * 4 + game.figures())
    here = game.where[figure]
    kind = pick(["point"] * 6 + ["move"] * 3 + ["free", "case", "hand", "hand", "mark", "end"])
    if kind == "end":
        return game.end_turn(NONE if game.shared_used else spare_shared_die(game), [pick(game.own_dice())])
    if kind == "mark":
        return game.mark(pick(game.cards_read()))
    if kind == "free":
        return game.move_free(pick(game.exits(here)))
    if kind == "hand":
        source = pick([FLOOR + here, FLOOR + here, figure])
        return game.hand(pick(game.held(source)), source, pick(game.figures() + [FLOOR + here]))  # noqa: RUF005
    return paid_move(game, pick, kind, figure)


def paid_move(game, pick, kind, figure):
    here = game.where[figure]
    card = pick(game.points(here))
    want = MOVE if kind == "move" else CASE if kind == "case" else game.case.symbols[card]
    proposals = propose(game, figure, want)
    print(proposals or missing(game, figure, want))
    if not proposals:
        raise Refused
    proposal = pick(proposals)
    events, dice = prepare(game, proposal), proposal[1]
    if kind == "move":
        return events + game.move(figure, pick(game.exits(here)), dice[0])
    if kind == "case":
        return events + game.case_action(figure, dice[0])
    return events + game.investigate(figure, card, dice)
