"""What a player reads must fit the screen, and say just what the prover was told."""

import re

from sleuth import paging
from sleuth.rules.endless import recipes
from sleuth_tools.art.font import missing_glyphs
from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT
from sleuth_tools.endless.explain import explain_case, solution
from sleuth_tools.teatime.compiler import FILE_SHAPE


def stories(case):
    return [case.load(name) for name in ("case", "solution", *(f"card{c.card}" for c in case.mystery.cards))]


def told(case, name):
    return " ".join(" ".join(page[2] for page in case.load(name)).split())


def files(case):
    return [case.load(f"file{who}")[0].split("\n") for who in range(8)]


def fits(text, shape):
    lines = text.split("\n")
    return len(lines) <= len(shape) and all(
        len(line) <= most for line, most in zip(lines, shape, strict=False)
    )


def test_every_page_fits_and_every_letter_has_a_glyph(sample):
    letters = set()
    for case in sample:
        for picture, heading, text, _ in (page for story in stories(case) for page in story):
            width = case.read(picture)[0] if picture else 0
            beside = width == PORTRAIT[0]
            shape = (
                paging.BESIDE
                if beside
                else paging.CAPTION
                if width
                else paging.HEADED
                if heading
                else paging.PLAIN
            )
            assert fits(text, shape), text
            assert len(heading) <= shape[0], heading
            assert not re.search("[{}]", text), text
            letters |= set(heading + text)
        for page in (page for who in range(8) for page in case.load(f"file{who}")):
            assert fits(page, FILE_SHAPE), page
            letters |= set(page)
    assert missing_glyphs("".join(letters - {"\n"})) == []


def test_a_clue_about_a_trait_names_the_value_that_the_files_show(book, sample):
    for case in sample:
        for clue in case.mystery.cards:
            if clue.form > recipes.UNDER:
                continue
            kind = book.load(f"kind{clue.kind}")
            value = kind["values"][clue.value] if clue.form < recipes.OVER else clue.value
            assert re.search(rf"\b{value}\b", told(case, f"card{clue.card}"))
            pattern = re.escape(kind["line"]).replace(r"\{value\}", "(.+)")
            shown = [
                found[1] for file in files(case) for line in file if (found := re.fullmatch(pattern, line))
            ]
            assert [who for who in range(8) if is_cleared(clue.form, shown[who], value)] == sorted(
                clue.clears
            )


def is_cleared(form, shown, value):
    if form >= recipes.OVER:
        assert int(shown) != value  # "more than 9" never has to be held against a 9
        return (int(shown) < value) == (form == recipes.OVER)
    return (shown == value) != (form == recipes.IS)


def test_the_hours_that_are_read_out_clear_the_right_suspect(sample):
    checked = 0
    for case in sample:
        mystery, names = case.mystery, case.telling.names
        for clue in (clue for clue in mystery.cards if clue.form == recipes.ALIBI):
            pages = [" ".join(page[2].split()) for page in case.load(f"card{clue.card}")]
            spans = [(page, [*map(int, re.findall(r"\b\d\b", page))]) for page in pages]
            away = [
                page for page, hours in spans if len(hours) == 2 and hours[0] <= hour_read(case) <= hours[1]
            ]
            assert len(away) == 1
            assert names[clue.clears[0]] in away[0]
            checked += 1
    assert checked > 50


def hour_read(case):
    signal, clock = case.mystery.find(recipes.SIGNAL), case.mystery.find(recipes.CLOCK)
    hour = int(re.search(r"(\d) o'clock", told(case, f"card{clock.card}" if clock else "case"))[1])
    return hour + (bool(signal) and "one hour after" in told(case, f"card{signal.card}"))


def test_a_lead_names_the_keeper_of_the_evidence(sample):
    for case in sample:
        cards = case.load("names")["cards"]
        for keeper, senders in case.load("logic")["evidence"]:
            leads = [told(case, f"card{card}") for card in range(8) if senders >> card & 1]
            assert leads
            assert all(cards[keeper][0] in lead for lead in leads)


def test_a_portrait_wears_what_its_file_says_and_nothing_else(compiled, sample):
    animals = {
        each.text("name"): each.text("picture") for each in compiled.document.root.tables("characters")
    }
    for case in sample[:20]:
        for (name, picture), file in zip(case.load("names")["suspects"], files(case), strict=True):
            worn = [line.split()[-1] for line in file if line.startswith("Wears")]
            drawn = find_picture(" + ".join([animals[name], *worn]), compiled.path.parent, PORTRAIT)
            assert case.read(picture) == drawn.encode()


def test_a_hint_is_a_question_that_names_no_suspect(sample):
    for case in sample:
        for _, _, card in case.load("logic")["deductions"]:
            hint = case.load("hints")[card]
            if case.mystery.cards[card].form != recipes.WRONG:
                assert hint.endswith("?")
                assert not [name for name in case.telling.names[:8] if name in hint]


def test_the_solution_clears_all_seven_before_it_names_the_culprit(sample):
    for case in sample:
        names = case.telling.names[:8]
        culprit = names.pop(case.mystery.culprit)
        steps, _, _ = solution(case).partition(f"That leaves only {culprit}!")
        assert all(name in steps for name in names)
        assert culprit not in steps


def test_twelve_cases_in_a_row_are_twelve_crimes_and_no_case_repeats_itself(sample):
    assert len({case.load("case")[0][2] for case in sample[:12]}) == 12
    assert len({case.load("case")[0][0] for case in sample[:12]}) == 12
    assert len({name for case in sample[:20] for name in case.telling.names}) == 28
    assert len({kind for case in sample[:20] for kind, _ in case.mystery.traits}) == 9
    for case in sample:
        pages = [page[2] for story in stories(case)[2:] for page in story]
        assert len(pages) == len(set(pages)), case.mystery.number


def test_explaining_writes_out_one_case_of_each_level(compiled):
    lines = explain_case(compiled.case)
    assert [line[:6] for line in lines if line.startswith("Case ")] == ["Case 4", "Case 5", "Case 6"]
    assert lines[-1].startswith("  Solution: ")
