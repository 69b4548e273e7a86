"""The ways in which one trick can fall out. Every roll is part of every case number: never change them."""

from math import ceil
from pathlib import Path

from sleuth.rules.dice import Dice
from sleuth.rules.teatime.game import SUSPECTS
from sleuth_tools.endless.town import ciphers, drawing
from sleuth_tools.endless.town.drawing import shuffled
from sleuth_tools.endless.town.parts import Trick, Variant

_LAST_HOUR = 11
SHIFTS = (-1, 1, -2, 2)  # hours from a wrong clock to the real time, in the order of a trick's `shifts`
_WRONG_CLOCKS = ((3, -1), (6, 1), (9, -2), (3, 2), (6, -1), (9, 1), (6, -2), (3, 1), (9, -1), (6, 2))


def variants_of(trick: Trick, crimes: int, seed: int, art: Path) -> list[Variant]:
    """At least one for each of the crimes that use the trick. The values come round in turn."""
    dice = Dice(seed)
    if trick.rule == "one of":
        return [Variant([])]
    if trick.id == "trace":
        return [_matching(trick, trick.values[0], dice)]
    if trick.rule == "alibi":
        variants = [_alibis(trick, turn, dice) for turn in range(crimes)]
    elif trick.rule in ("under", "over", "beside"):
        deal = _beside if trick.rule == "beside" else _ranked
        variants = [deal(trick, dice) for _ in range(crimes)]
    else:
        values = trick.values * ceil(crimes / len(trick.values))
        variants = [_matching(trick, value, dice) for value in values]
    for variant in variants if trick.draw else ():
        _draw(trick, variant, dice, art)
    return variants


def _matching(trick: Trick, value: str, dice: Dice) -> Variant:
    others = shuffled(dice, [other for other in trick.values if other != value])
    out, rest = trick.clears, SUSPECTS - trick.clears
    slots = {"value": value}
    if trick.rule == "not":
        return Variant([value] * out + (others * 2)[:rest], slots)
    if trick.rule == "gone":
        kept = others[: len(drawing.SHELF_BELOW)]
        return Variant([value, *shuffled(dice, kept + [trick.none] * (rest - len(kept)))], slots)
    if trick.rule == "either":
        slots["other"] = others.pop()
        return Variant(others[:out] + shuffled(dice, ([value, slots["other"]] * rest)[:rest]), slots)
    if trick.rule == "wrong":
        slots["other"] = others[0]
    elif trick.rule == "code":
        slots["digits"] = ciphers.digits_of(value, trick.letters)
        slots["key"] = ciphers.key_to(trick.values, trick.letters)
    elif trick.rule == "sum":  # one innocent has as many as are left, for those who forget to take away
        slots = {"value": others[0], "taken": value, "before": str(int(value) + int(others[0]))}
    return Variant(others[:out] + [value] * rest, slots)


def _ranked(trick: Trick, dice: Dice) -> Variant:
    """{a} is the cleared suspect who comes nearest to fitting."""
    picked = sorted(shuffled(dice, range(len(trick.values)))[:SUSPECTS], reverse=trick.rule == "under")
    ranks = picked[: trick.clears][::-1] + shuffled(dice, picked[trick.clears :])
    return Variant([trick.values[rank] for rank in ranks])


def _beside(trick: Trick, dice: Dice) -> Variant:
    middle = 1 + dice.roll(SUSPECTS - 2)
    seats = [*shuffled(dice, (middle - 1, middle + 1)), middle]
    seats += shuffled(dice, [seat for seat in range(SUSPECTS) if seat not in seats])
    return Variant([trick.values[seat] for seat in seats])


def _alibis(trick: Trick, turn: int, dice: Dice) -> Variant:
    """No outing starts or ends at the very hour. A third card says how wrong the clock was."""
    shown, shift = _WRONG_CLOCKS[turn % len(_WRONG_CLOCKS)]
    hour = shown + shift * bool(trick.shifts)
    slots = {"value": str(shown), "hour": str(hour), "place": trick.values[turn % len(trick.values)]}
    slots |= {"shift": trick.shifts[SHIFTS.index(shift)]} if trick.shifts else {}
    spans = [(start, start + length) for start in range(1, _LAST_HOUR) for length in (1, 2)]
    missing = [(start, end) for start, end in spans if not start <= hour <= end and end <= _LAST_HOUR]
    near = sorted(missing, key=lambda span: abs(sum(span) - 2 * hour))[:SUSPECTS]
    chosen = [(hour - 1, hour + 1 + dice.roll(2))] * trick.clears + shuffled(dice, near)
    return Variant([f"{start}-{end}" for start, end in chosen[:SUSPECTS]], slots)


def _draw(trick: Trick, variant: Variant, dice: Dice, art: Path) -> None:
    value, pictures = variant.slots["value"], dict(zip(trick.values, trick.pictures, strict=False))
    match trick.draw:
        case "art":
            variant.close_up = pictures[value]
        case "buttons" | "sweets":
            variant.close_up = drawing.heap(art, trick.draw[:-1], int(value), dice)
        case "clock":
            variant.close_up = drawing.clock(art, int(value))
        case "mirror":
            variant.close_up = drawing.note(value.upper(), 7, mirrored=True)
        case "code":
            digits = variant.slots["digits"].replace(" ", "")
            variant.close_up = drawing.note(digits, 7 if digits[3:] else 9)
        case "maze":
            places = [pictures.pop(value), *shuffled(dice, list(pictures.values()))]
            variant.scene, corners = drawing.maze(art, places[0], places[1:], dice)
            variant.spots = [(*drawing.CORNERS[at], place) for at, place in zip(corners, places, strict=True)]
        case "shelf":
            after = [pictures[label] for label in variant.labels[1:] if label != trick.none]
            before = shuffled(dice, after)
            gap = (0, 1, 3, 4)[dice.roll(4)]  # not where the lens starts
            before.insert(gap, pictures[value])
            variant.scene = drawing.shelf(before, after)
            variant.spots = [(x, 0, thing) for x, thing in zip(drawing.SHELF_XS, before, strict=True)]
            variant.spots.insert(0, variant.spots.pop(gap))
