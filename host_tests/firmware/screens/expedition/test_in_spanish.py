"""The Dark Lighthouse is one game in every language."""

from host_tests.firmware.screens.expedition.picnic import Picnic

from sleuth.games import EXPEDITION
from sleuth.rules.expedition.codes import KANGA, PIGLET
from sleuth.rules.expedition.state import NONE
from sleuth_tools.expedition.bots.careful import CarefulBot
from sleuth_tools.expedition.player import Player

TITLE = "The Dark Lighthouse"


def play(drive, language, changes=None):
    """The save after each deed, the notebook's results, and all that was shown in each language in turn."""
    hands, saves, shown = Picnic(drive, language=language), [], [""]

    def press(button):
        shown[-1] += " " + hands.words
        hands.press(button)

    hands.sit_down((KANGA, PIGLET), tips=True, title=TITLE)
    bot = CarefulBot(hands.player.game)
    while hands.game.ending == NONE:
        if name := (changes or {}).get(len(saves)):
            hands.go_home()
            hands.choose(hands.say("shell.home.settings"), hands.say("shell.settings.language")[:5], name)
            hands.open_case("Expedition", TITLE)
            hands.press("a")  # carry on
            shown.append("")
        Player(press, hands.app.console).follow(bot)
        saves.append(hands.app.console.store.saved_game(EXPEDITION))
    return saves, hands.app.console.store.notebook().results, shown


def test_it_plays_to_the_same_saves_and_ending_even_if_the_language_changes_on_the_way(drive):
    saves, results, (english,) = play(drive, "en")
    again, results_again, (early, middle, late) = play(drive, "es", {20: "English", 30: "Español"})
    assert len(set(saves)) > 40
    assert (again, results_again) == (saves, results)
    assert [result[2:4] for result in results] == [(1, 3)]
    assert "Turtle Night" in english
    assert ("Habla con Loro" in early, "Talk to" in middle, "Noche de tortugas" in late) == (True,) * 3
    assert "Talk to" not in early + late
