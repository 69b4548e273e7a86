"""Writes a case of generator 2 out in full, to be read as a player would meet it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from sleuth.screens.endless.town_telling import make_case

if TYPE_CHECKING:
    from sleuth.packs.pack import Source


def transcript(book: "Source", number: int) -> list[str]:
    """Every word, whichever way its lines and pages break."""
    case = make_case(book, number)
    names, hints, culprit = case.load("names"), case.load("hints"), case.load("logic")["culprit"]

    def story(entry: str) -> str:
        return _joined(page[2] for page in case.load(entry))

    lines = [f"Case {number}: {story('case')}"]
    for who, (name, _) in enumerate(names["suspects"]):
        lines.append(
            f"  {name}: {'; '.join(line for page in case.load(f'file{who}') for line in page.splitlines())}"
        )
    for card, (name, _) in enumerate(names["cards"]):
        clue = case.load(f"clue{card}")
        notes = {"Lens": clue.get("lens", {}).get("words"), "Short": clue.get("short"), "Hint": hints[card]}
        extras = "".join(f" [{key}: {_joined([text])}]" for key, text in notes.items() if text)
        lines.append(f"  {card + 1}. {name}: {story(f'card{card}')}{extras}")
    return [
        *lines,
        f"  Solution: {names['suspects'][culprit][0]}: {story(f'reply{culprit}')} {story('solution')}",
    ]


def _joined(texts: Iterable[str]) -> str:
    return " ".join(" ".join(texts).split())
