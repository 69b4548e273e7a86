"""The power budget. Nothing here was measured by us; guides/power.md says where each figure is from."""

from dataclasses import dataclass

CAPACITY = 1000.0  # mAh, an alkaline AAA
CELL_VOLTS = 1.25  # its mean over a slow discharge
FLAT_VOLTS = 1.0
DIODE_DROP = 0.3
VSYS = 3 * CELL_VOLTS - DIODE_DROP
MEASURED_AT = 5.0 - DIODE_DROP  # the Pico's published currents were taken at USB, ahead of its own diode
EFFICIENCY = 0.85  # of the Pico's 3.3 V converter
PICO_IDLE, PICO_BUSY, PICO_ASLEEP = 18.6, 27.0, 1.3  # mA at USB
PICO_SLOW, PICO_2_SLOW = 7.7, 5.7  # idle at 25 MHz
PICO_SLOW_BUSY = PICO_SLOW + (PICO_BUSY - PICO_IDLE) * 25 / 125
# Each current, and its share of play as `sleuth bench --only power` finds it.
SHARES = ((PICO_BUSY, 0.099), (PICO_IDLE, 0.074), (PICO_SLOW_BUSY, 0.150), (PICO_SLOW, 0.677))
LIT_SHARE = 0.2
SOUND = 0.2  # mA at 3.3 V, averaged over play
TARGET_HOURS, TARGET_DAYS = 40, 21


@dataclass(frozen=True)
class Display:
    """Currents in mA at 3.3 V."""

    name: str
    playing: float
    asleep: float
    all_lit: float


DISPLAYS = (
    Display('0.96"', 9.0, 0.05, 32),
    Display('1.3"', 1.0 + LIT_SHARE * 45, 0.05, 46),
    Display('2.42"', 7.3 + LIT_SHARE * (196 - 7.3), 7.3, 196),
)


def from_cells(pico: float, rail: float) -> float:
    """The mA drawn from the cells. The Pico's converter takes constant power, so less voltage means more."""
    return (pico * MEASURED_AT + rail * 3.3 / EFFICIENCY) / VSYS


def playing(display: Display) -> float:
    return from_cells(sum(current * share for current, share in SHARES), display.playing + SOUND)


def asleep(display: Display) -> float:
    return from_cells(PICO_ASLEEP, display.asleep)


def days_left_on_with_a_pico_2(display: Display) -> float:
    """It cannot sleep deeply, so it waits on the slow clock with the screen off."""
    return CAPACITY / from_cells(PICO_2_SLOW, display.asleep) / 24


def peak(display: Display) -> float:
    """With every pixel lit, the Pico at work and the cells nearly flat."""
    return from_cells(PICO_BUSY, display.all_lit) * VSYS / (3 * FLAT_VOLTS - DIODE_DROP)


def _row(display: Display) -> str:
    hours, days = CAPACITY / playing(display), CAPACITY / asleep(display) / 24
    cells = (
        display.name,
        f"{display.playing:.0f} mA",
        f"{playing(display):.0f} mA",
        f"**{hours:.0f} h** ({'met' if hours >= TARGET_HOURS else 'missed'})",
        f"{asleep(display):.1f} mA",
        f"**{days:.0f} days** ({'met' if days >= TARGET_DAYS else 'missed'})",
    )
    return f"| {' | '.join(cells)} |"


def table() -> str:
    head = (
        f"| Screen | Screen, at 3.3 V | Cells, in play | Play (target {TARGET_HOURS} h) | Cells, asleep "
        f"| Asleep (target {TARGET_DAYS} days) |"
    )
    return "\n".join([head, "|---" * 6 + "|", *map(_row, DISPLAYS)])
