"""The desk's forms, run on the desktop's Python."""

import re
import tomllib

import pytest

from sleuth_tools import cases
from sleuth_tools.errors import ToolError
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.web.files import files_under
from sleuth_tools.web.inside.dots import from_encoded
from sleuth_tools.web.inside.story.words import WORDS


@pytest.mark.parametrize("level", ["easy", "middling", "tricky"])
def test_a_starter_is_fair_at_its_level_whoever_is_made_the_culprit(level, request):
    writer = request.getfixturevalue(level)
    for name in [who["name"] for who in writer.look()["table"]["suspects"]]:
        writer.edit("culprit", "culprit", name)
        assert (writer.faults, writer.left) == ([], [name])
        assert writer.look()["table"]["level"] == level.title()


def test_the_template_and_a_shipped_case_survive_a_change_of_culprit_and_of_every_text(easy):
    shipped = cases.shipped_sources("teatime")[0]
    easy.desk.lay_out(files_under(shipped.parent / "art"))
    for text in (
        cases.new_source("teatime", "kite"),
        shipped.read_text("utf-8").replace('\nid = "', '\nid = "x'),
    ):
        easy.text = text
        pack = easy.look()["pack"]
        for card in ("story", "witnesses.1", "evidence.0", "ending"):
            for field in easy.look(card)["sheet"]["fields"]:
                if field["kind"] == "words" and field["value"]:
                    easy.edit("words", ".".join(map(str, field["where"])), field["value"])
        assert (easy.faults, easy.look()["pack"]) == ([], pack)
        other = next(who["name"] for who in easy.look()["table"]["suspects"] if not who["left"])
        assert easy.edit("culprit", "culprit", other).left == [other]


def test_a_new_culprit_takes_over_the_ending_and_the_clues_and_no_other_mention(easy):
    easy.edit("words", "story", "Percy is seven, and Otto has come to tea.").edit(
        "culprit", "culprit", "Percy"
    )
    assert easy.field("story", "The story")["value"] == "Percy is seven, and Otto has come to tea."
    assert easy.field("witnesses.3", "Says")["value"].startswith("Otto held my wool")
    assert easy.field("ending", "How it ends")["value"].startswith("It was Percy!\n\nPercy: ")


def test_a_picture_drawn_over_another_wears_things_as_that_did(desk):
    made = desk.new_picture("x", desk.gallery("giraffe", (32, 32))["bare"], [], "giraffe")
    desk.lay_out({"my-x.txt": made["bytes"]})
    assert len({desk.gallery(f"{it} + hat + scarf", (32, 32))["dots"] for it in ("my-x", "giraffe")}) == 1


def test_a_new_name_is_used_everywhere_and_comments_and_other_keys_stay(middling):
    middling.text = middling.text.replace('name = "Dot"', 'name = "Dot" # my niece\nfull_name = "Dot Duck"')
    middling.text = middling.text.replace(
        "\n[facts]", 'die = ["1", "1", "2", "2", "watch", "watch"]\n\n[facts]'
    )
    before = middling.text
    middling.edit("name", "suspects.6.name", "Zoë Anne")
    assert middling.text == before.replace("Dot", "Zoë Anne")
    assert middling.faults == []
    with pytest.raises(ToolError, match='already uses "Jelly"'):
        middling.edit("name", "suspects.0.name", "Jelly")


@pytest.mark.parametrize(("name", "other"), [("Otto", "suspects.2"), ("bea", "witnesses.2")])
def test_a_name_that_another_has_is_swapped_with_theirs(easy, name, other):
    easy.edit("name", "suspects.7.name", name)
    assert [easy.field(card, "Name")["value"] for card in ("suspects.7", other)] == [name, "Percy"]
    assert easy.field("witnesses.3", "Says")["value"].startswith(f"{name} held my wool")
    assert (easy.faults, easy.left) == ([], [easy.field("suspects.2", "Name")["value"]])


@pytest.mark.parametrize(("snack", "brunos"), [("crisps", "honey"), ("honey", "popcorn")])
def test_a_file_that_belies_a_clue_says_so_at_its_box_and_offers_to_mend_it(easy, snack, brunos):
    assert easy.field("suspects.2", "Toy")["help"] == "Max tells players that the culprit's toy is kite."
    (fault,) = easy.edit("value", "suspects.2.snack", snack).field("suspects.2", "Snack")["faults"]
    assert f"Rex tells players that the culprit's snack is popcorn, and Otto's is {snack}" in fault["message"]
    assert easy.field("witnesses.1", "Clues")["faults"] == [fault]
    assert easy.field("witnesses.0", "Clues")["faults"] == []
    easy.text = easy.desk.edit(easy.text, *fault["mend"]["edit"])["text"]
    assert (easy.faults, easy.left) == ([], ["Otto"])
    assert [easy.field(f"suspects.{at}", "Snack")["value"] for at in (1, 2)] == [brunos, snack]
    assert snack in easy.field("witnesses.1", "Says")["value"]


def test_a_number_that_belies_a_clue_is_a_fault_of_its_box(middling):
    (fault,) = middling.edit("value", "suspects.2.height", "190").field("suspects.2", "Height")["faults"]
    assert ("Otto's is 190" in fault["message"], "mend" in fault) == (True, False)


def test_the_confession_is_written_with_the_ending_and_goes_with_the_part(easy):
    label = "When caught, the culprit says"
    easy.edit("words", ".".join(map(str, easy.field("ending", label)["where"])), "Oh, crumbs!")
    field = easy.edit("culprit", "culprit", "Pip").field("ending", label)
    assert (field["where"], field["value"], easy.faults) == (("suspects", 3, "confession"), "Oh, crumbs!", [])


def test_a_long_title_and_an_emoji_are_explained_in_plain_words(easy):
    assert "help" not in easy.field("story", "Title")
    easy.edit("text", "title", "Who Hid Maya's Birthday Cake?").edit("words", "story", "Hooray 🎂")
    assert "page after it" in easy.field("story", "Title")["help"]
    assert easy.faults == [
        'The little screen cannot draw "🎂" (birthday cake). Take that out, or say it in words.'
    ]


@pytest.mark.parametrize("level", ["easy", "middling", "tricky"])
def test_no_starter_puts_a_or_an_before_a_word_of_the_files(level, request):
    writer = request.getfixturevalue(level)
    source = tomllib.loads(writer.text)
    words = {*source["traits"], *(str(who[it]) for who in source["suspects"] for it in source["traits"])}
    assert words.isdisjoint(re.findall(r"\b[Aa]n? \{(\w+)", writer.text))


def test_words_of_the_files_and_facts_are_renamed_in_every_clue(middling):
    middling.edit("trait_value", "traits.snack.jelly", "ice cream").edit(
        "trait_name", "traits.snack", "treat"
    )
    middling.edit("fact_name", "facts.hatch", "cat flap").edit("value", "facts.cat flap", "95")
    assert (middling.faults, middling.left) == ([], ["Otto"])
    assert "by the cat flap. It is 95 cm" in middling.field("story", "The story")["value"]
    assert "shorter than the cat flap" in middling.field("witnesses.1", "Says")["value"]
    assert "blob of ice cream" in middling.field("evidence.0", "What it shows")["value"]


def test_plain_words_must_tell_the_clue_and_may_do_so_in_other_words(easy):
    easy.edit("words", "witnesses.0.says", "A {lovely} bonnet went by.")
    assert easy.faults == ['The words must say "hat", or players cannot know it.']
    assert easy.field("witnesses.0", "Says")["needs"] == [{"part": "hat", "told": "hat", "said": ""}]
    easy.edit("words", "witnesses.0.says", "A {lovely} bonnet went by.", "hat", "bonnet")
    easy.edit("words", "witnesses.0.says", 'Ooh!\n\nA {lovely} "bonnet" flew by.')
    assert easy.faults == []
    assert easy.field("witnesses.0", "Says")["value"] == 'Ooh!\n\nA {lovely} "bonnet" flew by.'


def test_a_clue_from_menus_mends_what_removing_one_broke(easy):
    easy.edit("remove_clue", "witnesses.0", 0)
    assert easy.left == ["Mina", "Otto"]
    easy.edit("add_clue", "witnesses.2", "culprit").edit("clue", "witnesses.2", 0, 1, "hat")
    (clue,) = easy.field("witnesses.2", "Clues")["clues"]
    assert [clue["between"][0], *(menu["value"] for menu in clue["menus"])] == ["The culprit", "has", "hat"]
    assert (easy.faults, easy.left) == ([], ["Otto"])
    assert easy.look()["table"]["rows"][2]["marks"][0] == ["clears", "Bea clears Mina."]


@pytest.mark.parametrize("kind", WORDS["clues"])
def test_every_kind_of_clue_is_added_with_words_that_tell_it_and_removed_again(easy, kind):
    easy.edit("add_clue", "evidence.0", kind)
    assert all(need["said"] for need in easy.field("evidence.0", "What it shows")["needs"])
    keys = [clue["key"] for clue in easy.field("evidence.0", "Clues")["clues"]]
    easy.edit("remove_clue", "evidence.0", len(keys) - 1 - keys[::-1].index(kind))
    assert (easy.faults, easy.left) == ([], ["Otto"])


def test_a_true_clue_that_clears_the_culprit_is_not_blamed_on_the_mistaken_witness(tricky):
    faults = tricky.edit("clue", "witnesses.7", 0, 0, "has no").faults
    assert any("Nell clears Otto" in fault for fault in faults)
    assert not any("doubt" in fault for fault in faults)


def test_a_fault_stands_beside_its_field(easy):
    easy.edit("name", "suspects.3.name", "Pippa Longstocking")
    assert "18 letters" in easy.field("suspects.3", "Name")["faults"][0]["message"]
    easy.edit("name", "suspects.3.name", "Pippa").edit("picture", "suspects.2.picture", "fox + scarf")
    assert "shows no hat" in easy.field("suspects.2", "Portrait")["faults"][0]["message"]


def test_an_own_picture_wears_things_or_is_ticked_as_showing_them(easy):
    desk = easy.desk
    made = desk.new_picture("Cat", desk.gallery("cow", (32, 32))["bare"], ["my-cat.txt"])
    assert made["name"] == "my-cat-2"
    desk.lay_out({"my-cat-2.txt": made["bytes"]})
    assert easy.edit("picture", "suspects.2.picture", "my-cat-2 + hat + scarf", []).faults == []
    assert easy.edit("picture", "suspects.2.picture", "my-cat-2", ["hat"]).faults != []
    assert easy.edit("picture", "suspects.2.picture", "my-cat-2", ["hat", "scarf"]).faults == []
    assert (
        easy.edit("culprit", "culprit", "Pip").field("suspects.3", "Portrait")["value"]
        == "mouse + hat + scarf"
    )
    assert easy.field("suspects.2", "Portrait")["value"] == "my-cat-2"
    assert (easy.faults, easy.left) == ([], ["Pip"])


@pytest.mark.parametrize(("name", "size"), [("fox + hat", (32, 32)), ("key + sock + mug", (128, 48))])
def test_every_choice_in_the_gallery_is_a_picture(desk, name, size):
    names = [choice["name"] for shelf in desk.gallery(name, size)["shelves"] for choice in shelf["choices"]]
    assert len(names) > 60
    assert [it for it in names if not desk.gallery(it, size)["dots"]] == []


def test_a_face_keeps_its_eyes_and_loses_its_background(desk):
    def shade(x, y):
        is_eye = y in (12, 13, 14) and x in (9, 10, 11, 20, 21, 22)
        return 40 if is_eye else 90 + x

    dots = desk.to_dots(bytes(shade(x, y) for y in range(32) for x in range(32)), (32, 32), "face", 0)
    lit = [bool(dots[2 + y * 4 + x // 8] << x % 8 & 0x80) for x, y in ((10, 13), (21, 13), (16, 20), (31, 0))]
    assert lit == [False, False, True, False]


def test_dark_hair_keeps_an_outline_and_strands_and_the_eyes_stay_dark(desk):
    def shade(x, y):
        return 30 if y < 9 or (y in (12, 13, 14) and x in (9, 10, 11, 20, 21, 22)) else 200

    grey = bytes(shade(x, y) for y in range(32) for x in range(32))
    rows = from_encoded(desk.to_dots(grey, (32, 32), "face", 0)).pixels
    assert all(any(row) for row in rows[:9])
    assert 2 <= sum(rows[5][10:22]) <= 4
    assert not any(rows[13][9:12])


def test_the_gallery_offers_people_first(desk):
    choices = desk.gallery("fox + hat + scarf", (32, 32))["shelves"][1]["choices"]
    assert [it["name"] for it in choices[:7]] == [f"{who} + hat + scarf" for who in WORDS["people"]]


def test_a_listener_is_told_of_every_witness_and_piece_of_evidence(easy):
    pack = open_bytes(easy.look()["pack"])
    heard = {name: pack.load("seen")[picture] for name, picture in pack.load("names")["cards"]}
    assert (len(heard), heard["Gran"], heard["A trail"]) == (10, "koala, glasses", "footprints")


def test_a_clue_that_solves_the_case_alone_gets_advice_until_another_suspect_fits_it(easy):
    for at in (0, 1, 3, 4, 5, 6, 7):
        easy.edit("value", f"suspects.{at}.snack", "honey")
    (advice,) = easy.field("witnesses.1", "Clues")["faults"]
    assert advice["message"] == (
        "Rex gives the answer away: this clue alone clears everyone but Otto. "
        "For a longer hunt, give a few other suspects the same snack as Otto."
    )
    assert [fault["warning"] for fault in easy.look()["faults"]] == [True]
    assert easy.look()["pack"]
    assert easy.edit("value", "suspects.0.snack", "popcorn").faults == []


def test_a_name_that_was_typed_before_anybody_had_it_counts_once_somebody_does(easy):
    says = "ROAR!\n\nRobo saw {more}\nthan me."
    easy.edit("words", "witnesses.6.says", says)
    assert easy.faults == ['The words must say "Nell", or players cannot know it.']
    field = easy.edit("name", "witnesses.7.name", "Robo").field("witnesses.6", "Says")
    assert (easy.faults, field["value"], field["needs"]) == (
        [],
        says,
        [{"part": "Robo", "told": "Robo", "said": "Robo"}],
    )


def test_a_word_of_the_files_that_was_typed_early_counts_too(easy):
    assert easy.edit("words", "witnesses.1.says", "I smelt crisps!").faults != []
    assert easy.edit("trait_value", "traits.snack.popcorn", "crisps").faults == []
