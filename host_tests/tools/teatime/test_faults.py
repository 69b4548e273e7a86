"""One small broken case for each kind of fault: the writer is told the line, and the cause."""

import random

import pytest
from host_tests.tools.teatime.editing import check, check_text, edited

from sleuth_tools.teatime.checker import check_series

# What is changed, what it becomes, words on the line that is blamed, and words of the message.
BROKEN = [
    ('culprit = "Otto"', 'culprit = "Oto"', "Oto", 'No suspect is called "Oto"'),
    (
        "height = 150",
        "height = 85",
        'name = "Bruno"',
        "Otto and Bruno both fit every clue; they differ in height",
    ),
    ("height = 70", "height = 95", "height under gap", "Rex clears Otto, who is the culprit"),
    ("to 13:30", "to 16:00", "12:30 to", 'Gran, with Lily and "The clock", clears Otto'),
    ("height = 60", 'height = "60 cm"', "60 cm", 'leave out the "cm"'),
    ("height = 60", 'height = "short"', "short", "but the others have a number"),
    ("height = 60\n", "", "[[suspects]]", '"height" is missing'),
    ("height = 60", "hieght = 60", "hieght", 'Did you mean "height"?'),
    ('name = "Pip"', 'name = "MINA"', "MINA", "Two suspects are called MINA"),
    ('name = "Pip"', 'name = "Pip the Very Small"', "Very Small", "only 12 fit"),
    ('name = "Pip"', 'name = "Pip 猫"', "猫", "cannot show"),
    ("wears = []", 'wears = ["hat"]', '["hat"]', 'Mina\'s file shows "hat", but the portrait does not'),
    ('"cat"', '"cat + glasses"', "wears = []", 'Mina\'s portrait shows "glasses", but the file does not'),
    ("height = 60", 'height = 60\nshows = "crown"', "crown", "This picture does not show"),
    ('"{height} cm tall"', '"Quite tall"', "Quite tall", "must show the value"),
    ("height under gap", "hight under gap", "hight", 'No file shows a trait called "hight". Did you mean'),
    ("height under gap", "height under gapp", "gapp", 'no card states "gapp". Did you mean "gap"?'),
    ("height under gap", "likes under gap", "likes under", "cannot be compared"),
    ("height under gap", "height under helper", "under helper", "cannot be compared"),
    ("height under gap", "rather short", "rather short", "is not a test"),
    ("is not cheese", "is not chese", "chese", 'No file shows "chese". Did you mean "cheese"?'),
    ("has hat", "has crown", "has crown", 'No portrait shows "crown"'),
    ("helper is Zoë", "helper is Zed", "is Zed", 'No suspect is called "Zed"'),
    ("Fred with Percy", "Fred with Perky", "Perky", 'is called "Perky"'),
    ("Percy from 14:00 to 15:30", "Percy at two", "at two", 'Write it like "Otto from 2:00 to 4:00"'),
    ("14:00 to 15:30", "14:00 to 3:30", "14:00 to", "ends before it starts"),
    ("14:00 to 15:30", "14:00 to dusk", "dusk", '"dusk" must be a time'),
    ('disproves = "Bea"\n', "", "time is 13:00", '"time" is both 13:00 and 15:30'),
    ("gap = 90", "gap = 90\njam = 4", "jam = 4", "Give the fact another name"),
    ('sends = "Rex"', 'sends = "Tom"', 'sends = "Tom"', "Tom, who keeps no evidence"),
    ('sends = "Rex"', "", 'kept_by = "Rex"', 'The team can never see "A note"'),
    ("{under|shorter than}", "taller than", "taller than", 'never says "under"'),
    ("{under|shorter than}", "{over|taller than}", "taller than", "Nothing here fills the slot {over}"),
    ("left the {likes}", "left the {likes|jam}", "left the", 'never says "cheese"'),
    ("does {not} like", "does like", "does like", 'never says "not"'),
    ("I saw a {hat}", "I saw a {hat} }", "I saw a", "has no partner"),
    ("is {gap} cm", "is 90 cm", "story =", "Write {gap} in it"),
    ("was {culprit}", "was Otto", "solution =", "Write {culprit} in it"),
    ("Who has a bare head?", "Look at heads.", "Look at heads", "A hint asks a question"),
    ("Who has a bare head?", "Where is Mina's hat?", "Mina's hat", "names Mina"),
    ("Who has a bare head?", "Is it Otto?", "Is it Otto", "names Otto"),
    ('sends = "Max"', 'sends = "Max"\nhint = "When?"', "When?", "would mislead"),
    ('sends = "Rex"', 'sends = "Rex"\nhint = "Who?"', "Who?", "never offered"),
    ("[facts]", 'die = ["1", "2"]\n[facts]', "die =", "A die has 6 faces"),
    ("[facts]", "die = [2, 2, 2, 2, 2, 2]\n[facts]", "die =", "cannot take Charlie to every witness"),
]


@pytest.mark.parametrize(
    ("old", "new", "place", "words"), BROKEN, ids=[row[1][:30] or row[0] for row in BROKEN]
)
def test_a_fault_is_named_at_its_line(old, new, place, words):
    text = edited(old, new)
    found = [(text.splitlines()[fault.line - 1], fault.message) for fault in check_text(text).faults]
    assert any(place in line and words in message for line, message in found), found


def messages(*changes):
    return "\n".join(fault.message for fault in check(*changes).faults)


def test_faults_of_wording_and_of_logic_come_in_one_run():
    found = messages(
        "height = 150", "height = 85", "I saw a {hat}", "I saw a cap", "bare head?", "bare head."
    )
    assert all(words in found for words in ("both fit every clue", 'never says "hat"', "asks a question"))


def test_facts_that_only_point_at_each_other_are_refused():
    assert "only point at each other" in messages(
        "helper is Zoë", 'helper is aide", "aide is helper"] #', 'fact = "helper', 'fact = ["helper'
    )


def test_too_few_suspects_or_too_little_evidence():
    text = edited()
    assert "2 or 3 pieces" in check_text(text[: text.rindex("[[evidence]]")]).faults[0].message
    cut = text[: text.rindex("[[suspects]]")] + text[text.index("[[witnesses]]") :]
    assert "needs 8 suspects, and this one has 7" in check_text(cut).faults[0].message


def test_a_mistake_that_nothing_warns_of_is_unfair():
    unwarned = ('fact = "time is 13:00"\nsends = "Max"', 'innocent = "Otto, Fred, Zoë, Pip"')
    words = ("It was {time}, I think. {Max} has the clock.", "{Otto} {Fred} {Zoë} {Pip}")
    pointer = ('sends = "Rex"', 'sends = ["Rex", "Max"]', "found something", "{Max}")
    assert messages(*unwarned, *words, *pointer) == (
        "A team that hears only Olive, Rex and Bea is left with Percy, and has no reason to doubt Bea. "
        "Let Bea send the team to the evidence."
    )


def test_depth_may_not_fall_in_a_series():
    hard = check()
    easy = check('"Otto from 12:30', '"Otto from 13:10')
    check_series([(easy.document, easy.case), (hard.document, hard.case)])
    assert not hard.faults
    check_series([(hard.document, hard.case), (easy.document, easy.case)])
    assert "has depth 6, but" in easy.faults[0].message


def test_a_tangle_of_chains_is_reported_as_not_proved():
    links = [f"f{n + 1} is f{n} plus {step}" for n in range(8) for step in (1, 2**n + 1)]
    tangle = 'together = "Fred with Percy"', f"fact = {links}"
    assert "Not proved" in messages(*tangle, "gap = 90", "gap = 90\nf0 = 1")


def test_past_the_limits_a_case_is_refused():
    assert "at most 16 clues" in messages('"has hat", ', '"has hat", ' * 5000)
    assert "at most 40 facts" in messages(
        "gap = 90", "gap = 90\n" + "".join(f"f{n} = 1\n" for n in range(5000))
    )
    assert "limit is 16" in messages("[traits.likes]", "".join(f"[traits.t{n}]\n" for n in range(500)))


def test_no_muddle_of_lines_gives_a_traceback_or_a_case_with_neither_faults_nor_proof():
    luck = random.Random(2)
    lines = edited().splitlines()
    values = [line.partition(" = ")[2] for line in lines if " = " in line] + ["[]", "true", "{}", '""', "1.5"]
    for _ in range(25):
        muddled = lines[:]
        for at in luck.sample(range(4, len(lines)), 2):
            key, equals, _ = lines[at].partition(" = ")
            muddled[at] = key + equals + luck.choice(values) if equals else ""
        checked = check_text("\n".join(muddled))
        assert checked.faults or checked.report
