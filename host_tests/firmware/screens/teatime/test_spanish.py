"""The language changes the words, and nothing else."""

import pytest

from sleuth.screens.teatime.line_up import LineUp
from sleuth.screens.teatime.table import CASE_CARD
from sleuth_tools.cases import shipped_cases
from sleuth_tools.sim.hands import Hands
from sleuth_tools.teatime.player import Player


def play(drive, title, language):
    """Each save on the way, the score, the notebook, and all that was read."""
    console = Hands(drive, language=language)
    player = Player(console)
    player.start(title)
    saves, read = [], set()
    while console.screen != "score":
        saves.append(player.game.to_bytes())
        read.add(console.words)
        player.step()
    notebook = player.sitting.console.store.notebook().to_bytes()
    return (list(dict.fromkeys(saves)), player.game.score(), notebook), read


@pytest.mark.parametrize("number", range(6))
def test_each_case_plays_to_the_same_saves_and_score_in_spanish(drive, number):
    title = shipped_cases("teatime")[number].head.title
    (english, in_english), (spanish, in_spanish) = (play(drive, title, code) for code in ("en", "es"))
    assert spanish == english
    assert english[1] > 0
    assert in_spanish & in_english == set()


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_clue_opens_on_a_single_face(drive, language):
    for case in shipped_cases("teatime"):
        player = Player(Hands(drive, language=language))
        player.start(case.head.title)
        for card in range(len(player.sitting.cards)):
            line_up = LineUp(player.sitting, print, card)
            faces = [item for item in line_up.view() if item and item[2] == 22 and len(item) > 6]
            assert len(faces) > 1, (case.head.title, card)


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_short_clue_runs_up_to_the_b_key(drive, language):
    shorts = []
    for case in shipped_cases("teatime"):
        player = Player(Hands(drive, language=language))
        player.start(case.head.title)
        cards = [*range(len(player.sitting.cards)), CASE_CARD]
        shorts += [player.sitting.clue(card).get("short", "") for card in cards]
    assert len(set(shorts)) > 40
    assert [short for short in shorts if len(short.partition("\n")[2]) > 17] == []
