"""Breaks words into the lines of their room, with every slot at its widest."""

import re
from collections.abc import Mapping, Sequence

from sleuth_tools.source.slots import BRACES, slot_of

_WORD = re.compile(r" *[^ ]+")


def width_of(text: str, slots: Mapping[str, int]) -> int:
    def filled(found: re.Match[str]) -> str:
        return "x" * (slots.get(slot.name, 0) if (slot := slot_of(found)) else 1)

    return len(BRACES.sub(filled, text))


def broken(text: str, widths: Sequence[int], slots: Mapping[str, int]) -> list[str]:
    """A line that fits stays as it was typed. There may be more lines than widths, or one too long."""
    lines: list[str] = []
    for typed in text.split("\n"):
        line = ""
        for word in _WORD.findall(typed):
            if line and width_of(line + word, slots) > widths[min(len(lines), len(widths) - 1)]:
                lines.append(line)
                line, word = "", word.lstrip(" ")
            line += word
        lines.append(line + typed[len(typed.rstrip(" ")) :])
    return lines


def misfit(lines: Sequence[str], widths: Sequence[int], slots: Mapping[str, int]) -> str:
    """Why these lines do not fit, if they do not."""
    if len(widths) == 1:
        lines = [" ".join(lines)] if width_of(" ".join(lines), slots) > widths[0] else lines
    if len(lines) > len(widths):
        shown = " / ".join(lines)
        return f'"{shown}" takes {len(lines)} lines, and there is room for {described(widths)}.'
    for line, width in zip(lines, widths, strict=False):
        if (letters := width_of(line, slots)) > width:
            widest = ", with each slot at its widest" if "{" in line else ""
            return f'"{line}" has {letters} letters{widest}, and only {width} fit.'
    return ""


def described(widths: Sequence[int]) -> str:
    if len(widths) == 1:
        return f"one line of {widths[0]} letters"
    if len(set(widths)) == 1:
        return f"{len(widths)} lines of {widths[0]} letters"
    return f"lines of {', '.join(map(str, widths[:-1]))} and {widths[-1]} letters"
