import pytest

from sleuth.rules.endless.game import EndlessGame, number_in
from sleuth.rules.endless.generator import generate
from sleuth.rules.endless.numbers import LEVELS, SERIALS, generator_of, level_of, number_of

NUMBERS = [number_of(level, serial) for level in range(LEVELS) for serial in range(0, SERIALS, 97)]


def test_every_case_has_six_digits_of_its_own_that_tell_its_level():
    for level in range(LEVELS):
        numbers = {number_of(level, serial) for serial in range(SERIALS)}
        assert len(numbers) == SERIALS
        assert {(len(str(n)), level_of(n), generator_of(n)) for n in numbers} == {(6, level, 1)}


def test_any_one_wrong_digit_is_noticed():
    for digits in map(str, NUMBERS):
        slips = {digits[:at] + other + digits[at + 1 :] for at in range(6) for other in "0123456789"}
        assert [slip for slip in slips if generator_of(int(slip))] == [digits]


def test_any_two_neighbours_swapped_are_noticed():
    for digits in map(str, NUMBERS):
        swaps = {digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :] for at in range(5)} - {digits}
        assert not [swap for swap in swaps if generator_of(int(swap))]


def test_the_higher_first_digits_are_kept_for_later_generators():
    found = [max(generator_of(first * 100_000 + check) for check in range(10)) for first in range(11)]
    assert found == [0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 0]


def saved(number):
    game = EndlessGame(generate(201036).logic, 2, 7)
    game.number = number
    return game.to_bytes()


def test_a_save_carries_its_case_number():
    assert len(saved(201036)) == 26
    assert number_in(saved(201036)) == 201036


@pytest.mark.parametrize(
    "state",
    [b"", saved(201036)[:5], b"\2" + saved(201036)[1:], saved(201037), saved(0), saved(number_of(0, 0, 3))],
)
def test_a_save_of_no_case_that_this_console_makes_is_refused(state):
    with pytest.raises(ValueError, match="not an Endless save"):
        number_in(state)
