"""Each kind of screen against its reviewed picture."""

from host_tests.firmware.screens.expedition.picnic import HILL, SHED, Picnic

from sleuth.rules.expedition.codes import CASE, EXAMINE, KANGA, PIGLET, POOH, POT, TALK, TIGGER, WATCH
from sleuth.screens.screen import Screen


def hold(picnic, view):
    """Keep a moment's frame on the display."""
    screen = Screen(picnic.app.console)
    screen.view = lambda: view
    picnic.app.console.later(lambda: picnic.app.console.push(screen))
    picnic.settle()
    return picnic


def test_a_turn(drive, looks_like):
    console = Picnic(drive).sit_down([POOH, PIGLET, TIGGER], title="The Dark Lighthouse")
    looks_like(console.roll([POT, WATCH], [TALK, TALK, EXAMINE, WATCH, CASE]), "expedition/place")
    console.press("right")
    looks_like(console, "expedition/dice")
    with console.moments() as seen:
        console.do("team")
        console.choose("Go to…")
        looks_like(console, "expedition/map")
        console.press("b")
        console.point_at("End my turn")
        console.press("right")
        looks_like(console, "expedition/end_turn")
        console.press("a")
    for name in ("paid", "turn"):
        looks_like(hold(console, seen[name]), "expedition/" + name)


def test_kanga_and_roo_the_team_and_marks_on_the_map(picnic, looks_like):
    picnic.sit_down([KANGA, PIGLET, TIGGER, POOH]).roll([TALK, TALK], [TALK] * 5).do("Owl")
    picnic.roll([EXAMINE, TALK]).do("Hamper")
    picnic.game.where[PIGLET], picnic.game.where[TIGGER] = SHED, HILL
    looks_like(picnic.roll([EXAMINE]), "expedition/place_kanga")
    picnic.press("left")
    looks_like(picnic, "expedition/pockets")
    picnic.menu("Map")
    looks_like(picnic, "expedition/map_mark")


def test_an_effect_beside_the_task_and_the_question_of_what_comes_next(picnic, looks_like):
    picnic.sit_down([PIGLET, POOH]).roll([EXAMINE, WATCH], [TALK] * 4 + [0]).game.shared_used = 1
    picnic.roll().aim(SHED)
    picnic.press("a")
    looks_like(picnic, "expedition/dice_next")
    picnic.do("Piglet's dice", "Sky")
    picnic.end_turns()
    looks_like(picnic.roll([WATCH, WATCH]), "expedition/place_effect")


def test_the_six_kinds_of_card_the_journal_and_the_end(picnic, looks_like):
    with picnic.sit_down().moments() as seen:
        picnic.end_turns(5)
    for choice, face in (("Rug", EXAMINE), ("Go", 0), ("Sky", WATCH), ("Door", EXAMINE), ("Call", TALK)):
        picnic.roll([face or TALK, WATCH])
        picnic.do(choice) if face else picnic.go(SHED)
    looks_like(picnic, "expedition/question")
    picnic.menu("Journal")
    picnic.tap("down right up")
    looks_like(picnic, "expedition/journal")
    for kind in ("finale", "story", "delayed", "item", "event", "task"):
        picnic.press("a")
        looks_like(picnic, f"expedition/card_{kind}")
        picnic.tap("b down")
    picnic.tap("b b")
    picnic.do("Fox", "Yes!")
    looks_like(picnic, "expedition/result")
    looks_like(hold(picnic, seen["cover"]), "expedition/cover")
