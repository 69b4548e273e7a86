"""Pictures as writers make them, one for each road through art/fitting.py."""

import random

from PIL import Image, ImageDraw, ImageOps


def line_drawing(size=(400, 300)):
    image = Image.new("RGB", size, "ivory")
    pen = ImageDraw.Draw(image)
    pen.ellipse((size[0] // 4, 20, size[0] * 3 // 4, size[1] - 30), outline="navy", width=7)
    pen.line((10, size[1] - 40, size[0] - 90, 50), fill="brown", width=3)
    return image


def photo(size=(211, 157)):
    blobs = Image.frombytes("RGB", (9, 7), random.Random(1).randbytes(9 * 7 * 3))
    return blobs.resize(size, Image.Resampling.BICUBIC)


def cut_out(colour="black"):
    image = Image.new("RGBA", (200, 150), colour)
    image.putalpha(ImageOps.invert(line_drawing().convert("L")).point(lambda it: 255 * (it > 99)).reduce(2))
    return image


def pixel_art(side):
    dice = random.Random(side)
    return Image.frombytes("L", (side, side), bytes(dice.choice((0, 0, 255)) for _ in range(side * side)))
