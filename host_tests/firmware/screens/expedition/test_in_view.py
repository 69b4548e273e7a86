"""What the place keeps in view, in a case that has counters and several timed effects."""

import pytest
from host_tests.firmware.screens.expedition.picnic import POND, Picnic

from sleuth.rules.expedition.codes import CASE, KANGA, PIGLET, ROO, TIGGER
from sleuth.rules.expedition.events import FLIPPED, to_tell
from sleuth.rules.expedition.state import BACK, FRONT
from sleuth.screens.expedition.notices import notice_pages
from sleuth_tools.bench.scripts import opened_series
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.flash import Nvm


@pytest.fixture
def rocket(drive):
    return Picnic(drive, Circuit(nvm=Nvm(opened_series()))).sit_down([PIGLET, TIGGER], title="Rocket")


def test_a_second_timed_effect_shares_the_bottom_line_with_the_task(rocket):
    sitting = rocket.awake.console.sitting
    titles = [sitting.title(card) for card in sitting.case.effect_cards]
    for title, turns in (("Poor Daisy", 5), ("Star Buns", 1)):
        rocket.game.timers[titles.index(title)] = turns
    rocket.roll().point_at("Hint and more")
    assert rocket.text[-2:] == ["!Star Buns: 1 turn", "!Poor Daisy: 5 turns"]
    rocket.point_at("Go to…")
    assert rocket.text[-1].startswith("□")


def test_the_cases_action_shows_what_is_left_of_what_it_uses_up(rocket):
    rocket.game.notes[:] = [1] * len(rocket.game.notes)
    rocket.roll(shared=[CASE] * 5).point_at("Zap")
    assert rocket.text[-1] == "Sparks: 3"


def test_an_x_shows_the_card_that_put_it_there(rocket):
    rocket.roll().choose("Why this X?")
    assert "ZAPS YOU TO ANY X" in rocket.read()


def test_a_timed_effect_never_hides_where_roo_is(picnic):
    game = picnic.sit_down([KANGA, PIGLET]).game
    game.timers[0], game.where[ROO] = 2, POND
    picnic.roll().point_at("Hint and more")
    assert picnic.text[-2:] == ["Roo: Pond", "!Dark Clouds: 2 turns"]


def test_a_place_that_changes_its_name_is_news(rocket):
    sitting = rocket.awake.console.sitting
    airlock = next(place for place in range(len(rocket.game.sides)) if sitting.side(place) == "Airlock")
    for side, said in ((BACK, "Airlock is now Suit Room."), (FRONT, "Suit Room is now Airlock.")):
        rocket.game.sides[airlock] = side
        assert [
            " ".join(page[2].split()) for page in notice_pages(sitting, to_tell([(FLIPPED, airlock)]))
        ] == [said]
