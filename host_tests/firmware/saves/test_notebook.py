import json
import random
from pathlib import Path
from types import SimpleNamespace

import pytest

from sleuth.base32 import ALPHABET
from sleuth.packs.label import ENDLESS, EXPEDITION, TEATIME
from sleuth.rules.teatime.score import points_for
from sleuth.saves import notebook_code
from sleuth.saves.journal import Journal
from sleuth.saves.notebook import MOST_RESULTS, Notebook
from sleuth.saves.settings import NOTEBOOKS
from sleuth.saves.store import Store
from sleuth_tools.sim.flash import Nvm

SAMPLES = Path(__file__).parents[2] / "samples"
SERIES = {TEATIME: [b"tea%d" % n for n in range(6)], EXPEDITION: [b"exp%d" % n for n in range(3)]}


def label(key, game=TEATIME, number=0):
    return SimpleNamespace(key=key, game=game, number=number, logic_key=b"rule")


def filled(rng):
    notebook = Notebook()
    for game, keys in SERIES.items():
        for number, key in enumerate(keys, 1):
            detail = rng.randrange(15 if game == TEATIME else 200)
            score = rng.choice((0, points_for(detail))) if game == TEATIME else rng.randrange(4)
            if rng.random() < 0.7:
                notebook.record(label(key, game, number), score, detail)
    notebook.news = {}
    notebook.tally = [rng.randrange(128) for _ in range(3)] + [rng.randrange(16)]
    return notebook


def test_only_the_first_finish_counts():
    notebook = Notebook()
    assert notebook.record(label(b"cake"), 2, 9)
    assert not notebook.record(label(b"cake"), 5, 3)
    assert Notebook(notebook.to_bytes()).result(label(b"cake"))[3:] == (2, 9)


def test_a_full_notebook_drops_its_oldest_extra_case_and_never_a_shipped_one():
    notebook = Notebook()
    notebook.record(label(b"tea0", number=1), 5, 4)
    for count in range(MOST_RESULTS):
        notebook.record(label(b"%04d" % count), 1, 12)
    assert [result[0] for result in notebook.results[:2]] == [b"tea0", b"0001"]


def test_a_code_restores_every_result_and_the_tally():
    rng = random.Random(1)
    for _ in range(200):
        notebook, blank = filled(rng), Notebook()
        assert notebook_code.restore(blank, SERIES, notebook_code.code_of(notebook, SERIES))
        assert blank.to_bytes() == notebook.to_bytes()


def test_a_code_with_any_one_wrong_letter_is_refused():
    code, blank = notebook_code.code_of(filled(random.Random(2)), SERIES), Notebook()
    wrong = [code[:at] + other + code[at + 1 :] for at in range(len(code)) for other in ALPHABET]
    assert not any(notebook_code.restore(blank, SERIES, each) for each in wrong if each != code)
    assert blank.results == []


def test_a_code_takes_nothing_away():
    notebook = filled(random.Random(3))
    before = notebook.to_bytes()
    assert notebook_code.restore(notebook, SERIES, notebook_code.code_of(Notebook(), SERIES))
    assert notebook.to_bytes() == before


def test_three_full_notebooks_and_the_longest_games_fit_with_room_to_play():
    nvm, rng = Nvm(), random.Random(4)
    store = Store(Journal(nvm))
    for store.settings.notebook in range(NOTEBOOKS):
        notebook = Notebook()
        for _ in range(MOST_RESULTS):
            notebook.record(label(rng.randbytes(4)), 1, 1)
        store.save_notebook(notebook)
        store.save_town(rng.randbytes(52))
        for game, most_bytes in ((1, 32), (2, 400), (3, 32)):
            store.save_game(label(b"case", game), rng.randbytes(most_bytes))
    store.save_settings()
    store.journal.tidy()
    assert Journal(nvm).values == store.journal.values
    assert store.journal.room > 500


def test_a_case_solved_later_is_in_the_album_and_keeps_its_first_score():
    notebook = Notebook()
    notebook.record(label(b"cake"), 0, 6)
    assert notebook.best((b"cake", TEATIME)) == 0
    assert not notebook.record(label(b"cake"), 4, 6)
    notebook.record(label(b"cake"), 0, 3)
    again = Notebook(notebook.to_bytes())
    assert (again.result(label(b"cake"))[3], again.best((b"cake", TEATIME))) == (0, 4)
    assert again.news == {(b"cake", TEATIME): (0, 1)}


def test_a_replay_of_a_solved_case_is_no_news():
    notebook = Notebook()
    notebook.add((b"cake", TEATIME, 0, 2, 9))
    notebook.record(label(b"cake"), 5, 3)
    assert notebook.news == {}


def test_endless_cases_in_a_row_make_one_piece_of_news_a_level():
    notebook = Notebook()
    for number, solved in enumerate((False, True, True), 1):
        notebook.count_endless(number, 2, solved)
    assert Notebook(notebook.to_bytes()).news == {(b"\2\0\0\0", ENDLESS): (6, 1)}


@pytest.mark.parametrize(("version", "solved"), [(1, [b"tea0", b"exp0"]), (2, [b"tea0", b"tea2", b"exp0"])])
def test_every_version_of_notebook_and_code_opens(version, solved):
    sample = json.loads((SAMPLES / f"notebook-{version}.json").read_text())
    saved, typed = Notebook(bytes.fromhex(sample["notebook"])), Notebook()
    assert notebook_code.restore(typed, SERIES, sample["code"])
    assert notebook_code.code_of(saved, SERIES) == sample["code"]
    for notebook in (saved, typed):
        assert [result[3] for result in notebook.results] == [5, 0, 0, 1, 0]
        assert [result[0] for result in notebook.results if notebook.best(result[:2])] == solved
        assert notebook.result(label(b"exp0", EXPEDITION)) == (b"exp0", EXPEDITION, 1, 1, 40)
        assert notebook.tally == [2, 1, 0, 3]


def test_a_high_number_in_a_first_version_notebook_is_not_a_later_finish():
    notebook = Notebook(b"\1" + bytes(28) + b"cake" + bytes((TEATIME, 200, 0, 6)))
    assert Notebook(notebook.to_bytes()).best((b"cake", TEATIME)) == 0


@pytest.mark.parametrize(("first", "best"), [(first, best) for best in range(4) for first in range(best)])
def test_a_code_carries_an_expeditions_first_and_best_stars(first, best):
    notebook, blank = Notebook(), Notebook()
    for stars in (first, best):
        notebook.add((b"exp2", EXPEDITION, 3, stars, 101))
    assert notebook_code.restore(blank, SERIES, notebook_code.code_of(notebook, SERIES))
    assert blank.to_bytes() == notebook.to_bytes()


def test_counts_stop_at_what_their_fields_hold():
    notebook = Notebook()
    notebook.tally[0] = 9999
    notebook.count_endless(100001, 0, True)
    notebook.record(label(b"long", EXPEDITION), 1, 300)
    again = Notebook(notebook.to_bytes())
    assert (again.tally[0], again.results[0][4]) == (9999, 255)
