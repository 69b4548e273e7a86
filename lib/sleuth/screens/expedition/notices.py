"""Puts into words what a card's instructions did, and what a lasting effect does."""

from sleuth.rules.expedition import events
from sleuth.rules.expedition.codes import ANYWHERE, BLOCK, FORBID, LINK
from sleuth.rules.expedition.state import BACK, CLOVER, FLOOR, FOR_EVER
from sleuth.screens.reader import Reader, pages_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.expedition.sitting import Expedition
    from sleuth.screens.reader import Page

_PLACES, _WHERES, _THINGS = range(3)  # the parts of a pack's "mentions"


def notice_pages(sitting: "Expedition", notices: bytes) -> "list[Page]":
    """All on one page, where it fits; a find lends that its picture. What the place will show is left out."""
    game, words = sitting.game, sitting.console.words("expedition.news")
    lines: list[str] = []
    laid, counts = [], []
    heading = icon = ""
    tune = "evidence"
    for at in range(0, len(notices), 3):
        kind, a, b = notices[at : at + 3]
        key, slots = "", {}
        if kind == events.LAID:
            laid.append(sitting.side(a))
        elif kind == events.FLIPPED:
            old = sitting.side(a, -4 if game.sides[a] == BACK else 4)  # the other side's name
            key, slots = "side" * (old != sitting.side(a)), {"other": old, "place": sitting.side(a)}
        elif kind in (events.TASK_SET, events.TASK_DONE):
            tune = key = "task" if kind == events.TASK_SET else "task_done"
            slots = {"task": sitting.listed("tasks")[a]}
        elif kind == events.GIVEN and b < FLOOR:
            key, tune = "clover" if a == CLOVER else "gets" if heading else "found", "item"
            slots = {"name": sitting.name(b), "item": _mention(sitting, _THINGS, a)}
            if key == "found":
                heading, icon = sitting.thing(a)
        elif kind == events.GIVEN and game.sides[b - FLOOR]:
            room = [game.has_room(one) for one in game.own_figures() if game.where[one] == b - FLOOR]
            key = "stands" if not game.is_item(a) else "no_room" if room and not any(room) else "lies"
            key += "_clover" if a == CLOVER else "_here" if room and key == "lies" else ""
            slots = {"item": _mention(sitting, _THINGS, a), "where": _mention(sitting, _WHERES, b - FLOOR)}
        elif kind == events.STARTED and game.case.lasting[game.case.effect_cards.index(a)]:
            lines.append(describe(sitting, a))
        elif kind == events.STOPPED and game.case.lasting[game.case.effect_cards.index(a)]:
            key, slots = "stopped", {"title": sitting.title(a)}
        elif kind == events.SENT and (a != game.detective() or notices[-3] == events.TURN):
            key, slots = "sent", {"name": sitting.name(a), "where": _mention(sitting, _WHERES, b)}
        elif kind == events.TOKEN and not game.journal[a]:
            key, slots = "token", {"clue": sitting.label(a), "where": _mention(sitting, _WHERES, b)}
        elif kind == events.COUNTED:
            name = sitting.listed("counters")[a]
            counts += [words["counted"].format(counter=name, count=b)] if name else []
        if key:
            # A find's line belongs under its heading.
            line = words[key].format(**slots)
            if key == "clover" or line not in lines:
                lines.insert(0 if key == "found" else len(lines), line)
    if laid:
        lines.append(words["laid"].format(places=", ".join(laid)))
    # Counts are not worth a page of their own.
    lines += [it for at, it in enumerate(counts) if lines and counts.index(it) == at]
    text = "\n".join([line for line in lines if line])
    pages = pages_of(text, heading or words["heading"], icon, tune)
    if pages[1:]:  # a find keeps its picture, and the rest has the whole screen
        rest = "\n".join([page[2] for page in pages[1:]])
        pages = pages[:1] + pages_of(rest) if heading else pages_of(text, "", "", tune)
    return pages


def show(sitting: "Expedition", card: int) -> None:
    """A card that stays in view, after what its effect is doing now."""
    text = describe(sitting, card) if card in sitting.case.effect_cards else ""
    pages = pages_of(text, sitting.title(card)) + sitting.pack.load("c" + str(card))
    sitting.console.push(Reader(sitting.console, "effect", sitting.pack, pages))


def describe(sitting: "Expedition", card: int) -> str:
    """What an effect does and for how long, or "" if it is over. What a delay will bring stays a surprise."""
    case, words = sitting.case, sitting.console.words("expedition.effects")
    slot = case.effect_cards.index(card)
    turns, rules = sitting.game.timers[slot], case.lasting[slot]
    lines = []
    for at in range(0, len(rules) * (turns > 0), 3):
        code, a, b = rules[at : at + 3]
        if code in (BLOCK, LINK):
            place, other = _mention(sitting, _PLACES, a), _mention(sitting, _PLACES, b)
            lines.append(words["block" if code == BLOCK else "link"].format(place=place, other=other))
        elif b == ANYWHERE:
            lines.append(words["forbid" if code == FORBID else "easy"][a >> 1])
        else:
            sentence = words["forbid_at" if code == FORBID else "easy_at"][a >> 1]
            lines.append(sentence.format(where=_mention(sitting, _WHERES, b)))
    if 0 < turns < FOR_EVER:
        turns = min(turns, case.turns[slot])  # like the card, leave out the turn in which it began
        forms = words["lasts" if lines or not case.then[slot] else "delay"]
        lines.append(sitting.console.count(forms, turns).format(count=turns))
    return "\n".join(lines)


def _mention(sitting: "Expedition", part: int, which: int) -> str:
    """A place or a thing as it stands in a sentence; or its bare name, from a case with no such words."""
    console, pack = sitting.console, sitting.pack
    if which == CLOVER:
        return ""
    if pack.has("mentions") and pack.label.language == console.language:
        at = which if part == _THINGS else 2 * which + (sitting.game.sides[which] == BACK)
        phrase = sitting.listed("mentions")[part][at]  # of a long list, only the number of its piece
        return str(phrase if isinstance(phrase, str) else pack.load("p" + str(phrase)))
    name = sitting.thing(which)[0] if part == _THINGS else sitting.side(which)
    return str(console.words("expedition.news")["at"].format(place=name)) if part == _WHERES else name
