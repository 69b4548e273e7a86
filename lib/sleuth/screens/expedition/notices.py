"""Puts into words what a card's instructions did, and what a lasting effect does."""

from sleuth.rules.expedition import events
from sleuth.rules.expedition.codes import ANYWHERE, BLOCK, FORBID, LINK
from sleuth.rules.expedition.state import CLOVER, FLOOR, FOR_EVER
from sleuth.screens.reader import pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.reader import Page


def notice_pages(sitting: "Expedition", notices: bytes) -> "list[Page]":
    """All on one page, where it fits; a find lends that its picture. What the place will show is left out."""
    game, words = sitting.game, sitting.console.words("expedition.news")
    lines: list[str] = []
    laid, counts = [], []
    heading = icon = ""
    tune = "evidence"
    here = game.where[game.detective()]
    for at in range(0, len(notices), 3):
        kind, a, b = notices[at : at + 3]
        key = what = where = ""
        if kind == events.LAID:
            laid.append(sitting.side(a))
        elif kind in (events.TASK_SET, events.TASK_DONE):
            tune = key = "task" if kind == events.TASK_SET else "task_done"
            what = sitting.pack.load("tasks")[a]
        elif kind == events.GIVEN and b < FLOOR:
            key, what, where, tune = "gets", _the(sitting, sitting.thing(a)[0]), sitting.name(b), "item"
            if a == CLOVER:
                key = "clover"
            elif not heading:
                key, (heading, icon) = "found", sitting.thing(a)
        elif kind == events.GIVEN and game.sides[b - FLOOR]:
            room = [game.has_room(one) for one in game.own_figures() if game.where[one] == b - FLOOR]
            key, what, where = "stands", sitting.thing(a)[0], _place(sitting, b - FLOOR)
            if game.is_item(a):
                key, what = (
                    "no_room" if room and not any(room) else "lies",
                    words["a_clover"] if a == CLOVER else _the(sitting, what),
                )
        elif kind == events.STARTED and game.case.lasting[game.case.effect_cards.index(a)]:
            lines.append(describe(sitting, a))
        elif kind == events.STOPPED and game.case.lasting[game.case.effect_cards.index(a)]:
            key, what = "stopped", sitting.title(a)
        elif kind == events.SENT and (a != game.detective() or notices[-3] == events.TURN):
            key, what, where = "sent", sitting.name(a), _place(sitting, b)
        elif kind == events.TOKEN and not game.journal[a] and b != here:
            key, what, where = "token", sitting.label(a), _place(sitting, b)
        elif kind == events.COUNTED:
            name = sitting.pack.load("counters")[a]
            counts += [words["counted"].format(name, b)] if name else []
        if key:
            lines.append(words[key].format(what, where))
    if laid:
        lines.append(words["laid"].format(", ".join(laid)))
    lines += counts if lines else []  # not worth a page of their own
    text = "\n".join([line for at, line in enumerate(lines) if line and lines.index(line) == at])
    pages = pages_of(text, heading or words["heading"], icon, tune)
    if pages[1:]:  # a find keeps its picture, and the rest has the whole screen
        rest = "\n".join([page[2] for page in pages[1:]])
        pages = pages[:1] + pages_of(rest) if heading else pages_of(text, "", "", tune)
    return pages


def describe(sitting: "Expedition", card: int) -> str:
    """What an effect does and for how long, or "" if it is over. What a delay will bring stays a surprise."""
    case, words = sitting.case, sitting.console.words("expedition.effects")
    slot = case.effect_cards.index(card)
    turns, rules = sitting.game.timers[slot], case.lasting[slot]
    lines = []
    for at in range(0, len(rules) * (turns > 0), 3):
        code, a, b = rules[at : at + 3]
        if code in (BLOCK, LINK):
            lines.append(
                words["block" if code == BLOCK else "link"].format(_place(sitting, a), _place(sitting, b))
            )
        else:
            sentence = words["forbid" if code == FORBID else "easy"][b != ANYWHERE]
            lines.append(sentence.format(sitting.words["faces"][a], b != ANYWHERE and _place(sitting, b)))
    if 0 < turns < FOR_EVER:
        turns = min(turns, case.turns[slot])  # like the card, leave out the turn in which it began
        lines.append(words["lasts" if lines or not case.then[slot] else "delay"][turns > 1].format(turns))
    return "\n".join(lines)


def _place(sitting: "Expedition", place: int) -> str:
    return _the(sitting, sitting.side(place))


def _the(sitting: "Expedition", name: str) -> str:
    """A place's or an item's name, fit for the middle of a sentence."""
    words = sitting.words
    return name if [part for part in words["no_the"] if part in name] else str(words["the"].format(name))
