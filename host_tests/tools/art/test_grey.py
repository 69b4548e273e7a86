"""The arithmetic on plain pixels."""

import pytest
from PIL import Image

from sleuth_tools.art.grey import Grey


def test_shrinking_takes_the_mean_and_enlarging_repeats():
    grey = Grey(4, 2, bytes([0, 10, 255, 255, 20, 31, 255, 255]))
    assert grey.resized((2, 1)).shades == bytes([16, 255])
    assert Grey(2, 1, b"ab").resized((4, 2)).rows == [b"aabb", b"aabb"]


@pytest.mark.parametrize("size", [(1, 1), (31, 47), (128, 48), (255, 256)])
def test_resizing_is_within_a_shade_or_two_of_pillows(size):
    image = Image.radial_gradient("L")
    ours = Grey(*image.size, image.tobytes()).resized(size).shades
    theirs = image.resize(size, Image.Resampling.BOX).tobytes()
    assert max(abs(one - other) for one, other in zip(ours, theirs, strict=True)) <= 2


def test_stretching_can_ignore_a_few_stray_pixels():
    grey = Grey(10, 1, bytes([0, *[100] * 3, 120, *[151] * 4, 255]))
    assert grey.stretched() == grey
    assert grey.stretched(0.1).shades == bytes([0, 0, 0, 0, 100, 255, 255, 255, 255, 255])


def test_trimming_keeps_the_black_between_lit_pixels():
    assert Grey(4, 4, b"\0\0\0\0\0a\0\0\0\0\0\0\0\0b\0").trimmed().rows == [b"a\0", b"\0\0", b"\0b"]
