"""The sizes that the shell shares with the board and the checks. z is 0 at the board's front face."""

import math

from sleuth_hardware.design import circuit, pico
from sleuth_hardware.design.screens import MODULE_BOARD, STANDOFF, Screen
from sleuth_hardware.design.shapes import Point

WALL, SKIN, BOARD_GAP = 2.6, 2.4, 0.4
JOINT = 2.0  # how far a trimmed lead may stand out of the board
CEILING = 7.6
FACE = CEILING + SKIN
CAP_TOP = FACE + 2.4
SEAM = -circuit.THICKNESS

HOLDER_AT, HOLDER_SIZE = (50.0, 23.0), (52.2, 37.0, 13.0)
HOLDER_PLAY = 0.5  # up and down
POCKET = (HOLDER_SIZE[0] + 1.5, HOLDER_SIZE[1] + 1.5)  # takes the holder's tolerance, and other makers' sizes
HOLDER_LEADS = (18.0, 3.0)  # the width and height of the patch, mid-end at the base, that its leads leave by
SHELF = JOINT + 0.6  # lifts the holder clear of the small screens' joints
HOLDER_TOP = SEAM - SHELF - HOLDER_SIZE[2]
FLOOR = HOLDER_TOP - HOLDER_PLAY
DOOR = 2.6
REAR = FLOOR - DOOR

SCREW_LENGTH = 12.0  # M3, countersunk, all five
SCREW_HEAD_Z = -6.0
DOOR_SCREW_AT = (HOLDER_AT[0] + POCKET[0] / 2 + 3.7, HOLDER_AT[1])
NUT_Z = FLOOR + 4.0

USB_AT = circuit.PICO.place(pico.USB_MOUTH)
USB_Z = SEAM - pico.TOP - pico.USB_HEIGHT / 2
USB_PLUG = (11.0, 8.5)  # the moulding of a stout micro-USB plug

WINDOW_MARGIN = 1.2  # round the lit area
GUARD_THICKNESS, GUARD_SLOT, GUARD_RAIL = 0.5, 0.8, 0.8
GUARD_PLAY = 0.4  # at each edge, for it is cut with scissors

TEST_CLEARANCES = (0.2, 0.3, 0.4)
TEST_PITCH, TEST_POST_AT = 16.0, (-4.2, 11.0)  # from a cap's hole, with y upwards


def window(screen: Screen) -> Point:
    return screen.lit_size[0] + 2 * WINDOW_MARGIN, screen.lit_size[1] + 2 * WINDOW_MARGIN


def guard_size(screen: Screen) -> Point:
    """In whole millimetres, and 1.2 or more beyond the window all round."""
    width, height = window(screen)
    return math.ceil(width + 2.4), math.ceil(height + 2.4)


def rails_z(screen: Screen) -> float:
    """The bezel's lowest face over the screen: clear of the glass, and of the joints on the module."""
    return max(screen.face, STANDOFF + MODULE_BOARD + JOINT) + 0.3
