"""Lenses, clues in short, recaps and replies: what they compile to, and what the checker refuses."""

import pytest
from host_tests.tools.teatime.editing import SAMPLES, check

from sleuth.packs.pack import Pack
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth_tools.cases import check_document, compile_document, shipped_cases
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.source.document import parse_document
from sleuth_tools.teatime.checker import check_fairness

SAMPLE = SAMPLES / "teatime-2" / "case.toml"
VERSION_AT = 4


def edited(old="", new=""):
    text = SAMPLE.read_text(encoding="utf-8")
    assert old in text
    return text.replace(old, new, 1)


def document(old="", new=""):
    return parse_document(edited(old, new).encode(), SAMPLE)


@pytest.fixture(params=["frozen", "compiled today"])
def pack(request):
    if request.param == "frozen":
        pack = Pack(str(SAMPLE.with_name("pie.case")))
    else:
        compiled = check_document(document())
        assert compiled.faults == compiled.warnings == []
        pack = open_bytes(compiled.pack)
    yield pack
    pack.close()


def told(pack, entry):
    return [(heading, lines.replace("\n", " ")) for _, heading, lines, _ in pack.load(entry)]


def test_the_keeper_says_where_to_look_and_only_the_lens_has_the_clue(pack):
    assert told(pack, "card9") == [("Rex", "Woof!"), ("Rex", "The thief has no need of one thing here.")]
    lens = pack.load("clue9")["lens"]
    assert (lens["ask"], lens["words"]) == ("What was left?", "A pair of glasses.")
    assert [(x, y, says) for x, y, _, says in lens["spots"]] == [(100, 36, ""), (10, 5, "Only a spider.")]
    assert tuple(pack.read(lens["scene"])[:2]) == (128, 48)
    assert pack.load("seen")[lens["spots"][0][2]] == lens["words"]


def test_a_clue_in_short_comes_with_the_trait_in_question(pack):
    clue = pack.load("clue1")
    assert clue["short"] == "Under the 90 cm\nhatch."
    assert clue["labels"][:3] == ["60cm", "150cm", "70cm"]
    assert pack.load("clue0")["labels"][:2] == ["-", "hat"]
    assert "labels" not in pack.load("clue6")
    assert pack.load("facts") == {"short": "The hatch is 90 cm\nhigh."}


def test_each_suspect_replies_in_their_own_words(pack):
    assert told(pack, "reply2") == [("Otto", "It was me, at 15:30.")]
    assert told(pack, "reply0") == [("Mina", "Not me! Ask Olive.")]
    assert not pack.has("reply1")
    assert told(pack, "solution") == [("", "He bakes another."), ("Gran", "Bless him."), ("", "Pie for all!")]


def test_a_recap_is_the_writers_or_else_the_clue_in_short(pack):
    assert pack.load("clue3")["recap"] == "The helper was Zoë.\nNap: 12:30-13:30."
    assert pack.load("clue6")["recap"] == pack.load("clue6")["short"] == "Percy swam from\n14:00 to 15:30."
    assert pack.load("clue9")["recap"] == "A pair of glasses."
    assert "recap" not in pack.load("clue4")  # it states a fact, and clears nobody by itself


def test_a_case_without_the_new_keys_has_the_same_logic_and_suits_the_first_firmware(pack):
    older = check().pack
    assert open_bytes(older).label.logic_key == pack.label.logic_key
    assert (older[VERSION_AT], compile_document(document()).pack[VERSION_AT]) == (1, 3)
    clues = [open_bytes(older).load(f"clue{card}") for card in range(10)]
    assert not [clue for clue in clues if "recap" in clue or "lens" in clue]
    assert clues[1]["short"] == "Culprit: height\nunder 90"


# What is changed, what it becomes, words on the line that is blamed, and words of the message.
BROKEN = [
    ('shows = "glasses"', 'shows = "hat"', "mouse + glasses", 'shows "hat", but the clue is about "no" and'),
    ('shows = "glasses"', "", "mouse + glasses", 'as in shows = "glasses"'),
    ('"mouse + glasses"', '"jam"', "shows =", "says itself what it shows: jam"),
    ("of one thing here", "of Glasses", "need of", '"Glasses" gives away'),
    ("of one thing here", "of {glasses|specs}", "need of", '"glasses" gives away'),
    ('"Woof!"', '"Glasses!"', "Glasses!", "gives away"),
    ("What was left?", "Find the glasses", "Find the", "gives away"),
    ("found something", "found glasses", "found glasses", "gives away"),
    ("none of these}:", "no} {glasses}", "short =", "gives away"),
    ("A pair of {glasses}.", "A pair.", "A pair.", 'never says "glasses"'),
    ("[100, 36]", "[64, 10]", "[64, 10]", "The lens starts here"),
    ("[100, 36]", "[128, 36]", "[128, 36]", "from 0 to 127"),
    ("[100, 36]", "[100]", "[100]", "a column and a row"),
    ("[10, 5]", "[90, 30]", "[90, 30]", "cannot tell this from the spot at [100, 36]"),
    ('picture = "spider"', 'picture = "cat", shows = "glasses"', "decoys", "so it would be right"),
    ("{Under} the", "{Under} the very, very, very low", "very low", "only 2 fit"),
    ("{Under} the", "Below the", "Below the", 'never says "under"'),
    ("{Under} the {=gap}", "{Under} {=bell}", "=bell", "Nothing here fills"),
    ("{=helper}", "{=gap}", "Nap:", "Nothing here fills"),
    ('"{height}cm"', '"{height} centimetres"', "centimetres", "only 10 fit"),
    ("{ cheese =", "{ chese =", "chese", 'No file shows "chese"'),
    ("Ask {Olive}.", "Ask Otto.", "Ask Otto", "gives the answer away"),
    ("protest =", "confession =", "Not me!", 'Mina is not the culprit, so write a "protest"'),
    ("confession =", "protest =", "It was me", 'Otto is the culprit, so write a "confession"'),
]


@pytest.mark.parametrize(("old", "new", "blamed", "words"), BROKEN, ids=[row[3] for row in BROKEN])
def test_a_fault_is_named_at_its_line(old, new, blamed, words):
    compiled = compile_document(document(old, new))
    if compiled.pack:
        check_fairness(compiled.document, compiled.case)
    lines = edited(old, new).split("\n")
    assert [f for f in compiled.faults if words in f.message and blamed in lines[f.line - 1]], compiled.faults


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Gran: Bless", "Mayor Plum: Bless", "Mayor Plum is not a suspect or a witness"),
        ("He bakes another.", r"A\n\nB\n\nC\n\nD", "take 7 pages"),
        ('"helper is Zoë"', '"helper is Zoë"\nrecap = "The helper."', "never shown"),
    ],
)
def test_a_slip_in_the_ending_is_warned_of(old, new, words):
    assert [words in warning.message for warning in compile_document(document(old, new)).warnings] == [True]


@pytest.mark.parametrize("compiled", shipped_cases("teatime"), ids=lambda compiled: compiled.head.id)
def test_a_shipped_case_hides_all_its_evidence_and_gives_everyone_a_reply_of_their_own(compiled):
    assert compiled.faults == compiled.warnings == []
    assert all(evidence.lens.hidden for evidence in compiled.case.accounts[WITNESSES:])
    assert len({suspect.reply[1] for suspect in compiled.case.suspects}) == SUSPECTS
