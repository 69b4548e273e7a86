"""A turn, from the roll to the line-up. Each move is saved first, and only then acted out."""

from sleuth import late
from sleuth.rules.teatime.game import (
    ANYWHERE,
    CHOOSING,
    EVERYONE,
    LEFT,
    OFFERED,
    RIGHT,
    WATCH,
    WITNESSES,
    members,
)
from sleuth.screens.reader import Reader, pages_of
from sleuth.screens.teatime.lens import Lens
from sleuth.screens.teatime.line_up import LineUp
from sleuth.screens.teatime.pickers import Walk
from sleuth.screens.teatime.table import HEARD, LEAD
from sleuth.screens.teatime.town import Hops, Roller, Tumble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.rules.teatime.game import Event
    from sleuth.screens.reader import Page
    from sleuth.screens.screen import Action
    from sleuth.screens.teatime.table import Table

_ASK_EVERY = 3  # witnesses, after which a team of several is asked what it thinks


def show_die(table: "Table") -> None:
    table.console.show(Roller(table, _news(table), lambda: _roll(table), lambda: suspects(table)))


def _news(table: "Table") -> str:
    """What the screen says of the last turn follows from the game alone, so it is the same after a cut."""
    game, card, name = table.game, table.newest(), ""
    idle, leads = table.is_idle(card), game.leads()
    sent_to = [at for at, (_, senders) in enumerate(game.logic["evidence"]) if senders >> card & 1]
    news = "aloud" if game.players > 1 else "onward"
    if not game.dice.count:
        news = "goal"
    elif game.face == WATCH:
        news = "stalled"
    elif table.classic:
        pass
    elif idle and sent_to and game.heard >> WITNESSES + sent_to[0] & 1:
        news = "seen"
    elif leads:
        just_given = 1 << game.logic["evidence"][sent_to[0]][0] if sent_to else 0
        keeper = members(leads & just_given or leads)[0]
        news, name = "go_back" if game.heard >> keeper & 1 else "lead", table.cards[keeper][0]
    elif idle:
        news = "no_luck"
    elif table.pieces(card):
        news = "piece"
    return str(table.words[news].format(name=name))


def suspects(table: "Table") -> None:
    """The line-up, in the middle of a turn."""
    table.console.push(LineUp(table, table.console.pop))


def _roll(table: "Table") -> None:
    table.played(table.game.roll())
    table.console.show(Tumble(table, lambda: _after_roll(table)))


def _after_roll(table: "Table") -> None:
    if table.game.face in (WATCH, ANYWHERE):
        _pass_hour(table, "", table.carry_on)
    else:
        table.carry_on()


def _pass_hour(table: "Table", guest: str, then: "Action") -> None:
    table.console.show(late.borrow(late.TEATIME_HOUR).Ticking(table, guest, then))


def show_ways(table: "Table") -> None:
    game = table.game
    ways = list(range(-4, 4)) if game.phase == CHOOSING else [-game.face, game.face]
    picker = late.borrow(late.TEATIME_ANYONE).Anyone if game.phase == CHOOSING else Walk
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
    """With news here and none next door there is nothing to ask."""
    module = late.borrow(late.TEATIME_OFFER)
    asking = module.Offer(table, lambda way: _accept(table, way), lambda: suspects(table))
    if asking.ways[1:] or table.mark(table.game.place) == HEARD:
        table.console.show(asking)
    else:
        _accept(table, 0)


def _accept(table: "Table", way: int) -> None:
    game = table.game
    heard = game.heard
    if way:
        table.played(game.pay(way))
        _pass_hour(table, table.cards[(game.place + way) % WITNESSES][0], lambda: listen(table, heard))
    elif table.mark(game.place) == HEARD:
        _end_turn(table, game.move_on())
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
        table.say("reader", table.phrases("rare")["reads"].format(number=game.player + 1))


def _hear(table: "Table", cards: list[int]) -> None:
    """One clue at a time: when a visit brings two, each has its own line-up."""

    def go_on() -> None:
        if not cards[1:]:
            _put_back(table)
        elif _is_spent(table, cards[0]):
            _hear(table, cards[1:])
        else:
            table.console.show(LineUp(table, lambda: _hear(table, cards[1:]), cards[0]))
            table.teach("clear")

    pieces = table.pieces(cards[0])
    speech = "another_piece" if pieces > 1 else "piece"
    read_card(table, "account", cards[0], (lambda: table.recite("piece", speech, go_on)) if pieces else go_on)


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
        text = table.extra("greetings", card - WITNESSES) or table.phrases("rare")["shows"][card - WITNESSES]
        greeting = pages_of(text, keeper, portrait, "evidence")
    reader = Reader(console, name, table.pack, greeting + table.pages(card), look if lens else then)
    reader.page = page and page + len(greeting)
    console.push(reader)


def _is_spent(table: "Table", card: int) -> bool:
    """Whether there is no use in holding this card against the suspects now."""
    return table.is_idle(card) or table.pieces(card) > 0


def _put_back(table: "Table") -> None:
    game = table.game
    game.put_back()
    if not table.classic and _is_spent(table, table.newest()):
        game.end_turn()
    table.save()
    table.carry_on()


def show_line_up(table: "Table") -> None:
    game = table.game
    table.console.show(LineUp(table, lambda: _end_turn(table, game.end_turn())))
    count = len(members(game.heard & EVERYONE))
    due = [lesson for lesson in _lessons_for(table) if table.is_new(lesson)]
    if game.players > 1 and count % _ASK_EVERY == 0 and "clear" not in due:
        table.recite("huddle", "huddle" if count == _ASK_EVERY else "last_huddle")
    elif table.linked(table.newest()) and not table.classic and "clear" not in due:
        table.recite("piece", "earlier")
    elif due:
        table.teach(due[0])


def _lessons_for(table: "Table") -> list[str]:
    """Those that this line-up has a use for, the most pressing first."""
    game, lessons = table.game, ["clear"]
    if game.cleared and [1 for _, evidence in game.logic["mistakes"] if game.latest >> evidence & 1]:
        lessons.append("restore")
    return lessons + ["hint"] * (len(members(game.heard)) > _ASK_EVERY)


def _end_turn(table: "Table", events: "list[Event]") -> None:
    """A player alone has nobody to pass the die to, and rolls it at once."""
    table.played(events)
    if table.game.players > 1:
        table.console.play("turn")
        table.carry_on()
    else:
        _roll(table)
