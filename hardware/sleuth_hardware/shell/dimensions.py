"""Writes dimensions.scad, through which the design reaches OpenSCAD."""

import json

from sleuth_hardware.design import circuit, footprints, pico, shell
from sleuth_hardware.design.screens import SCREENS
from sleuth_hardware.design.shapes import Point

ARROW_TURNS = {"UP": 0, "LEFT": 90, "DOWN": 180, "RIGHT": 270}
_HEIGHTS_AND_GAPS = (
    "wall skin board_gap ceiling face cap_top seam shelf holder_top floor door rear "
    "screw_length screw_head_z nut_z usb_z guard_slot guard_rail guard_play "
    "test_clearances test_pitch test_post_at"
)


def up(point: Point) -> Point:
    """KiCad's y runs down the board; a solid's runs up."""
    return point[0], -point[1]


def _rounded(value: object) -> object:
    if isinstance(value, tuple | list):
        return [_rounded(item) for item in value]
    return round(value, 3) if isinstance(value, float) else value


def dimensions_text() -> str:
    lever = footprints.SLIDE_LEVER
    values = {name: getattr(shell, name.upper()) for name in _HEIGHTS_AND_GAPS.split()} | {
        "board_size": (circuit.WIDTH, circuit.HEIGHT),
        "board_corner": circuit.CORNER,
        "screws": [up(screw.at) for screw in circuit.SCREWS],
        "arrows": [(*up(b.at), ARROW_TURNS[b.value]) for b in circuit.BUTTONS if b.value in ARROW_TURNS],
        "letters": [up(b.at) for b in circuit.BUTTONS if b.value not in ARROW_TURNS],
        "button_height": footprints.BUTTON_HEIGHT,
        "piezo_at": up(circuit.PIEZO.at),
        "lever_at": up(circuit.SLIDE.place(lever.at)),
        "lever_sweep": lever.size[0],
        "lever_low": shell.SEAM - lever.high,
        "usb_at": up(shell.USB_AT),
        "usb_plug": shell.USB_PLUG,
        "bootsel_at": up(circuit.PICO.place(pico.BOOTSEL)),
        "debug_at": up(circuit.PICO.place(pico.DEBUG_SOCKET)),
        "holder_at": up(shell.HOLDER_AT),
        "holder_size": shell.HOLDER_SIZE,
        "pocket": shell.POCKET,
        "door_screw_at": up(shell.DOOR_SCREW_AT),
        "screens": [
            (up(s.lit_centre), shell.window(s), shell.rails_z(s), s.inches, shell.guard_size(s))
            for s in SCREENS
        ],
    }
    lines = [f"{name} = {json.dumps(_rounded(value))};" for name, value in values.items()]
    return "\n".join(
        ["// Written by hardware/make.py from sleuth_hardware/design/. Do not edit.", *lines, ""]
    )
