import random

from sleuth.widgets import view
from sleuth_tools.art import font
from sleuth_tools.sim.hands import Hands


def drawn(console, items, afresh=False):
    if afresh:
        console.app.stage.draw([view.box(0, 0, 128, 64)])
        console.app.stage.draw([])
    console.app.stage.draw(items)
    return console.pixels


def letter_at(pixels, x, y):
    rows = (pixels[(y + row) * 128 + x :][:6] for row in range(12))
    return bytes(sum(lit << 7 - bit for bit, lit in enumerate(row)) for row in rows)


def test_redrawing_only_what_changed_gives_the_same_pixels_as_drawing_it_all(drive):
    console, rng = Hands(drive, lazy=False), random.Random(1)
    art = console.app.console.art

    def item():
        x, y = rng.choice((0, 13, 90, -3, 120)), rng.choice((0, 21, 50, -5, 57))
        return rng.choice(
            [
                None,
                view.text(x, y, rng.choice(("a", "Zoë", "four", "f ur")), rng.randrange(4)),
                view.picture(x, y, art, rng.choice(("button_a", "button_b", "player")), rng.randrange(4)),
                view.caption(x, rng.choice(("", "a", "Zoë", "gypsy jig", "f ur"))),
                view.box(x, y, 9, 3, rng.random() < 0.5),
                view.stroke(x % 100, y % 50 + 4, x % 100 + 5, y % 50 + rng.choice((0, 8))),
                view.part(x, y, art, "title", rng.randrange(20), 9, 30, 20, rng.randrange(4)),
                view.dots(rng.randrange(2, 40), 1),
            ]
        )

    items = [item() for _ in range(6)]
    canvas = type(console.app.stage._frame)(128, 70, 2)
    for _ in range(40):
        for _ in range(4):
            items = items[: rng.choice((5, 6))]
            items = [item() if rng.random() < 0.3 else old for old in items] + [item()] * (rng.random() < 0.6)
            if rng.random() < 0.5:
                console.app.stage.rehearse(items if rng.random() < 0.5 else [item(), item()])
            pixels = drawn(console, items)
        assert pixels == drawn(console, [console.app.stage.bake(items, canvas, 3)])
        assert pixels == drawn(console, items, afresh=True)


def test_every_letter_of_the_font_shows_though_there_are_more_than_tiles(console):
    glyphs = font.glyphs()
    letters = "".join(sorted(glyphs))
    for start in range(0, len(letters), 100):
        rows = [letters[at : at + 20] for at in range(start, start + 100, 20)]
        pixels = drawn(console, view.lines(0, 0, rows))
        for row, line in enumerate(rows):
            assert [letter_at(pixels, 6 * x, 12 * row) for x in range(len(line))] == [glyphs[c] for c in line]


def test_a_caption_shows_all_of_ascii_in_the_displays_last_page(console):
    glyphs = font.caption_glyphs()
    glyphs = {letter: rows for letter, rows in glyphs.items() if letter.isascii()}
    letters = "".join(glyphs)
    assert len(set(glyphs.values())) == len(letters) == 95
    for start in range(0, len(letters), 20):
        line = letters[start : start + 20]
        pixels = drawn(console, [view.caption(0, line)])
        assert [letter_at(pixels, 6 * x, 52) for x in range(len(line))] == [
            bytes(4) + glyphs[c] for c in line
        ]


def test_a_caption_with_other_letters_keeps_its_accents_and_tails(console):
    pixels = drawn(console, [view.caption(0, "Ёy")]) + bytes(128)
    assert [letter_at(pixels, 6 * x, 53) for x in range(2)] == [font.glyphs()[c] for c in "Ёy"]


def test_a_letter_without_a_glyph_is_a_box_and_not_a_gap(console):
    assert letter_at(drawn(console, [view.text(0, 0, "猫")]), 0, 0) == font.glyphs()["\ufffd"]


def test_a_tight_heap_keeps_only_the_pictures_on_show(console):
    pictures, art = type(console.app.stage.pictures)(), console.app.console.art
    shown = [view.picture(0, 0, art, "button_a")]
    kept, _ = [pictures.get(art, name, view.SOLID) for name in ("button_a", "button_b")]
    assert [pictures.trim(shown, free) for free in (46_000, 43_000, 43_000)] == [False, True, False]
    assert pictures.get(art, "button_a", view.SOLID) is kept
