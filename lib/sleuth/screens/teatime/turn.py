"""A turn, from the roll to the line-up. Each move is saved first, and only then acted out."""

from sleuth.rules.teatime.game import (
    ANYWHERE,
    CHOOSING,
    EVERYONE,
    LEFT,
    LISTENING,
    OFFERED,
    RIGHT,
    WATCH,
    WITNESSES,
    members,
)
from sleuth.screens.reader import Reader, pages_of
from sleuth.screens.teatime.lens import Lens
from sleuth.screens.teatime.line_up import LineUp
from sleuth.screens.teatime.pickers import Anyone, Offer, Walk
from sleuth.screens.teatime.table import HEARD, LEAD
from sleuth.screens.teatime.town import Hops, Roller, Tumble
from sleuth.screens.teatime.watch import Ticking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.teatime.game import Game
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table

_ASK_EVERY = 3  # witnesses, after which a team of several is asked what it thinks


def show_die(table: "Table") -> None:
    """What the screen says of the last turn follows from the game alone, so it is the same after a cut."""
    game, words = table.game, table.words
    leads = [] if table.classic else members(game.leads())
    if not game.dice.count:
        news = words["goal"]
    elif game.face == WATCH:
        news = words["stalled"]
    elif leads:
        news = words["lead"].format(name=table.cards[leads[0]][0])
    elif game.players > 1:
        news = words["aloud"]
    elif table.classic:
        news = ""
    elif game.latest >> game.place & 1 and table.is_idle(table.newest()):
        news = words["no_luck"]
    else:
        news = words["onward"]
    table.console.show(Roller(table, news, lambda: _roll(table), lambda: suspects(table)))


def suspects(table: "Table") -> None:
    """The line-up, in the middle of a turn."""
    table.console.push(LineUp(table, table.console.pop))


def _roll(table: "Table") -> None:
    table.played(table.game.roll())
    table.console.show(Tumble(table, lambda: _after_roll(table)))


def _after_roll(table: "Table") -> None:
    if table.game.face in (WATCH, ANYWHERE):
        _pass_hour(table, table.words["rolled"][table.game.face == ANYWHERE], table.carry_on)
    else:
        table.carry_on()


def _pass_hour(table: "Table", why: str, then: "Action") -> None:
    def go_on() -> None:
        then()
        remark = table.console.words("teatime.remarks").get(str(table.game.hours))
        if remark:
            table.say("lesson", remark)
        elif table.game.phase != LISTENING:
            table.teach("watch")

    table.console.show(Ticking(table, why, go_on))


def show_ways(table: "Table") -> None:
    game = table.game
    ways = list(range(-3, 5)) if game.phase == CHOOSING else [-game.face, game.face]
    picker = Anyone if game.phase == CHOOSING else Walk
    table.console.show(picker(table, ways, lambda steps: _go(table, steps), lambda: suspects(table)))
    if str(LEAD) in table.marks():
        table.teach("lead")


def _go(table: "Table", steps: int) -> None:
    game = table.game
    marked, heard = table.marks(), game.heard
    if game.phase == CHOOSING:
        table.played(game.go_to((game.place + steps) % WITNESSES))
    else:
        table.played(game.walk(RIGHT if steps > 0 else LEFT))
    arrive = table.carry_on if game.phase == OFFERED else lambda: listen(table, heard)
    table.console.show(Hops(table, marked, steps, arrive))


def offer(table: "Table") -> None:
    """With no news next door there is nothing to ask."""
    ways = [way for way in (LEFT, 0, RIGHT) if not way or table.mark(table.game.place + way) != HEARD]
    if len(ways) > 1:
        table.console.show(Offer(table, ways, lambda way: _accept(table, way), lambda: suspects(table)))
    else:
        _accept(table, 0)


def _accept(table: "Table", way: int) -> None:
    game = table.game
    heard = game.heard
    if way:
        table.played(game.pay(way))
        why = table.words["paid"].format(name=table.cards[(game.place + way) % WITNESSES][0])
        _pass_hour(table, why, lambda: listen(table, heard))
    elif table.mark(game.place) == HEARD:
        game.move_on()
        table.save()
        table.console.later(table.carry_on)
    else:
        table.played(game.hear_again())
        listen(table, heard)


def listen(table: "Table", heard_before: int = 0) -> None:
    """Read the cards of this visit. A team that came back for evidence starts at the evidence."""
    game = table.game
    cards = members(game.latest)
    if heard_before >> cards[0] & 1 and game.latest & ~heard_before:
        cards.pop(0)
    table.console.stack = []
    _hear(table, cards)
    if game.players > 1 and len(members(game.heard & EVERYONE)) <= game.players:
        table.say("reader", table.words["reads"].format(number=game.player + 1))


def _hear(table: "Table", cards: list[int]) -> None:
    """One clue at a time: when a visit brings two, each has its own line-up."""

    def go_on() -> None:
        if not cards[1:]:
            _put_back(table)
        elif table.is_idle(cards[0]):
            _hear(table, cards[1:])
        else:
            table.console.show(LineUp(table, lambda: _hear(table, cards[1:]), cards[0]))
            table.teach("clear")

    read_card(table, "account", cards[0], go_on)


def read_card(table: "Table", name: str, card: int, then: "Action", page: int = 0) -> None:
    """Its pages, and then its lens if it has one. B leads back."""
    console = table.console
    lens = table.clue(card).get("lens") if card >= WITNESSES else None

    def look() -> None:
        assert lens
        console.push(Lens(table, lens, then))
        table.teach("lens")

    greeting: list[Page] = []
    if card >= WITNESSES and not lens:
        keeper, portrait = table.speaker(card)
        text = table.extra("greetings", card - WITNESSES) or table.words["shows"][card - WITNESSES]
        greeting = pages_of(text, keeper, portrait, "evidence")
    reader = Reader(console, name, table.pack, greeting + table.pages(card), look if lens else then)
    reader.page = page and page + len(greeting)
    console.push(reader)


def _put_back(table: "Table") -> None:
    game = table.game
    game.put_back()
    if not table.classic and all(table.is_idle(card) for card in members(game.latest)):
        game.end_turn()
    table.save()
    table.carry_on()


def show_line_up(table: "Table") -> None:
    game = table.game
    table.console.show(LineUp(table, lambda: _end_turn(table)))
    count = len(members(game.heard & EVERYONE))
    due = [lesson for lesson in _lessons_for(game) if table.is_new(lesson)]
    if game.players > 1 and count % _ASK_EVERY == 0 and "clear" not in due:
        table.say("huddle", table.words["huddles"][count // _ASK_EVERY - 1])
    elif due:
        table.teach(due[0])


def _lessons_for(game: "Game") -> list[str]:
    """Those that this line-up has a use for, the most pressing first."""
    lessons = ["clear"]
    if game.cleared and [1 for _, evidence in game.logic["mistakes"] if game.latest >> evidence & 1]:
        lessons.append("restore")
    for needs, _, _ in game.logic["deductions"]:
        if needs & game.latest and needs & ~game.latest and not needs & ~game.heard:
            lessons.append("earlier")
    return lessons + ["hint"] * (len(members(game.heard)) > _ASK_EVERY)


def _end_turn(table: "Table") -> None:
    """A player alone has nobody to pass the die to, and rolls it at once."""
    table.played(table.game.end_turn())
    if table.game.players > 1:
        table.console.play("turn")
        table.carry_on()
    else:
        _roll(table)
