"""The pixels that a browser decodes must lead to the desktop's dots."""

import pytest
from host_tests.tools.web import drawings
from PIL import Image

from sleuth_tools.art import png
from sleuth_tools.art.picture import PORTRAIT, SCENE, PictureError
from sleuth_tools.web.inside import pictures

PICTURES = {
    "drawing": drawings.line_drawing,
    "wide drawing": lambda: drawings.line_drawing((1500, 173)),
    "tall photo": lambda: drawings.photo((61, 1100)),
    "photo": drawings.photo,
    "tiny photo": lambda: drawings.photo((13, 9)),
    "dark cut-out": drawings.cut_out,
    "light cut-out": lambda: drawings.cut_out("yellow"),
    "dot for dot": lambda: drawings.pixel_art(32),
    "small pixel art": lambda: drawings.pixel_art(10),
    "a sliver": lambda: drawings.photo((2, 40)),
}


def stand_in(monkeypatch):
    monkeypatch.setattr(png, "decode", pictures.decode)
    monkeypatch.setattr(png, "_fitted", {})


@pytest.mark.parametrize("kind", PICTURES)
def test_a_picture_gives_the_same_dots_without_pillow(kind, tmp_path, monkeypatch):
    image, path = PICTURES[kind](), tmp_path / "mine.png"
    image.save(path)
    on_the_desktop = [png.read_png(path, size) for size in (PORTRAIT, SCENE)]
    alpha = image.getchannel("A").tobytes() if image.has_transparency_data else b""
    pictures.add_decoded(path.read_bytes(), *image.size, image.convert("L").tobytes(), alpha)
    stand_in(monkeypatch)
    assert [png.read_png(path, size) for size in (PORTRAIT, SCENE)] == on_the_desktop


def test_damaged_and_huge_pictures_get_the_desktops_messages(tmp_path, monkeypatch):
    (tmp_path / "torn.png").write_bytes(b"\x89PNG and no more")
    Image.new("1", (3, 3)).save(tmp_path / "huge.png")
    pictures.add_decoded((tmp_path / "huge.png").read_bytes(), 6000, 6000, b"", b"")
    stand_in(monkeypatch)
    with pytest.raises(PictureError, match=r"torn\.png is damaged"):
        png.read_png(tmp_path / "torn.png", PORTRAIT)
    with pytest.raises(PictureError, match=r"more than [\d,]+ pixels"):
        png.read_png(tmp_path / "huge.png", PORTRAIT)
