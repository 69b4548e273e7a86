"""Makes the case of a number, and puts it on the table. Nothing that it leaves there holds on to it."""

from sleuth import late
from sleuth.rules.endless import numbers
from sleuth.screens.endless.town_telling import make_case, pick_number
from sleuth.screens.teatime.sitting import TeatimeSitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.endless.sitting import EndlessSitting


def start(sitting: "EndlessSitting", number: int, level: int = 0) -> None:
    """Make this case, or for 0 a new one of this level, and ask who is playing."""
    console, store = sitting.console, sitting.console.store
    notes = late.borrow(late.TOWN_NOTES).TownNotes(store.town())
    if not number and sitting.generators == numbers.GENERATOR:
        number = numbers.number_of(level, console.next_seed)
    number = number or pick_number(sitting.book, level, console.next_seed, notes)
    sitting.seed = console.new_seed()
    lay_out(sitting, number)
    if numbers.generator_of(number) != numbers.GENERATOR:
        notes.note(number, 1 << sitting.case.speakers[-2], False)  # the crime's owner
        store.save_town(notes.to_bytes())
        for card in range(len(sitting.cards)):  # there is time to page them now, and not as each is opened
            sitting.case.keep("card", card, sitting.case.load(f"card{card}"))
    TeatimeSitting.set_up(sitting)


def lay_out(sitting: "EndlessSitting", number: int) -> None:
    """Raises ValueError unless the pack can make this case."""
    generator, book = numbers.generator_of(number), sitting.book
    if generator > sitting.generators:
        raise ValueError("too new for this pack")
    sitting.number = number
    sitting.case, sitting.pack = None, book  # the last case's RAM is wanted for this one
    if generator == numbers.GENERATOR:
        short = sitting.console.words("endless.short")
        mystery = late.borrow(late.ENDLESS_GENERATOR).generate(number)
        sitting.case = late.borrow(late.ENDLESS_CASE).EndlessCase(book, mystery, short)
    else:
        sitting.case = make_case(book, number)
    sitting.lay_out(sitting.case)
