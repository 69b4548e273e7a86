"""What a compiler gets from a translation: words, slots, gender, plurals and lists."""

import pickle
from pathlib import Path

import pytest

from sleuth_tools.source.catalog import Answer, Catalog
from sleuth_tools.source.document import parse_document
from sleuth_tools.source.speech import Speech

PO = Path("es.po")
POLISH = bytes(0 if n == 1 else 1 if n % 10 in (2, 3, 4) and n % 100 // 10 != 1 else 2 for n in range(200))


def catalog(rows, **more):
    """Each row is on the line of its number."""
    answers = {(context, text): Answer((words,), line) for line, (context, text, words) in enumerate(rows, 1)}
    return Catalog("es", PO, answers, **more)


def speaking(*rows):
    return Speech(catalog(rows))


def faults(speech):
    return [(fault.path, fault.line, fault.message) for fault in speech.faults]


@pytest.mark.parametrize(
    ("sentence", "filled"),
    [
        ("{toy} y {Toy} y {TOY}", "uva y Uva y uva"),
        ("{Toy:the}, {toy:a}", "La uva, una uva"),
        ("{toy|la fruta}", "la fruta"),
        ("roj{toy?f=a|o} {toy?m=él|f pl=ellas|f,n=ella}", "roja ella"),
        ("uva{toy?pl=s}", "uva"),
        ("{toy?a*,u*=l'|la }x {name?i*=e|y} {name}", "l'x e Íñigo"),
        ("a {n?1=la|las} {n}, {many?one=vez|veces}", "a la 1, veces"),
        ("{{toy}} {later}", "{toy} {later}"),
    ],
)
def test_a_slot_shows_its_word_or_agrees_with_it(sentence, filled):
    speech = speaking(("word", "grape", "uva [F, a=una uva, The = la uva]"))
    values = {"toy": speech.term("word", "grape"), "name": "Íñigo", "n": 1, "many": 3}
    assert (speech.fill(sentence, values), speech.faults) == (filled, [])


def test_words_that_are_filled_in_stay_text_when_the_console_fills_the_rest():
    assert Speech().fill("{a} {{b}} {c}", {"a": "{c}"}, keep=True).format(c=1) == "{c} {b} 1"


@pytest.mark.parametrize(("sentence", "cause"), [("{it:the}", 'the form "the"'), ("{it?f=a|m=o}", "a tag")])
def test_a_word_that_lacks_what_a_sentence_asks_for_is_blamed(sentence, cause):
    speech = speaking(("word", "sun", "sol"), ("word", "moon", "luna"))
    speech.fill(sentence, {"it": speech.term("word", "moon")})
    speech.fill(sentence, {"it": speech.term("word", "not translated yet")})
    [(path, line, message)] = faults(speech)
    assert (path, line) == (PO, 2)
    assert cause in message


def test_a_term_keeps_the_sources_spelling_for_logic_in_another_process_too():
    term = pickle.loads(pickle.dumps(speaking(("name", "Hazel", "Avellana [f]")).term("name", "Hazel")))
    assert (term, term.source, term.tags) == ("Avellana", "Hazel", {"f"})


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("Hola", "The slot {name} is lost"),
        ("Hol{name?f=a|o}", "The slot {name} is lost"),
        ("{name} {nmae}", '{nmae} is not a slot of this text. Did you mean "name"?'),
        ("{name} }", 'A "}" has no partner'),
    ],
)
def test_a_wrong_slot_is_a_fault_and_the_source_stands_in(words, cause):
    speech = speaking(("hello", "Hi {name}", words))
    assert speech.say("hello", "Hi {name}", slots=["spare"]) == "Hi {name}"
    [(_, _, message)] = faults(speech)
    assert cause in message


def test_braces_are_plain_text_where_there_are_no_slots():
    speech = speaking(("sign", "A {", "Un }"))
    assert (speech.say("sign", "A {"), speech.faults) == ("Un }", [])


def test_each_plural_form_is_asked_for_and_only_the_singular_may_drop_its_number():
    answers = {("stars", "a star"): Answer(("gwiazdka", "{n} gwiazdki", "gwiazdek"), 7, plural="{n} stars")}
    speech = Speech(Catalog("pl", PO, answers, POLISH))
    assert speech.plural("stars", "a star", "{n} stars") == ["gwiazdka", "{n} gwiazdki", "{n} stars"]
    assert [speech.form_of(n) for n in (1, 2, 12, 22, 201, 1022)] == [0, 1, 2, 1, 2, 1]
    assert [line for _, line, _ in faults(speech)] == [7]


def test_lists_take_their_joints_from_the_consoles_catalog():
    console = catalog([("stock.lists.and", "{first} and {last}", "{first} {last?i*=e|y} {last}")])
    speech = Speech(Catalog("es"), console)
    assert [speech.listed(["Ana", "Bea", last]) for last in ("Eva", "Inés")] == [
        "Ana, Bea y Eva",
        "Ana, Bea e Inés",
    ]
    assert Speech().listed(["jam", "figs"], "or") == "jam or figs"
    assert speech.messages == {}


def test_an_entry_goes_by_its_tables_name_and_a_fault_about_it_goes_to_the_po_file():
    source = b'[[cards]]\nnumber = 12\ntext = "Hi"\nmore = ["a", "b"]\n[[cards]]\ntext = "Hi"'
    document = parse_document(source, Path("case.toml"))
    document.speech = speech = speaking(("title", "x", "y"), ("cards.12.text", "Hi", "Hola"))
    first, second = document.root.tables("cards")
    assert [first.text("text"), second.text("text"), *first.texts("more")] == ["Hola", "Hi", "a", "b"]
    assert [context for context, _ in speech.messages][1:] == [
        "cards.#2.text",
        "cards.12.more.#1",
        "cards.12.more.#2",
    ]
    first.fault("Wrong.", "text")
    second.fault("Wrong.", "text")
    assert faults(speech) == [(PO, 2, "Wrong.")]
    assert [fault.line for fault in document.faults] == [6]
