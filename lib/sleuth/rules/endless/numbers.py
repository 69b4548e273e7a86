"""Case numbers: a digit for the generator and the level, four for the serial, and a check digit."""

DIGITS = 6
LEVELS = 3
SERIALS = 10000
GENERATOR = 1  # it owns the first digits 1 to 3
NEWEST = 2  # 4 to 6. A third would take 7 to 9

# Generator 2's serials count through its crimes, then each crime's endings, and then its plans.
CRIMES = 24
ENDINGS = 3
PLANS = 12

_FIRST_DIGIT = 10 * SERIALS
# Damm's table, which catches every wrong digit and every swap of two neighbours.
_CHECK = (
    "0317598642709215486342068713591750983426612304597836742095815869720134894536201794386172052581436790"
)


def number_of(level: int, serial: int, generator: int = GENERATOR) -> int:
    body = (LEVELS * (generator - 1) + level + 1) * SERIALS + serial % SERIALS
    return 10 * body + _check_digit(body)


def serial_of(number: int) -> int:
    return number // 10 % SERIALS


def level_of(number: int) -> int:
    return (number // _FIRST_DIGIT - 1) % LEVELS


def generator_of(number: int) -> int:
    """The generator that makes this case, or 0 if this is no case number."""
    if not _FIRST_DIGIT <= number < 10 * _FIRST_DIGIT or _check_digit(number):
        return 0
    return (number // _FIRST_DIGIT - 1) // LEVELS + 1


def _check_digit(digits: int) -> int:
    check = 0
    for digit in str(digits):
        check = int(_CHECK[10 * check + int(digit)])
    return check
