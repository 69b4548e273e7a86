"""Says what to write in place of something that is nearly a number or a time."""

import re

TIME_ADVICE = "Write a time as hours and minutes, such as 15:00, and any other text in quotes."

_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2},[0-9]{3}")
_FRACTION = re.compile(r"-?[0-9]+([.,])[0-9]+ ?[^\W\d]*")
_HALF_DAY = re.compile(r"([0-9]{1,2}) ?(?:([ap])\.?m\.?|o'clock)", re.IGNORECASE)
_UNIT = re.compile(r"(-?[0-9]+) ?([^\W\d]{1,12}|[%°€$£])|([€$£]) ?([0-9]+)")
_NOON = 12


def number_advice(text: str) -> str:
    """Whole sentences, or "" if the text is nothing like a number."""
    if _THOUSANDS.fullmatch(text):
        return f"{text} has a comma in it. Numbers must be whole and plain, as in {text.replace(',', '')}."
    if fraction := _FRACTION.fullmatch(text):
        mark = "comma" if fraction[1] == "," else "point"
        return (
            f"{text} has a decimal {mark}, and numbers must be whole. "
            "Count in a smaller unit, as in 70 (cm) for 0.70 (m)."
        )
    if clock := _HALF_DAY.fullmatch(text):
        hour = int(clock[1]) % _NOON + _NOON * (clock[2] in "pP") if clock[2] else int(clock[1])
        return f"Write a time as hours and minutes: {hour}:00 for {text}."
    if unit := _UNIT.fullmatch(text):
        return f'For a number, leave out the "{unit[2] or unit[3]}" and write {unit[1] or unit[4]}.'
    return ""
