"""From the title to the notebook's last page."""

from sleuth_tools.cases import shipped_cases
from sleuth_tools.teatime.player import Player


def win(console, title):
    player = Player(console)
    player.start(title)
    player.play_until("score")
    score = player.game.score()
    console.press("a")
    return score


def notebook_menu(console, which="Notebook 1"):
    console.go_home()
    console.choose("Notebooks", which)


def notebook_words(console, which="Notebook 1"):
    notebook_menu(console, which)
    console.choose("Read")
    return console.read()


def test_the_shells_screens(console, looks_like):
    for screen, presses in (
        ("title", ""),
        ("home", "a"),
        ("cases", "a"),
        ("players", "a right right"),
        ("settings", "b left a"),
        ("notebooks", "b left a"),
        ("notebook", "a"),
        ("name", "down down a up right up up"),
    ):
        console.tap(presses)
        assert console.screen == screen
        looks_like(console, f"shell/{screen}")


def test_settings_outlast_switching_off(console):
    console.go_home()
    console.choose("Settings", "Sound", "Light")
    console.switch_on()
    console.circuit.tones.clear()
    console.tap("a right")
    assert not console.circuit.tones
    assert console.circuit.oled.contrast == 255


def test_six_cases_end_with_the_total_and_a_rank(console, looks_like):
    scores = [win(console, case.head.title) for case in shipped_cases("teatime")]
    while console.screen in ("keepsake", "office", "promotion"):
        console.press("a")
    assert f"{sum(scores)} stars out of 30 Your rank is" in console.words
    looks_like(console, "shell/last_page")


def test_each_notebook_has_its_own_results_and_its_own_game(console, looks_like):
    win(console, "The Missing Moon")
    Player(console).start("The Wobbly Pool")
    assert "Cases to go: 6" in notebook_words(console, "Notebook 2")
    console.switch_on()
    assert console.selected == "Carry on my case"
    notebook_menu(console, "Notebook 2")
    console.choose("Switch")
    console.switch_on()
    assert console.selected == "Play!"
    assert "Notebook 2" in console.words
    assert "Cases to go: 5" in notebook_words(console)
    console.choose("Read")
    looks_like(console, "shell/case_page")
    notebook_menu(console)
    console.choose("Switch")
    console.switch_on()
    assert console.selected == "Carry on my case"
    assert "Notebook 1" in console.words
    looks_like(console, "shell/title_mid_case")


def test_naming_or_rubbing_out_another_notebook_leaves_the_open_one_alone(console):
    Player(console).start("The Wobbly Pool")
    notebook_menu(console, "Notebook 3")
    console.choose("name")
    console.spell("BEN")
    notebook_menu(console, "Ben")
    console.choose("Rub")
    console.spell("ERASE")
    notebook_menu(console, "Notebook 3")
    console.switch_on()
    assert console.selected == "Carry on my case"
    assert "Notebook 1" in console.words


def test_a_named_notebook_is_greeted(console):
    notebook_menu(console)
    console.choose("name")
    console.spell("AMY")
    console.switch_on()
    assert "Amy" in console.words
    console.press("a")
    assert console.text[0] == "Hello, Amy!"


def test_a_notebook_is_rubbed_out_only_by_spelling_the_word_and_its_code_brings_it_back(console):
    win(console, "The Missing Moon")
    pages = notebook_words(console)
    console.choose("secret code")
    code = "".join(console.text[1:3]).replace(" ", "")
    console.tap("b")
    console.choose("Rub")
    console.spell("ERASD")
    assert notebook_words(console) == pages
    console.choose("Rub")
    console.spell("ERASE")
    assert "Cases to go: 6" in notebook_words(console)
    console.choose("Type")
    console.spell(code[::-1])
    assert "not quite" in console.read()
    console.spell(code)
    assert "Cases back: 1" in console.read()
    console.choose("Type")
    console.spell(code)
    assert "nothing new" in console.read()
    assert notebook_words(console) == pages


def test_a_game_of_each_kind_can_be_in_progress(console):
    Player(console).start("The Missing Moon")
    console.open_case("Expedition", "The Dark Lighthouse")
    while not console.app.console.sitting.playing:
        console.press("a")
    for game, title in (("Teatime", "The Missing Moon"), ("Expedition", "The Dark Lighthouse")):
        console.open_case(game, title)
        console.choose("Carry on")
        assert console.app.console.sitting.pack.label.title == title


def test_expeditions_open_in_order(console):
    console.go_home()
    console.choose("Expedition")
    console.tap("down a")
    assert "Locked!" in console.words
