"""CircuitPython's table of names takes 8 KB more, in one piece, past 1,270 names."""

import io

import pytest
from host_tests.shipped import ShippedHands, shipped_files

from sleuth import late
from sleuth.games import GAMES
from sleuth_tools.drive.linking.linker import name_on_the_board
from sleuth_tools.drive.mpy import MpyCross

# About 120 of ours are CircuitPython's own already, which leaves room for the libraries' 80.
MOST_NAMES = 1270


def names_in(path):
    file = io.BytesIO(MpyCross().compile(path, shipped_files()[path])[4:])

    def number():
        value = 0
        while True:
            byte = file.read(1)[0]
            value = value << 7 | byte & 127
            if byte < 128:
                return value

    count, _ = number(), number()
    sizes = (number() for _ in range(count))
    return {file.read(size // 2 + 1) for size in sizes if not size & 1}


@pytest.mark.parametrize("game", GAMES.values(), ids=lambda game: game.name)
def test_a_game_with_all_its_rare_screens_fits_the_table(drive, game):
    program = ShippedHands(drive).program
    rare = [name for name in vars(late).values() if isinstance(name, str) and f".{game.name}." in name]
    for module in [game.sitting, *rare]:
        program.load(name_on_the_board(module))
    paths = {name.replace(".", "/") + ".py" for name in program.modules} & shipped_files().keys()
    names = set().union(*map(names_in, paths))
    assert 500 < len(names) <= MOST_NAMES
