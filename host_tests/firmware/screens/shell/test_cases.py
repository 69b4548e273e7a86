"""The list of a game's cases."""

from sleuth.games import TEATIME
from sleuth_tools.packs.writer import PackWriter
from sleuth_tools.sim.hands import Hands


def test_solved_failed_and_solved_later_each_have_their_own_mark_and_words(console, looks_like):
    shell = console.app.console
    notebook = shell.store.notebook()
    for label, scores in zip(shell.shelf.cases(TEATIME), ([4], [0], [0, 3]), strict=False):
        for score in scores:
            notebook.record(label, score, 5)
    shell.store.save_notebook(notebook)
    console.go_home()
    console.choose("Teatime")
    assert console.text[0].startswith("Pick a case")
    for words in ("♥ Solved later!", "✗ Not solved yet", "✓ Solved!"):
        console.press("up")
        assert console.text[0].startswith(words)
    assert [line[0] for line in console.text[1:] if "The" in line] == ["✓", "✗", "♥", "4"]
    looks_like(console, "shell/cases_marked")


def test_every_title_is_shown_whole_however_long_and_however_many(own_drive):
    titles = [
        f"Case {n:02}" + " of the Very Long Way Round the Bay"[: n * 7 % 36].rstrip() for n in range(30)
    ]
    for number, title in enumerate(titles):
        (own_drive / f"{number}.case").write_bytes(PackWriter(TEATIME, f"own-{number}", title).to_bytes())
    console = Hands(own_drive)
    console.go_home()
    console.choose("Teatime")
    for title in reversed(titles):
        console.press("up")
        assert console.selected == title
        assert title in console.words
