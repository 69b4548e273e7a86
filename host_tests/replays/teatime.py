"""Random Teatime moves, legal or not, on every shipped case. `.ci/micropython` runs it."""

from sleuth.rules import Refused
from sleuth.rules.dice import SEEDS, Dice
from sleuth.rules.teatime import reasons
from sleuth.rules.teatime.game import OVER, Game

GAMES = 10
MOST_MOVES = 3000
WAYS, EIGHT = (-1, 1), tuple(range(8))
MOVES = (
    ("roll", None),
    ("walk", WAYS),
    ("go_to", EIGHT),
    ("hear_again", None),
    ("pay", WAYS),
    ("put_back", None),
    ("end_turn", None),
    ("clear", EIGHT),
    ("restore", EIGHT),
    ("restore", EIGHT),
    ("accuse", EIGHT),
)


def inputs():
    from sleuth_tools.cases import shipped_cases
    from sleuth_tools.packs.writer import open_bytes

    return [open_bytes(compiled.pack).load("logic") for compiled in shipped_cases("teatime")]


def random_move(whims):
    name, arguments = MOVES[whims.roll(len(MOVES))]
    return name, [arguments[whims.roll(len(arguments))]] if arguments else []


def replay(logics):
    for logic in logics:
        for number in range(GAMES):
            play(logic, number * 119_304_647 % SEEDS, 1 + number % 5)


def play(logic, seed, players):
    game, whims = Game(logic, players, seed), Dice(seed + 1)
    for _ in range(MOST_MOVES):
        name, arguments = random_move(whims)
        try:
            events = getattr(game, name)(*arguments)
        except Refused:
            continue
        game = Game.from_bytes(logic, game.to_bytes())
        print(name, arguments, events, list(game.to_bytes()), reasons.hints(game))
        if game.phase == OVER:
            grounds = reasons.grounds(logic, game.standing()[0], game.heard)
            print("score", game.score(), grounds, reasons.misled_by(logic, game.heard))
            return
