"""Generator 2: its cases are fair and varied, and each check can fail."""

import shutil
from collections import Counter
from functools import partial
from itertools import product

import pytest

from sleuth.rules.endless.fields import TOWN
from sleuth.rules.endless.numbers import CRIMES, ENDINGS, LEVELS, PLANS, number_of, serial_of
from sleuth.rules.endless.plot import Plot
from sleuth.rules.endless.sheets import Sheet
from sleuth.saves.town import TownNotes
from sleuth.screens.endless.town_telling import TownTelling, pick_number
from sleuth_tools.cases import compile_source
from sleuth_tools.endless import variety
from sleuth_tools.endless.town.model import source_of
from sleuth_tools.endless.town.proof import judge
from sleuth_tools.endless.town.reading import read_evidence


def with_trick(town, book, name):
    """A case that uses this trick, made afresh so that a test may spoil it."""
    for serial in range(CRIMES * ENDINGS * PLANS):
        told = TownTelling(book, number_of(serial % LEVELS, serial * 5, 2))
        for trick in told.plot.tricks:
            if source_of(town, told.plot, trick).id == name:
                return told, trick
    raise AssertionError(f"no case has {name}")


def test_a_spread_of_cases_is_fair_and_sensible_and_uses_every_trick(town, town_book):
    used = set()
    for serial in range(0, CRIMES * ENDINGS * PLANS * LEVELS, 7):
        told = TownTelling(town_book, number_of(serial // 5 % LEVELS, serial, 2))
        assert judge(town, told)[1] == [], told.plot.number
        used |= {source_of(town, told.plot, trick).id for trick in told.plot.tricks}
    assert used == {trick.id for trick in town.tricks}
    assert len({trick.kind for trick in town.tricks}) >= 12


def test_every_resident_has_one_crime_done_to_them_and_does_three(town):
    assert sorted(crime.owner for crime in town.crimes) == list(range(CRIMES))
    assert set(Counter(ending[0] for crime in town.crimes for ending in crime.endings).values()) == {ENDINGS}
    assert len({crime.shape for crime in town.crimes}) == 5


def test_every_piece_of_evidence_reads_back_from_its_dots(town, book):
    for trick in (trick for trick in town.tricks if trick.draw):
        told, played = with_trick(town, book, trick.id)
        rules = Sheet(book.read, told.plot.deal.trick(played.which)[0])
        for field, variant in enumerate(trick.variants, 1):
            picture = book.read(f"p{rules.numbers(field)[2]}")
            assert read_evidence(trick, picture) == variant.slots["value"], trick.id


def _relabel(told, trick):
    trick.labels[told.plot.culprit] = trick.labels[trick.order[0]]


def _hint_too_much(told, trick):
    told.plot.logic["deductions"][0][1] = 0xFF


def _other_picture(told, trick):
    rules = Sheet(told.case.read, told.plot.deal.trick(trick.which)[0])
    other = rules.numbers(1 + rules.variant(trick.variant + 1))[2]
    clue = told.case.load(f"clue{trick.cards[0]}")
    clue["lens"]["spots"][0][2] = f"p{other}"
    told.case.keep("clue", trick.cards[0], clue)


def _two_places(told, trick):
    told.plot.vouchers[0] = (told.plot.vouchers[0][0], trick.order[0])


def _say(words):
    def spoil(told, trick):
        portrait, name, text, voice = told.case.load("card8")[0]
        told.case.keep("card", 8, [[portrait, name, text + words.format(name=name), voice]])

    return spoil


def _keep_own_evidence(told, trick):
    told.plot.keepers[told.plot.tricks.index(trick)] = trick.cards[1]


def _confess_to_nobody(told, trick):
    told.case.keep("reply", told.plot.culprit, [["p0", "Yoyo", "You're so SLOW!", ""]])


def _reword(key, words):
    def spoil(told, trick):
        card = trick.cards[0]
        told.case.keep("clue", card, told.case.load(f"clue{card}") | {key: words})

    return spoil


def _echo(told, trick):
    told.case.keep("card", 9, told.case.load("card8"))


def _long_short(told, trick):
    told.case.keep("clue", told.plot.vouchers[0][0], {"short": "Nineteen letters!!!"})


@pytest.mark.parametrize(
    ("name", "spoil", "fault"),
    [
        ("prints", _relabel, "does not find its culprit alone"),
        ("prints", _hint_too_much, "hints do not rest"),
        ("count", _other_picture, "count shows"),
        ("shelf", _two_places, "two places at once"),
        ("prints", _say(" That leaves only {name}!"), "speaks of"),
        ("prints", _say(" Goodbye!"), "says goodbye"),
        ("code", _keep_own_evidence, "have just explained"),
        ("prints", _confess_to_nobody, "does not name"),
        ("trace", _reword("recap", "They have flour."), "not about those cleared"),
        ("trace", _reword("short", "Who was swimming?"), "asks a question"),
        ("ride", _reword("short", "They ride a\nhorse or camel"), "the wrong words"),
        ("trace", _echo, "said twice"),
        ("prints", _long_short, "does not fit"),
    ],
)
def test_a_spoilt_case_is_caught(town, book, name, spoil, fault):
    told, trick = with_trick(town, book, name)
    spoil(told, trick)
    assert fault in " ".join(judge(town, told)[1])


@pytest.mark.parametrize("level", range(LEVELS))
def test_ten_picked_cases_differ_as_generator_1s_did_not(town, town_book, level):
    new = variety.measure(partial(variety.town_run, town, town_book, level), 8)
    old = variety.measure(partial(variety.first_run, town_book, level), 2)
    assert (new.crime_twice, new.same_reasoning) == (0, 0)
    assert new.commonest_evidence <= 0.4
    assert new.most_seen_before < 0.25 < old.seen_before


@pytest.mark.parametrize("ending", range(ENDINGS))
def test_no_two_crimes_of_a_round_share_a_word_to_find_or_a_puzzle_picture(town, town_book, ending):
    deals, owners = town_book.load(TOWN)["deals"], {}
    for crime, level, plan in product(range(CRIMES), range(LEVELS), range(PLANS)):
        number = number_of(level, crime + CRIMES * (ending + ENDINGS * plan), 2)
        plot = Plot(number, town_book.read, deals)
        for played in plot.tricks:
            trick = source_of(town, plot, played)
            slots = trick.variants[played.variant].slots
            puzzle = played.picture if played.spots else slots.get("place")
            puzzle = slots["value"] if trick.id in ("mirror", "code", "tune", "snub") else puzzle
            if puzzle:
                assert owners.setdefault((trick.family, puzzle), crime) == crime, (trick.id, puzzle)
    assert len(owners) > 70


def test_a_notebook_meets_every_ending_before_any_twice_and_goes_on(town_book):
    notes, met = TownNotes(b""), []
    for seed in range(CRIMES * ENDINGS + 20):
        number = pick_number(town_book, seed % LEVELS, seed, notes)
        notes.note(number, 0, False)
        notes = TownNotes(notes.to_bytes())
        met.append(serial_of(number) % (CRIMES * ENDINGS))
    assert len(set(met[: CRIMES * ENDINGS])) == CRIMES * ENDINGS
    assert all(len({case % CRIMES for case in met[at : at + 13]}) == 13 for at in range(len(met) - 13))


SLIPS = [
    ("residents", 'friend = "Maud"', 'friend = "Kip"', "must have Barley as friend too"),
    ("residents", "{keeper} has found a crumb", "Someone has found a crumb", "must use {keeper}"),
    ("tricks", "Find the shoe print!", "It has {value} on it!", "{value} is not a slot"),
    ("tricks", "It was a {value} or a {other}.", "It was a {value}.", "must use {other}"),
    ("crimes", '["Dawdle", "I went up', '["Gizmo", "I went up', "Gizmo cannot be the culprit"),
    ("crimes", '[48, 34, "Look at the oven!"', '[64, 10, "Look at the oven!"', "where it starts"),
    ("crimes", '[12, 40, "Try the left floor!"', '[12, 10, "Try the left floor!"', "on the ground"),
    ("crimes", 'net\'s top!", "badge, code"', 'net\'s top!", "badge"', "must hold these"),
]


def test_a_slip_in_the_town_is_named_in_its_own_file(compiled, tmp_path):
    folder = shutil.copytree(compiled.path.parent, tmp_path / "copy")
    for name, old, new, _ in SLIPS:
        path = folder / "town" / f"{name}.toml"
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    spoilt = compile_source(folder / "case.toml")
    assert not spoilt.pack
    for name, _, _, message in SLIPS:
        assert [fault for fault in spoilt.faults if message in fault.message and fault.path.stem == name], (
            message
        )
