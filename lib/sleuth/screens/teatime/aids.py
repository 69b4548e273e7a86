"""What the menu offers a team that is thinking: hints, notes, the case card, the rules and undo."""

from sleuth.rules.teatime import reasons
from sleuth.rules.teatime.game import WITNESSES, members
from sleuth.screens.menu import Menu
from sleuth.screens.teatime import turn
from sleuth.screens.teatime.line_up import LineUp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.menu import Choice
    from sleuth.screens.teatime.table import Table


def choices(table: "Table") -> "list[Choice]":
    words = table.console.words("teatime.aids")
    offered: list[Choice] = [
        (words["hint"], lambda: _hint(table)),
        (table.words["suspects"], lambda: _suspects(table)),
        (words["case"], lambda: table.read("case_card", table.pack.load("case"), table.extra("facts", 0))),
        (words["how"], lambda: table.say("lesson", words["rules"])),
    ]
    if not table.classic:
        offered.insert(2, (words["notes"], lambda: _notes(table)))
    return offered


def _notes(table: "Table") -> None:
    console = table.console
    words = console.words("teatime.aids")
    notes = [_note(table, card) for card in members(table.game.heard)]
    if notes:
        console.push(Menu(console, "notes", words["notes"], notes))
    else:
        table.say("notes", words["no_notes"])


def _note(table: "Table", card: int) -> "Choice":
    """It opens at the clue. B turns back to the chatter before it."""
    console = table.console

    def read() -> None:
        below = console.stack[:]

        def close() -> None:
            console.stack = below

        turn.read_card(table, "note", card, close, table.extra("starts", card))

    return table.cards[card][0], read, "·" if card < WITNESSES else "★"


def _hint(table: "Table") -> None:
    """Asking again, with no move between, gives the next hint. Under the lens it tells the picture."""
    console = table.console
    words = console.words("teatime.hints")
    console.stack = [screen for screen in console.stack if screen.name not in ("menu", "hint")]
    lens = getattr(console.stack[-1], "lens", None)
    offers = reasons.hints(table.game)
    kind, card = offers[table.hints_given % len(offers)]
    if lens:
        x, y = lens["spots"][0][:2]
        text = words["where"][x // 43 + 3 * (y // 24)] + "\n\n" + lens["words"]
    elif kind == reasons.QUESTION:
        text = words["account" if card < WITNESSES else "evidence"].format(name=table.cards[card][0])
        for more in (
            table.clue(card).get("lens", {}).get("words"),
            table.pack.load("hints")[card] or words["general"],
        ):
            text += "\n\n" + more if more else ""
    else:
        text = words["kinds"][kind - reasons.LEAD].format(name=table.cards[card][0])
    table.hints_given += not lens
    table.say("hint", text, None, "hint")


def _suspects(table: "Table") -> None:
    console = table.console
    console.stack = console.stack[:1]
    if console.stack[0].name != "line_up":
        turn.suspects(table)


def point_at(table: "Table", suspect: int) -> None:
    """Show whose cross an undo took away or put back."""
    _suspects(table)
    line_up = table.console.stack[-1]
    assert isinstance(line_up, LineUp)
    line_up.at = line_up.order.index(suspect)
