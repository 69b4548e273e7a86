"""Faults that show without playing: in the map, the event stack, the endings and the chains of reveals."""

from collections.abc import Callable, Iterable, Iterator

from sleuth.rules.expedition import codes
from sleuth.rules.expedition.instructions import MOST_REVEALS
from sleuth_tools.expedition.case import ALL_TEAMS, Card, Case, Program, Step

Finding = tuple[int, str]  # a line and what is wrong there


def structural_faults(case: Case) -> Iterator[Finding]:
    yield from _overlaps(case)
    yield from _cut_off(case)
    yield from _printed_twice(case)
    yield from _reveal_chains(case)
    yield from _last_event(case)
    yield from _endings(case)


def beside(case: Case, place: int) -> list[int]:
    """The places next to one on the grid, laid or not."""
    here = case.places[place]
    return [
        index
        for index, other in enumerate(case.places)
        if abs(other.column - here.column) + abs(other.row - here.row) == 1
    ]


def revealed_by(case: Case, programs: Iterable[Program]) -> list[int]:
    """Every card that these programs may reveal, at once or through others, in the order met."""
    found = named_reveals(programs)
    for card in found:
        found += [other for other in named_reveals(_at_once(case.cards[card])) if other not in found]
    return found


def steps_of_move(case: Case, programs: list[Program]) -> list[Step]:
    """The steps of these programs, and of every card that they may reveal."""
    revealed = [each for card in revealed_by(case, programs) for each in _at_once(case.cards[card])]
    tests = [choice.test for card in revealed_by(case, programs) for choice in case.cards[card].choices]
    return [step for program in programs + revealed + tests for step in program]


def _at_once(card: Card) -> list[Program]:
    return [card.program, *(choice.program for choice in card.choices)]


def named_reveals(programs: Iterable[Program]) -> list[int]:
    """The cards that these programs themselves reveal, each once."""
    return list(dict.fromkeys(step.a for each in programs for step in each if step.code == codes.REVEAL))


def _overlaps(case: Case) -> Iterator[Finding]:
    taken: dict[tuple[int, int], str] = {}
    for place in case.places:
        first = taken.setdefault((place.column, place.row), place.id)
        if first != place.id:
            yield (
                place.line,
                f'"{place.id}" and "{first}" overlap: both are at [{place.column + 1}, {place.row + 1}].',
            )


def _cut_off(case: Case) -> Iterator[Finding]:
    steps = list(case.steps())
    links = [{step.a, step.b} for step in steps if step.code == codes.LINK]
    joined = [case.start, *(step.a for step in steps if step.code == codes.SEND and step.a != codes.HERE)]
    for place in joined:
        linked = [other for link in links if place in link for other in link]
        joined += {*beside(case, place), *linked} - set(joined)
    for index, cut in enumerate(case.places):
        if index not in joined:
            yield (
                cut.line,
                f'"{cut.id}" is cut off: no row of places joins it to "{case.places[case.start].id}". '
                "Detectives walk up, down, left and right, never corner to corner.",
            )


def _printed_twice(case: Case) -> Iterator[Finding]:
    printed: dict[int, str] = {}
    for place in case.places:
        for card in place.front + place.back:
            first = printed.setdefault(card, place.id)
            if first != place.id:
                yield place.line, f'The point of {case.cards[card]} is printed on "{first}" too. Keep one.'


def _reveal_chains(case: Case) -> Iterator[Finding]:
    """A card that does not repeat is read once, so only a ring of repeating cards can go on for ever.

    A question breaks a chain: the players' answer is a new move.
    """
    children = [[step.a for step in card.program if step.code == codes.REVEAL] for card in case.cards]
    blamed: set[int] = set()
    for index, card in enumerate(case.cards):
        ring = [] if index in blamed else _ring(case, children, index)
        if ring:
            blamed.update(ring)
            numbers = " reveals ".join(str(case.cards[member].number) for member in ring)
            yield card.line, f"This chain of reveals can go on for ever: {numbers}, and all of them repeat."
    if not blamed:
        yield from _long_chains(case)


def _ring(case: Case, children: list[list[int]], start: int) -> list[int]:
    paths, seen = [[start]], set()
    for path in paths:
        for child in children[path[-1]] if case.cards[path[-1]].flags & codes.REPEAT else []:
            if child == start:
                return [*path, start]
            if child not in seen:
                seen.add(child)
                paths.append([*path, child])
    return []


def _long_chains(case: Case) -> Iterator[Finding]:
    starts = [case.opening, case.action, *(each for card in case.cards for each in card.programs())]
    for program in starts:
        if _most_reveals(case, program, 0, len(program), set(), MOST_REVEALS) > MOST_REVEALS:
            yield (
                program[0].line,
                f"These instructions can reveal more than {MOST_REVEALS} cards in one move.",
            )
            return


def _most_reveals(case: Case, program: Program, start: int, end: int, seen: set[int], room: int) -> int:
    """Counts every branch, as if all tests held, and stops once past `room`."""
    count = 0
    for at in range(start, end):
        step = program[at]
        if count > room:
            break
        if step.code == codes.EVERYONE:
            for _ in range(codes.ROO):  # the steps themselves count once more as the loop goes on
                count += _most_reveals(case, program, at + 1, at + 1 + step.b, seen, room - count)
        elif step.code == codes.REVEAL and (step.a not in seen or case.cards[step.a].flags & codes.REPEAT):
            seen.add(step.a)
            inner = case.cards[step.a].program
            count += 1 + _most_reveals(case, inner, 0, len(inner), seen, room - count - 1)
    return count


def _last_event(case: Case) -> Iterator[Finding]:
    last = case.cards[-1]
    if last.teams != ALL_TEAMS:
        yield last.line, 'The last event is for every team, so it cannot have "teams".'
    if len(case.cards) - 1 not in sure_cards(case, lambda step: step.code == codes.END):
        yield (
            last.line,
            'The last event must end the game whatever has happened. Finish its "do" with "end ...".',
        )


def sure_cards(case: Case, wanted: Callable[[Step], bool]) -> set[int]:
    """The cards that come to a wanted step on every branch, when first read."""
    removable = {step.a for step in case.steps() if step.code == codes.REMOVE_CARD}
    sure: set[int] = set()
    while fresh := {
        index
        for index, card in enumerate(case.cards)
        if index not in sure | removable
        and (
            is_sure(card.program, wanted, sure)
            or (card.choices and all(is_sure(each.program, wanted, sure) for each in card.choices))
        )
    }:
        sure |= fresh
    return sure


def is_sure(program: Program, wanted: Callable[[Step], bool], sure: set[int]) -> bool:
    """Whether every branch comes to a wanted step, or reveals one of the `sure` cards."""
    ends = [False] * (len(program) + 1)
    for at, step in reversed(list(enumerate(program))):
        if step.code == codes.THEN:
            ends[at] = ends[at + 1] and ends[at + 1 + step.a]
        elif step.code == codes.SKIP:
            ends[at] = ends[at + 1 + step.a]
        elif step.code == codes.EVERYONE and step.a < codes.ANYWHERE:  # perhaps nobody is there
            ends[at] = ends[at + 1 + step.b]
        else:
            ends[at] = ends[at + 1] or wanted(step)
            ends[at] = ends[at] or (step.code == codes.REVEAL and step.a in sure)
    return ends[0]


def _endings(case: Case) -> Iterator[Finding]:
    first = case.endings[0].line
    if not any(ending.stars for ending in case.endings):
        yield first, "No ending has stars, so the case cannot be won."
    if not any(ending.out_of_time for ending in case.endings):
        yield first, 'One ending must have "out_of_time = true", for the last event to lead to.'
    for better, ending in zip(case.endings, case.endings[1:], strict=False):
        if ending.stars > better.stars:
            yield ending.line, f'Endings go best first, and "{ending.id}" has more stars than "{better.id}".'
    if not any(card.flags & codes.FINAL for card in case.cards):
        yield first, 'No card has "final = true". The ending is earned by answering who, how or why.'
    last = case.cards[-1]
    late = [last, *(case.cards[card] for card in revealed_by(case, _at_once(last)))]
    lines = {step for card in late for program in card.programs() for step in program}
    for step in case.steps():
        if step.code == codes.END and case.endings[step.a].out_of_time and step not in lines:
            yield (
                step.line,
                f'Only the last event may lead to "{case.endings[step.a].id}": it is out_of_time.',
            )
