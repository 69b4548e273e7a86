"""Breaks text into the pages of a 128x64 screen. The compiler and the firmware share it."""

COLUMNS = 21
ROWS = 5

# The width of each line of a page. The last line leaves room for the A button's picture.
PLAIN = (21, 21, 21, 21, 19)
HEADED = (21, 21, 21, 19)
BESIDE = (15, 15, 21, 19)  # under a heading, flowing round a portrait
CAPTION = (19,)  # under a wide picture

NO_BREAK = "\u00a0"
SOFT_HYPHEN = "\u00ad"  # where a long word may break. It shows only there

_SENTENCE_ENDS = ".!?…"
_CLOSERS = "\"')»\u00a0"
_TITLES = ("Mr.", "Mrs.", "Ms.", "Dr.", "St.")


def wrap(text: str, width: int = COLUMNS) -> list[str]:
    """The lines of a text, however many it takes."""
    lines = []
    words = _words(text)
    while words:
        lines.append(_take_line(words, width))
    return lines


def shortened(text: str, width: int) -> str:
    text = text.replace(SOFT_HYPHEN, "")
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"


def paginate(text: str, widths: tuple[int, ...] = PLAIN) -> list[str]:
    """Pages of a text, each a string of lines. A blank line starts a new page, a line break a new line.

    A page ends with a sentence if one ends on it, or else with a clause in its lower half.
    """
    pages = []
    for paragraph in text.split("\n\n"):
        words = _words(paragraph)
        while words:
            rest = words[:]
            lines = _take_page(rest, widths)
            count = len(words) - len(rest)
            end = _best_end(words, count) if rest else count
            if end < count:
                lines = _take_page(words[:end], widths)
                rest = words[end:]
            pages.append("\n".join(lines))
            words = rest[1:] if rest and rest[0] == "\n" else rest
    return pages


def _words(text: str) -> list[str]:
    """Words, with each line break as a word of its own. A no-break space stays inside its word."""
    words: list[str] = []
    for line in text.strip().split("\n"):
        if words and words[-1] != "\n":
            words.append("\n")
        words.extend([word for word in line.split(" ") if word])
    return words


def _take_page(words: list[str], widths: tuple[int, ...]) -> list[str]:
    return [_take_line(words, width) for width in widths if words]


def _take_line(words: list[str], width: int) -> str:
    """Remove one line's worth from the front of `words`. A word longer than a line is split, not lost."""
    line = words.pop(0)
    if SOFT_HYPHEN in line:
        parts = line.split(SOFT_HYPHEN)
        line = "".join(parts)
        kept = len(parts) - 1
        while kept and len("".join(parts[:kept])) >= width:
            kept -= 1
        if len(line) > width:
            if kept:
                words.insert(0, SOFT_HYPHEN.join(parts[kept:]))
                return "".join(parts[:kept]) + "-"
            line = SOFT_HYPHEN.join(parts)  # even the first part is too long
    if len(line) > width:
        cut = line.rfind("-", 1, width) + 1
        words.insert(0, line[cut or width - 1 :])
        return line[:cut] if cut else line[: width - 1] + "-"
    taken, size = [line], len(line)  # joined once: on the board each new string takes 0.2 ms
    while words and words[0] != "\n" and size + len(words[0]) < width:
        taken.append(words.pop(0).replace(SOFT_HYPHEN, ""))
        size += 1 + len(taken[-1])
    if words and words[0] == "\n":
        words.pop(0)
    return " ".join(taken)


def _best_end(words: list[str], count: int) -> int:
    """How many of the first `count` words to keep on a page."""
    clause = 0
    for end in range(count, 0, -1):
        word = words[end - 1]
        last = word.rstrip(_CLOSERS)[-1:] or " "
        if word == "\n" or (last in _SENTENCE_ENDS and word not in _TITLES):
            return end
        if not clause and last in ",;:" and end * 2 > count:
            clause = end
    return clause or count
