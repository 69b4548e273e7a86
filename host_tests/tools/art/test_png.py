"""A writer's own drawings and photos."""

import pytest
from PIL import Image, ImageDraw, ImageOps

from sleuth_tools.art.library import find_picture
from sleuth_tools.art.picture import PORTRAIT, SCENE, PictureError
from sleuth_tools.art.png import MAX_FILE_BYTES
from sleuth_tools.art.sheet import to_image


def load(tmp_path, image, size=PORTRAIT, **options):
    image.save(tmp_path / "mine.png", **options)
    return find_picture("mine.png", tmp_path, size)


def ring(width=8):
    image = Image.new("L", (400, 300), 255)
    ImageDraw.Draw(image).ellipse((100, 50, 300, 250), outline=0, width=width)
    return image


def cut_out(colour):
    image = Image.new("RGBA", ring().size, colour)
    image.putalpha(ImageOps.invert(ring()))
    return image


def share_lit(picture, left=0, right=None):
    dots = [lit for row in picture.pixels for lit in row[left:right]]
    return sum(dots) / len(dots)


@pytest.mark.parametrize("width", [1, 8])
def test_a_pen_line_is_lit_and_fills_the_frame(tmp_path, width):
    pixels = load(tmp_path, ring(width)).pixels
    assert all(pixels[y][x] for x, y in [(0, 16), (31, 16), (16, 0), (16, 31)])
    assert not any(pixels[y][x] for x, y in [(0, 0), (16, 16)])


@pytest.mark.parametrize(
    "saved",
    [
        lambda: ring().convert("1"),
        lambda: ring().convert("P"),
        lambda: ring().convert("RGBA"),
        lambda: ring().convert("I").point(lambda shade: shade * 200 + 5000).convert("I;16"),
        lambda: ImageOps.invert(ring()),
        lambda: ImageOps.colorize(ring(), "blue", "wheat"),
        lambda: cut_out("black"),
        lambda: cut_out("white"),
    ],
    ids=["1-bit", "palette", "alpha", "16-bit", "chalk", "crayon", "black cut-out", "white cut-out"],
)
def test_one_drawing_gives_one_picture_however_it_was_saved(tmp_path, saved):
    assert load(tmp_path, saved()) == load(tmp_path, ring())


def test_a_drawing_keeps_its_shape_in_a_wide_frame(tmp_path):
    assert to_image(load(tmp_path, ring(), SCENE)).getbbox() == (40, 0, 88, 48)


@pytest.mark.parametrize("name", ["fox", "sheep", "walrus"])
def test_pixel_art_of_the_right_size_is_kept_dot_for_dot(tmp_path, name):
    picture = find_picture(name, None, PORTRAIT)
    assert load(tmp_path, to_image(picture)) == picture


def test_a_photo_keeps_its_light_and_shade(tmp_path):
    picture = load(tmp_path, Image.linear_gradient("L").rotate(90), format="JPEG")
    assert share_lit(picture, 0, 8) < 0.2
    assert 0.4 < share_lit(picture, 12, 20) < 0.6
    assert share_lit(picture, 24) > 0.8


def test_a_blank_picture_is_refused(tmp_path):
    with pytest.raises(PictureError, match="all one shade"):
        load(tmp_path, Image.new("RGBA", (9, 9)))


def test_too_many_pixels_are_refused(tmp_path):
    with pytest.raises(PictureError, match="more than 120,000,000 pixels"):
        load(tmp_path, Image.new("1", (12001, 10000)), compress_level=1)


def test_a_phones_48_megapixel_photo_is_read_upright(tmp_path):
    photo = Image.new("L", (8000, 6000))
    photo.paste(255, (1000, 2000, 7000, 4000))
    exif = Image.Exif()
    exif[0x0112] = 6  # the phone was held upright
    picture = load(tmp_path, photo, format="JPEG", exif=exif)
    assert [picture.pixels[y][x] for x, y in [(16, 2), (16, 29), (2, 16)]] == [True, True, False]


@pytest.mark.parametrize(
    ("length", "message"), [(0, "damaged"), (100, "damaged"), (MAX_FILE_BYTES + 1, "too big")]
)
def test_a_cut_or_huge_file_is_refused(tmp_path, length, message):
    ring().save(tmp_path / "mine.png")
    with (tmp_path / "mine.png").open("r+b") as file:
        file.truncate(length)
    with pytest.raises(PictureError, match=message):
        find_picture("mine", tmp_path, PORTRAIT)


def test_light_and_dark_things_both_show_before_a_grey_wall(tmp_path):
    photo = Image.new("L", (320, 320), 110)
    photo.paste(0, (40, 120, 120, 200))
    photo.paste(255, (200, 120, 280, 200))
    picture = load(tmp_path, photo)
    assert (picture.pixels[16][8], picture.pixels[16][24]) == (False, True)
    assert 0.3 < share_lit(picture, 14, 18) < 0.6
