"""A Teatime case in other words: what is printed, and what is refused at the translator's line."""

import json
import shutil

import pytest
from host_tests.tools.teatime.editing import SAMPLES

from sleuth_tools.cases import compile_source, shipped_cases
from sleuth_tools.packs.writer import open_bytes

SAMPLE = SAMPLES / "teatime-2" / "case.toml"


@pytest.fixture(scope="module")
def asked():
    """The source's words for each context, but for names and words, which go by their own."""
    return dict(compile_source(SAMPLE).document.speech.messages.keys())


@pytest.fixture
def source(tmp_path):
    shutil.copytree(SAMPLE.with_name("art"), tmp_path / "art")
    return shutil.copy(SAMPLE, tmp_path / "case.toml")


@pytest.fixture
def translated(source, asked):
    """Compile with a PO file of one entry a line, each given as "context" or "name:Otto"."""

    def compile_with(entries):
        lines = []
        for key, words in entries.items():
            context, _, text = key.partition(":")
            for keyword, value in (("msgctxt", context), ("msgid", text or asked[key]), ("msgstr", words)):
                lines.append(f"{keyword} {json.dumps(value, ensure_ascii=False)}")
        source.with_name("es.po").write_text("\n".join(lines), encoding="utf-8")
        return compile_source(source)

    return compile_with


def words_of(pack, entry):
    return " ".join(page if isinstance(page, str) else page[2] for page in pack.load(entry)).replace(
        "\n", " "
    )


def test_names_values_and_times_follow_the_language_into_every_slot(translated):
    compiled = translated(
        {
            "name:Zoë": "Zoila [f]",
            "name:Gran": "Abuela",
            "word:likes": "postre",
            "word:jam": "mermelada de fresa [label=fresa]",
            "word:figs": "higos [label=higo]",
            "word:hat": "gorra [f, a=una gorra]",
            "traits.height.line": "Alt{name?f=a|o}: {height} cm",
            "witnesses.Olive.says": "Vi {hat:a}. {Not} le gusta el {cheese|queso}.",
            "witnesses.Max.says": "{Helper} es {helper?f=la|el} ayudante. Ve con {Rex}.",
            "witnesses.Bea.says": "Fue {13:00:at}. Lo sabe {Max}.",
            "solution": "Hace otra.\n\nAbuela: Qué bueno es.",
        }
    )
    assert compiled.faults == []
    pack = open_bytes(compiled.pack, language="es")
    assert words_of(pack, "card0") == "Vi una gorra. No le gusta el queso."
    assert words_of(pack, "card2") == "Fue a las 13:00. Lo sabe Max."
    assert words_of(pack, "card4") == "Zoila es la ayudante. Ve con Rex."
    assert words_of(pack, "file2").startswith("Alto: 70 cm Postre: mermelada de fresa, higos")
    assert words_of(pack, "file6").startswith("Alta: 40 cm")
    assert pack.load("solution")[1][1:3] == ["Abuela", "Qué bueno es."]
    assert pack.load("clue7")["short"] == "Fred was with\nPercy all day.", "what is missing stays English"
    assert "gorra" in pack.load("seen")[pack.load("names")["suspects"][1][1]]


@pytest.mark.parametrize(
    ("entries", "said"),
    [
        ({"witnesses.Tom.says": "{Percy} nadó desde {from}."}, "The slot {to} is lost"),
        ({"witnesses.Rex.short": "{Under} el {gap|hueco}."}, "The slot {=gap} is lost"),
        ({"witnesses.Max.says": "{helper?f=Ella|Él} ayuda. {Rex}."}, "The slot {Helper} is lost"),
        ({"witnesses.Nell.says": "{Fred} con {Percy} y {Mina}."}, "Nothing here fills the slot {Mina}"),
        ({"witnesses.Rex.short": "{under|Mide bastante menos que} el {gap|hueco} de {=gap} cm."}, "3 lines"),
        ({"name:Mina": "Otto"}, '"Mina" and "Otto" both become "Otto"'),
        ({"word:figs": "miel", "word:jam": "miel"}, '"jam" and "figs" both become'),
        ({"word:jam": "mermelada roja"}, "only 10 fit"),
        ({"solution": "Hace otra.\n\nLa abuela: Qué bueno."}, 'Start that page with "Gran: "'),
        ({"name:Otto": "Oto", "suspects.Mina.protest": "¡Fue Oto! Lo sabe {Olive}."}, "names Oto"),
        ({"name:Zoë": "Zoila", "witnesses.Gran.hint": "¿Ayudó Zoila?"}, "This hint names Zoila"),
        ({"witnesses.Gran.hint": "Mira quién ayudó."}, "ends with a question mark"),
        (
            {"word:glasses": "anteojos", "evidence.A note.lens.ask": "¿Ves un anteojo?"},
            '"anteojo" gives away',
        ),
        ({"evidence.A note.lens.shows": "cristal", "evidence.A note.greeting": "¡Cristales!"}, "gives away"),
        ({"word:glasses": "gafas", "witnesses.Max.says": "{Helper} y {Rex} vieron gafas."}, "gives away"),
    ],
)
def test_words_that_would_break_a_clue_are_refused_at_their_line(translated, entries, said):
    (fault,) = translated(entries).faults
    assert said in fault.message
    assert fault.path.name == "es.po"
    blamed = list(entries).index("word:figs") if "word:figs" in entries else len(entries) - 1
    assert fault.line == 3 * blamed + 3


def test_a_case_written_in_spanish_gets_spanish_stock_words_and_may_name_a_shipped_close_up(source):
    text = source.read_text(encoding="utf-8").replace("format = 1\n", 'format = 1\nlanguage = "es"\n')
    for old, new in [
        ("I saw a {hat}. The thief left the {likes}, so does {not} like it.", "Vi un {hat}. {Not}: {likes}."),
        ('"likes is not cheese"', '"likes is not cheese or figs"'),
        ("It was {time}, I think.", "Fue {time:at}."),
        ('culprit = "has no glasses"', 'culprit = "likes is not pasteles"'),
        ('likes = "figs"', 'likes = ["figs", "pasteles"]'),
        ("labels = { cheese", 'labels = { pasteles = "p", cheese'),
        ("has {no", "has {not"),
        ('"mouse + glasses"\nshows = "glasses"', '"bun"\nshows = "pasteles"'),
        ("A pair of {glasses}.", "Son {pasteles}."),
    ]:
        assert old in text
        text = text.replace(old, new)
    source.write_text(text, encoding="utf-8")
    compiled = compile_source(source)
    assert compiled.faults == []
    pack = open_bytes(compiled.pack)
    assert words_of(pack, "card0") == "Vi un sombrero. No: cheese o figs."
    assert words_of(pack, "card2").startswith("Fue a las 13:00.")
    assert pack.load("clue3")["short"].startswith("No fue: helper;\nCoartada:")


@pytest.mark.parametrize("number", range(6))
def test_no_shipped_case_is_longer_in_spanish_or_lacks_a_word(number):
    compiled = shipped_cases("teatime")[number]
    english, spanish = open_bytes(compiled.pack), open_bytes(compiled.pack, language="es")
    (speech,) = [each.speech for each in compiled.translations if each.language == "es"]
    assert [key for key, message in speech.messages.items() if not speech.answer_to(message)] == []
    culprit = english.load("logic")["culprit"]
    for story in ["case", "solution", f"reply{culprit}", *(f"card{card}" for card in range(10))]:
        assert len(spanish.load(story)) <= len(english.load(story)), story
    for suspect in range(8):
        assert spanish.load(f"file{suspect}")[0].count("\n") == 2, "three traits, on the first page"
