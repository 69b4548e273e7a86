"""What helps a team think: hints, notes, the case card and Charlie's lessons."""

from sleuth.rules.teatime import reasons
from sleuth.rules.teatime.game import WITNESSES, members
from sleuth.screens.menu import Menu
from sleuth.screens.reader import Reader, pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sleuth.screens.menu import Choice
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action, Screen
    from sleuth.screens.teatime.sitting import TeatimeSitting

CHARLIE = "charlie"
_ALL_LESSONS = ("goal", "walk", "clear", "lead", "watch", "next_door", "menu")


def choices(sitting: "TeatimeSitting") -> "list[Choice]":
    words = sitting.console.words("teatime.aids")
    offered: list[Choice] = [
        (words["hint"], lambda: _hint(sitting)),
        (words["suspects"], lambda: _suspects(sitting)),
        (
            words["case"],
            lambda: _read(sitting, "case_card", sitting.pack.load("case"), extra(sitting, "facts", 0)),
        ),
        (words["how"], lambda: sitting.console.push(_lessons(sitting, _ALL_LESSONS, None))),
    ]
    if not sitting.classic:
        offered.insert(2, (words["notes"], lambda: _notes(sitting)))
    return offered


def extra(sitting: "TeatimeSitting", key: str, at: int) -> "Any":  # noqa: ANN401 - a page or words
    """An item of the pack's optional "extras", or 0."""
    return sitting.pack.load("extras")[key][at] if sitting.pack.has("extras") else 0


def pages_of_cards(sitting: "TeatimeSitting", cards: int) -> "list[Page]":
    """Accounts, then evidence, which its keeper holds out first."""
    pages: list[Page] = []
    for card in members(cards):
        if card >= WITNESSES:
            name, portrait = sitting.cards[sitting.logic["evidence"][card - WITNESSES][0]]
            text = extra(sitting, "greetings", card - WITNESSES) or sitting.words["shows"][card - WITNESSES]
            pages += pages_of(text, name, portrait, "evidence")
        pages += sitting.pack.load(f"card{card}")
    return pages


def recall(sitting: "TeatimeSitting", name: str, cards: int) -> None:
    """Read cards again, from the last one's clue. B turns back to the chatter before it."""
    pages = pages_of_cards(sitting, cards)
    card = members(cards)[-1]
    first = len(pages) - len(sitting.pack.load(f"card{card}"))
    _read(sitting, name, pages, first + extra(sitting, "starts", card))


def teach(sitting: "TeatimeSitting", lessons: "list[str]", then: "Action", always: bool = False) -> None:
    """In a notebook's first case Charlie explains these things; in any other, go straight on."""
    if lessons and (always or sitting.teaching):
        sitting.console.show(_lessons(sitting, lessons, then))
    else:
        sitting.console.later(then)


def _lessons(
    sitting: "TeatimeSitting", lessons: "tuple[str, ...] | list[str]", then: "Action | None"
) -> Reader:
    words = sitting.console.words("teatime.lessons")
    text = "\n\n".join([words[lesson] for lesson in lessons])
    pages = pages_of(text, sitting.words["charlie"], CHARLIE)
    return Reader(sitting.console, "lesson", sitting.console.art, pages, then)


def _read(sitting: "TeatimeSitting", name: str, pages: "list[Page]", page: int = 0) -> None:
    reader = Reader(sitting.console, name, sitting.pack, pages)
    reader.page = page
    sitting.console.push(reader)


def _notes(sitting: "TeatimeSitting") -> None:
    console = sitting.console
    words = console.words("teatime.aids")
    notes = [_note(sitting, card) for card in members(sitting.game.heard)]
    if notes:
        console.push(Menu(console, "notes", words["notes"], notes))
    else:
        _read(sitting, "notes", pages_of(words["no_notes"], words["notes"]))


def _note(sitting: "TeatimeSitting", card: int) -> "Choice":
    mark = str(card + 1) if card < WITNESSES else "★"
    return sitting.cards[card][0], lambda: recall(sitting, "note", 1 << card), mark


def _hint(sitting: "TeatimeSitting") -> None:
    """Asking again, with no move between, gives the next hint."""
    console = sitting.console
    words = console.words("teatime.hints")
    offers = reasons.hints(sitting.game)
    kind, card = offers[sitting.hints_given % len(offers)]
    sitting.hints_given += 1
    if kind == reasons.QUESTION:
        source = words["account" if card < WITNESSES else "evidence"].format(name=sitting.cards[card][0])
        text = source + "\n\n" + (sitting.pack.load("hints")[card] or words["general"])
    else:
        text = words["kinds"][kind - reasons.LEAD].format(name=sitting.cards[card][0])
    pages = pages_of(text, sitting.words["charlie"], CHARLIE, "hint")
    _in_place_of_menu(sitting, Reader(console, "hint", console.art, pages))


def _suspects(sitting: "TeatimeSitting") -> None:
    console = sitting.console
    console.stack = console.stack[:1]
    if console.stack[0].name != "line_up":
        console.push(sitting.line_up())


def _in_place_of_menu(sitting: "TeatimeSitting", screen: "Screen") -> None:
    console = sitting.console
    console.stack = [below for below in console.stack[:-1] if below.name != screen.name] + [screen]
