"""A row's price is what A then spends."""

import random

import pytest
from host_tests.firmware.screens.expedition.picnic import HILL, LAWN, MILL, SHED, WOOD

from sleuth.rules.expedition.codes import EXAMINE, KANGA, PIGLET, POOH, TALK, TIGGER, WATCH
from sleuth.screens.expedition import looks
from sleuth.screens.expedition.paying import FARE


@pytest.mark.parametrize("detective", [POOH, KANGA, PIGLET, TIGGER])
def test_a_row_shows_the_very_dice_that_it_spends(picnic, detective):
    picnic.sit_down([detective, (detective + 1) % 4])
    game, chance = picnic.game, random.Random(detective)
    start = game.to_bytes()
    for _ in range(12):
        game.restore(start)
        own = [chance.choice(game.case.faces(die)) for die in game.own_dice()]
        picnic.roll(own, chance.choices(game.case.faces(0), k=5)).point_at(chance.choice(["Rug", "Owl"]))
        price, before = picnic.price(), game.faces[:]
        picnic.press("a")
        asks = picnic.screen == "dice"
        picnic.do()
        gone = [die for die, face in enumerate(before) if face and not game.faces[die]]
        assert gone
        assert sorted(price) in (
            sorted(looks.die_sign(before, die) for die in gone),
            [looks.ANY_DIE] * 2 * asks,
        )


def test_the_teams_die_looks_unlike_your_own_with_the_same_face(picnic):
    picnic.sit_down().roll([TALK, WATCH], [WATCH] * 5).point_at("Owl")
    own = picnic.price()
    picnic.roll([WATCH, WATCH], [TALK] * 5).point_at("Owl")
    assert own == [looks.symbol(TALK)] != picnic.price()


@pytest.mark.parametrize(("row", "word"), [("Go to…", "any"), ("Who is where?", "free")])
def test_a_price_that_is_no_particular_die_has_a_word(picnic, row, word):
    picnic.sit_down().roll([EXAMINE, TALK]).point_at(row)
    assert any(line.endswith(f"{row} {word}") for line in picnic.text)


@pytest.mark.parametrize(("own", "used", "die"), [([0, 0], 0, 0), ([0, TALK], 1, 6)])
def test_a_walk_shows_its_die_when_there_is_only_one(picnic, own, used, die):
    picnic.sit_down().game.shared_used = used
    picnic.roll(own, [WATCH] * 4 + [WATCH * (not used)]).point_at("Go to…")
    assert picnic.price() == [looks.die_sign(picnic.game.faces, die)]


@pytest.mark.parametrize(
    "dice", [[looks.FREE], [looks.NO_DIE], [looks.symbol(3)], [17, looks.die_sign([1], 0)]]
)
def test_the_longest_label_is_whole_beside_its_price(picnic, dice):
    label = "Talk to Hedgehog"
    items = picnic.sit_down().awake.screen.line(25, label, [looks.symbol(3, 0), *dice])
    words = next(item for item in items if item[4] == label)
    assert all(not words[1] <= item[1] < words[1] + 6 * len(label) for item in items if item is not words)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("place", [SHED, HILL])
def test_the_map_shows_the_very_dice_that_a_walk_spends_and_whether_it_will_ask(picnic, place, seed):
    detective, chance = seed % 4, random.Random(seed)
    game = picnic.sit_down([detective, (detective + 1) % 4]).game
    own = [chance.choice(game.case.faces(die)) for die in game.own_dice()]
    picnic.roll(own, chance.choices(game.case.faces(0), k=5)).aim(place)
    ways, *price = picnic.awake.screen.deed.fare[FARE * place : FARE * place + FARE]
    before = game.faces[:]
    picnic.press("a")
    assert (picnic.screen == "dice") == (ways > 1)
    picnic.do()
    gone = [die for die, face in enumerate(before) if face and not game.faces[die]]
    assert sorted(filter(None, price)) == sorted(looks.die_sign(before, die) for die in gone)


def test_a_far_places_name_gives_way_to_its_whole_price(picnic, monkeypatch):
    picnic.sit_down().roll([TALK, TALK]).do("Owl")
    picnic.game.where[POOH], picnic.game.shared_used = MILL, 0
    monkeypatch.setattr(
        picnic.awake.console.sitting, "side", lambda _, part=0: "" if part else "Nile in Flood"
    )
    picnic.roll([TALK, 0], [WATCH] * 5).aim(LAWN)
    assert picnic.text[-1] == "Far: Nile in Flo…"


def test_a_list_shows_that_more_follows_wherever_the_cursor_is(picnic):
    picnic.sit_down().roll([EXAMINE, TALK])
    for _ in range(6):
        assert "▼" in picnic.words
        picnic.press("down")


@pytest.mark.parametrize(("button", "line"), [("a", "Wood"), ("right", "Wood pick")])
def test_a_map_for_picking_the_dice_by_hand_says_so(picnic, button, line):
    picnic.sit_down().roll([TALK, TALK], [TALK] * 5).point_at("Go to…")
    picnic.press(button)
    picnic.tap(" ".join(picnic.player.arrows_to(WOOD)))
    assert picnic.text[-1] == line
