"""The small diagrams: the screen's trial and jumpers, the MacroPad's keys and the Pico's BOOTSEL button."""

from sleuth.device.pins import PINS
from sleuth_hardware.design import circuit, pico
from sleuth_hardware.pictures import svg

MACROPAD_KEYS = {2: "UP", 4: "LEFT", 5: "DOWN", 6: "RIGHT", 10: "B", 12: "A"}


def _jumper_case(left: float, pins: tuple[str, str], rails: tuple[str, str], title: str) -> list[str]:
    items = [svg.text(title, (left + 20, 2), 2.1), svg.box((left, 6), (20, 20), "#2a5db0", 1)]
    items += [svg.box((left + 1, 14), (18, 10), "#111318"), svg.text("your screen", (left + 10, 28.5), 1.7)]
    for index, name in enumerate((*pins, "SCL", "SDA")):
        x = left + 3.4 + 4.4 * index
        items += [svg.dot((x, 8), 0.9, "#d7b34a"), svg.text(name, (x, 11), 1.7, fill="white")]
    items += [
        svg.box((left + 22, 6), (18, 20), "#1f7a49", 1),
        svg.text("back of the board", (left + 31, 28.5), 1.7),
    ]
    for index, (jumper, rail) in enumerate(zip(circuit.JUMPERS, rails, strict=True)):
        x = left + 27 + 8 * index
        rows = {pad: 17.5 + 2 * (jumper.pad_at(pad)[1] - jumper.at[1]) for pad in jumper.nets}
        items += [svg.box((x - 2.4, y - 1.7), (4.8, 3.4), "#d7b34a") for y in rows.values()]
        bridged = next(pad for pad, net in jumper.nets.items() if net == rail)
        items.append(svg.line(((x, rows["2"]), (x, rows[bridged])), "#eef1f5", 3.6))
        items.append(svg.text(jumper.reference, (x, 8.6), 1.9, fill="white"))
    return items


def jumpers() -> str:
    items = _jumper_case(2, ("GND", "VCC"), ("GND", "3V3"), "GND first: join both upper pairs")
    items += _jumper_case(50, ("VCC", "GND"), ("3V3", "GND"), "VCC first: join both lower pairs")
    return svg.document("Setting the screen's jumpers", (0, -1), (92, 32), 830, items)


def macropad() -> str:
    items = [svg.box((0, 0), (60, 104), "#22252b", 4), svg.box((4, 5), (34, 18), "#05060a", 1)]
    items += [svg.text("screen", (21, 14), 4, fill="white"), svg.dot((49.5, 14), 6.5, "#5b5f68")]
    for key in range(1, 13):
        x, y = 11 + 19 * ((key - 1) % 3), 36 + 19 * ((key - 1) // 3)
        name = MACROPAD_KEYS.get(key)
        items.append(svg.box((x - 8.5, y - 8.5), (17, 17), "#f7b545" if name else "#5b5f68", 2))
        items.append(svg.text(f"KEY{key}", (x, y + 5.5), 2.6, fill=svg.INK if name else "white"))
        if name:
            items.append(svg.text(name, (x, y - 1.5), 4.6))
    return svg.document("The MacroPad's keys", (-2, -2), (64, 108), 260, items)


def bootsel() -> str:
    """The Pico lying with its USB socket to the left."""
    items = [svg.box((-pico.LENGTH / 2, -pico.WIDTH / 2), (pico.LENGTH, pico.WIDTH), "#20814a", 0.6)]
    items += [svg.dot((y, -x), 0.8, "#d7b34a") for x, y in map(pico.pin_at, pico.PIN_NAMES)]
    button = (pico.BOOTSEL[1], -pico.BOOTSEL[0])
    items += [
        svg.box((pico.USB_MOUTH[1], -4), (5.8, 8), "#b9bec7"),
        svg.box((-3, -3.5), (7, 7), "#22252b"),
        svg.line(((-50, 0), (-42, 0)), "#22252b", 3),
        svg.box((-34, -3.4), (5, 6.8), "#b9bec7"),
        svg.box((-45, -5), (12, 10), "#22252b", 1.5),
        svg.line((button, (button[0], 14)), "#e2503f", 0.5),
        svg.dot(button, 3, "#e2503f"),
        svg.dot(button, 2, "white"),
        svg.text("1. Hold BOOTSEL", (button[0] - 2, 16), 2.6, "start"),
        svg.text("2. Plug in", (-39, 9), 2.6),
    ]
    return svg.document("Flashing the Pico", (-53, -13), (82, 32), 570, items)


def screen_trial() -> str:
    """The Pico from above, USB at the top, with each pin that the screen needs labelled."""
    wires = {
        "GND": ("GND", "#22252b"),
        "VCC": ("3V3", "#e2503f"),
        "SDA": (PINS["SDA"], "#2a5db0"),
        "SCL": (PINS["SCL"], "#c98a00"),
        "RES, if it has one": (PINS["RESET"], "#8a4fbf"),
    }
    items = [
        svg.box((-pico.WIDTH / 2, -pico.LENGTH / 2), (pico.WIDTH, pico.LENGTH), "#20814a", 0.6),
        svg.box((-4, pico.USB_MOUTH[1]), (8, 5.8), "#b9bec7"),
        svg.box((-3.5, -3), (7, 7), "#22252b"),
        svg.dot(pico.BOOTSEL, 1.7, "white"),
        svg.text("The Pico from above. Count the pins from the USB end.", (0, 29.5), 2.2),
    ]
    items += [svg.dot(pico.pin_at(number), 0.8, "#d7b34a") for number in pico.PIN_NAMES]
    for name, (pin, colour) in wires.items():
        number = pico.pin_number(pin)
        x, y = pico.pin_at(number)
        side, place = (-1, number) if x < 0 else (1, len(pico.PIN_NAMES) + 1 - number)
        words = f"screen's {name}: pin {place} on the {'left' if x < 0 else 'right'}, {pin}"
        items.append(svg.line(((x, y), (x + 8 * side, y)), colour, 1.3))
        items.append(svg.text(words, (x + 9.5 * side, y), 1.8, "end" if x < 0 else "start"))
    return svg.document("Trying the screen on loose wires", (-70, -29), (128, 61), 900, items)
