"""`sleuth translate` starts a language, keeps it up to date, and loses nothing."""

import io
from pathlib import Path

import pytest
from babel.messages.pofile import read_po as read_with_babel
from host_tests.tools.command_line import edit, sleuth
from host_tests.tools.languages.kite import HINT, WORDS, answer, compiled

from sleuth_tools import paths
from sleuth_tools.languages.po import PoFile, read_po, texts_of
from sleuth_tools.languages.updating import updated
from sleuth_tools.source.catalog import Message


def update(po):
    assert sleuth("translate", "es", "kite.toml")[0] == 0
    return read_po(po)


def again(po, *messages, language="es"):
    po.write_text(updated(read_po(po), messages, language, "Kite"), "utf-8")
    read_with_babel(io.BytesIO(po.read_bytes()), abort_invalid=True)
    return read_po(po)


def written(po, *rows):
    po.write_text(
        "".join(f'msgctxt "{row[0]}"\nmsgid "{row[1]}"\nmsgstr "{row[2]}"\n' for row in rows), "utf-8"
    )


def states(file):
    return {key: (texts_of(entry)[0], entry.fuzzy) for key, entry in file.entries.items()}


def test_each_entry_has_its_context_slots_and_room(po):
    entry = read_po(po).entries["traits.height.label", "{height}cm"]
    notes = " ".join(entry.auto_comments)
    assert "Slots to keep: {height}" in notes
    assert "Room: 10 letters" in notes
    assert "python-brace-format" not in po.read_text("utf-8")


def test_a_file_that_is_up_to_date_stays_as_it_is(po):
    before = po.read_bytes()
    update(po)
    assert po.read_bytes() == before


def test_a_reworded_entry_turns_fuzzy_and_says_what_it_was(po):
    edit(Path("kite.toml"), HINT, "Who has no hat?")
    update(po)
    entry = update(po).entries["witnesses.Olive.hint", "Who has no hat?"]
    assert (entry.fuzzy, entry.string) == (True, WORDS[HINT].replace("\\", ""))
    assert " ".join(entry.auto_comments).endswith(f"The source said before: {HINT}")


def test_comments_flags_and_the_header_are_kept_through_an_update(po):
    long = "# " + "Ask Inés about this. " * 5 + "Really."
    edit(po, 'msgctxt "title"', f'{long}\n#\n#, no-wrap\nmsgctxt "title"')
    edit(po, '"MIME', '"Last-Translator: Inés <i@example.org>\\n"\n"X-Poedit-Basepath: .\\n"\n"MIME')
    edit(po, "# Keep each", "# By Inés, YEAR two.\n# Keep each")
    po.write_bytes((po.read_text("utf-8") + "\n# Carry on here.\n").encode("utf-16"))
    update(po)
    text = po.read_text("utf-8")
    for kept in (
        f"{long}\n#\n",
        "#, no-wrap",
        "Inés <i@example.org>",
        "X-Poedit-Basepath",
        "YEAR two",
        "Carry on here",
    ):
        assert text.count(kept) == 1


def test_an_entry_that_goes_is_kept_aside_and_comes_back_in_doubt(po):
    written(po, ("a", "Hi", "Hola"), ("b", "Bye", ""))
    edit(po, 'msgctxt "b"', '# Rhyme!\nmsgctxt "b"')
    for _ in range(2):
        gone = again(po, Message("c", "Other"))
        assert [(it.string, it.user_comments) for it in gone.obsolete] == [("Hola", []), ("", ["Rhyme!"])]
    back = again(po, Message("a", "Hi"))
    assert states(back) == {("a", "Hi"): ("Hola", True)}
    assert len(back.obsolete) == 1


def test_entries_that_only_moved_in_their_list_need_no_second_look(po):
    written(po, ("tips.#1", "Hi", "Hola"), ("tips.#2", "Bye", "Adiós"), ("old", "Run", "Corre"))
    texts = {"tips.#1": "New", "tips.#2": "Hi", "tips.#3": "Bye", "new": "Run"}
    file = again(po, *map(Message, texts, texts.values()))
    assert list(states(file).values()) == [("", False), ("Hola", False), ("Adiós", False), ("Corre", True)]


def test_a_new_name_takes_over_only_from_one_like_it(po):
    written(po, ("name", "Hazel", "Avellana"), ("name", "Otto", "Otón"))
    file = again(po, Message("name", "Bruno"), Message("name", "Hazell"))
    assert list(states(file).values()) == [("", False), ("Avellana", True)]
    assert [entry.string for entry in file.obsolete] == ["Otón"]


def test_a_plural_that_becomes_plain_keeps_its_other_forms_aside(po):
    po.write_text('msgctxt "a"\nmsgid "star"\nmsgid_plural "stars"\nmsgstr[0] "uno"\nmsgstr[1] "dos"\n')
    file = again(po, Message("a", "star"))
    assert states(file) == {("a", "star"): ("uno", True)}
    assert [texts_of(entry)[:2] for entry in file.obsolete] == [("uno", "dos")]


@pytest.mark.parametrize(("language", "forms"), [("es", 2), ("fr", 2), ("pl", 3), ("ja", 1), ("qaa", 2)])
def test_a_plural_has_the_forms_of_its_language(language, forms):
    assert updated(PoFile(), [Message("a", "star", "stars")], language, "Kite").count("msgstr[") == forms


def test_a_broken_file_is_left_as_it_is(po):
    line = answer(po, "Kite", 'La" cometa')
    before = po.read_bytes()
    status, said = sleuth("translate", "es", "kite.toml")
    assert (status, po.read_bytes()) == (1, before)
    assert f"kite.es.po:{line}: The text ends at a quote" in said


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["Spanish"], 'Write its code, "es".'),
        (["kite.toml", "es"], "is not a language's code"),
        (["en", "kite.toml"], "Kite is written in English already."),
        (["de", "mising-moon"], 'Did you mean "missing-moon"?'),
        (["de", "kite.es.po"], "is a translation"),
    ],
)
def test_what_cannot_be_translated_is_named(po, words, cause):
    status, said = sleuth("translate", *words)
    assert status == 1
    assert cause in said
    assert sorted(path.name for path in Path().iterdir()) == ["kite.es.po", "kite.toml"]


def test_once_installed_a_shipped_translation_is_copied_to_a_folder_of_ones_own(po, monkeypatch):
    monkeypatch.setattr(paths, "IN_WHEEL", True)
    status, said = sleuth("translate", "FR")
    assert status == 0
    assert "sleuth play --language fr --cases translations" in said
    own, shipped = (
        read_po(path) for path in (Path("translations/console.fr.po"), paths.CASES / "console/fr.po")
    )
    assert (
        states(own)["stock.lists.or", "{first} or {last}"]
        == states(shipped)["stock.lists.or", "{first} or {last}"]
    )


def counted_by_both():
    said = sleuth("translate", "es", "kite.toml")[1]
    summary = compiled().translations[0].summary()
    assert summary in said
    return summary


def test_a_term_that_only_the_sources_sentences_use_is_counted_alike_by_translate_and_check(po):
    before = compiled().translations[0].counts()
    answer(po, "My {helper} held my wool all day long, and never left.", "Quien {helper|ayudó} no se fue.")
    answer(po, "It was not Gran's {helper}.", "No fue quien {helper|ayudó}.")
    assert f"{before[0] + 2} of {sum(before)} translated" in counted_by_both()


def test_a_term_that_only_the_translations_sentences_use_gets_an_entry(po):
    edit(Path("kite.toml"), "My {helper} held", "My {helper|friend} held")
    edit(Path("kite.toml"), "Gran's {helper}.", "Gran's {helper|friend}.")
    assert ("word", "helper") not in update(po).entries
    answer(po, "It was not Gran's {helper|friend}.", "No fue su {helper}.")
    counted_by_both()
    assert ("word", "helper") in read_po(po).entries
