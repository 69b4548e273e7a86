"""What the compiler makes of a writer's instructions, and what it says when it cannot."""

import pytest
from host_tests.tools.expedition import tiny
from host_tests.tools.expedition.tiny import card, item, point

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.case import flat
from sleuth_tools.packs.writer import open_bytes

THINGS = (item("key"), item("ghost", "token"), tiny.table("counter", id="eggs"), card(13))


def with_lines(*lines):
    return tiny.source(point(12, *lines), *THINGS, yard=[12])


def program_of(*lines):
    result = tiny.compiled(with_lines(*lines))
    assert result.faults == []
    return [step[:3] for step in result.case.cards[1].program]


def test_an_if_with_its_elses_skips_to_the_right_steps():
    assert program_of(
        "if has key: reveal 13", "else if not eggs >= 2: add 3 eggs", "else: retry", "drop"
    ) == [
        (codes.IF_HAS, 0, 0),
        (codes.THEN, 2, 0),
        (codes.REVEAL, 2, 0),
        (codes.SKIP, 5, 0),
        (codes.IF_COUNT + codes.NOT, 0, 2),
        (codes.THEN, 2, 0),
        (codes.ADD, 0, 3),
        (codes.SKIP, 1, 0),
        (codes.PLACE_TOKEN, 1, codes.HERE),
        (codes.DROP, 0, 0),
    ]


def test_letter_case_and_stray_spaces_do_not_count():
    plain = program_of("if eggs >= 2 and ghost here: everyone at shed: give key, drop")
    assert program_of("  IF Eggs>=2  And GHOST Here :Everyone at SHED:give KEY ,drop, ") == plain


def test_retry_makes_a_card_repeat():
    assert tiny.compiled(with_lines("retry")).case.cards[1].flags == codes.REPEAT
    assert tiny.compiled(with_lines("drop")).case.cards[1].flags == 0


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("reveal 14", "There is no card 14. Nearest: 12 and 13."),
        ("reval 13", '"reval 13" is not an instruction. Did you mean "reveal"?'),
        ("lay shedd", 'There is no place with the id "shedd". Did you mean "shed"?'),
        ("give ghost", '"ghost" is the token on line'),
        ("flip shed", "has only one side"),
        ("place 13 at shed", 'No point leads to card 13 "Card 13".'),
        ("place 12 shed", 'Write "place NUMBER at PLACE".'),
        ("stop 13", "There is no delayed or lasting effect on card 13"),
        ("add 100 eggs", '"100" must be a number from 1 to 99.'),
        ("if has key reveal 13", "A colon is missing"),
        ("if has key or read 13: drop", 'For "or", write two lines.'),
        ("if eggs > 2: drop", "Compare with >="),
        ("if has key:", "Nothing follows the colon."),
        ("if has key: if read 13: drop", 'Give each "if" a line of its own.'),
        ("else: drop", 'This "else" has no "if" on the line above it.'),
    ],
)
def test_a_misworded_instruction_is_explained_at_its_own_line(line, said):
    text = with_lines("drop", "HERE").replace('"HERE"', f'\n"{line}"\n')
    [fault] = tiny.compiled(text).faults
    assert said in fault.message
    assert fault.line == tiny.line_of(text, f'\n"{line}"') + 1


@pytest.mark.parametrize(
    ("part", "said"),
    [
        (card(13), "There is already a card 13"),
        (item("Shed"), 'The id "shed" is taken by the item'),
        (item("note"), "is a word of the instructions"),
        (item("old key"), "Use one word"),
        (card(14, "retry"), '"retry" puts this card\'s point back, and it has none.'),
        (card(14, then=["drop"]), 'needs "turns" too'),
        (card(14, lasting=["forbid talk here"]), "must name its place"),
        (card(14, piont="talk"), 'Did you mean "point"?'),
        (card(14, point="talk + talk"), "two different symbols"),
        (card(14, ask="Who?"), "from 2 to 6"),
        (card(14, ask="Who?", choice=[{"text": "A", "if": "read 13"}] * 2), "Leave one without."),
        (tiny.table("task", id="more", text="More.", main=True), "Exactly one task"),
        (tiny.place("attic", [4, 1], 77), "There is no card 77."),
        (
            '[dice]\nshared = ["talk", "talk", "talk", "watch", "watch", "case"]',
            "needs 6 faces, among them examine",
        ),
        (card(14, *["drop"] * 251), "the limit is 250"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_table_gives_one_fault(part, said):
    [message] = tiny.messages(tiny.compiled(tiny.source(*THINGS, part)))
    assert said in message


def test_one_run_finds_every_fault():
    assert (
        len(tiny.compiled(with_lines("reveal 1", "give kye", "if raed 13: drop", "else: drop")).faults) == 3
    )


def test_a_case_ten_times_the_usual_size_is_refused_with_the_limit():
    result = tiny.checked(tiny.source(*(card(number) for number in range(100, 700))))
    assert tiny.messages(result) == ['There are 601 of "card", and the limit is 120.']


def test_new_words_keep_old_saves_but_a_new_instruction_does_not():
    def logic_key(text):
        return open_bytes(tiny.compiled(text).pack).label.logic_key

    text = with_lines("give key")
    assert logic_key(text.replace("Words.", "Other words.").replace("Not yet", "Wait")) == logic_key(text)
    assert logic_key(with_lines("give clover")) != logic_key(text)


def test_the_pack_has_the_words_and_hints_that_the_screens_ask_for():
    hint = tiny.table("hint", text="Look <b>up</b>.", **{"if": "not read 13"})
    result = tiny.compiled(
        tiny.source(*THINGS, card(14, picture="owl", heading="Owl", teach="Press A."), hint)
    )
    pack = open_bytes(result.pack)
    [(picture, heading, text, voice)] = pack.load("c2")
    assert (pack.read(picture)[:2], heading, text) == (bytes((32, 32)), "Owl", "Words.")
    assert voice
    assert pack.load("l2") == [["", "", "Press A.", []]]
    assert pack.load("q0") == ["Who?", ["Not yet", "Owl"]]
    assert pack.load("h0")[0][2] == "Look <b>up</b>."
    assert pack.load("hints") == [flat(result.case.hints[0])] == [[codes.IF_READ + codes.NOT, 1, 0]]


def test_a_cards_picture_may_be_a_scene():
    pack = open_bytes(tiny.compiled(tiny.source(card(14, picture="scene: cake"))).pack)
    assert pack.read(pack.load("c1")[0][0])[:2] == bytes((128, 48))


def test_the_portraits_of_cards_and_choices_are_put_into_words():
    choices = [{"text": "Him", "picture": "fox + scarf", "do": ["drop"]}, {"text": "Nobody", "do": ["retry"]}]
    more = [{"text": "Quack.", "picture": "duck"}, {"text": "Look.", "picture": "kitchen"}]
    asking = point(12, picture="portrait: walrus + cap", more=more, ask="Who?", choice=choices)
    pack = open_bytes(tiny.compiled(tiny.source(asking, yard=[12])).pack)
    pictures = [*(page[0] for page in pack.load("c1")[:2]), pack.load("f1")[0][0]]
    assert pack.load("seen") == dict(zip(pictures, ["walrus, cap", "duck", "fox, scarf"], strict=True))
