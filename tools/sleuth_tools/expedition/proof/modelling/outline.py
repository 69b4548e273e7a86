"""Cuts a case down to what can bear on one goal. Most cards only tell the story, and drop out here."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sleuth.rules.expedition import codes
from sleuth_tools.expedition.case import Card, Case, Effect, Program, Step
from sleuth_tools.expedition.structure import steps_of_move


class Goal(NamedTuple):
    """An instruction to bring about. LAY means walking into the place, and GIVE any way into play."""

    code: int
    a: int


WIN = Goal(-1, 0)  # an ending with stars, the main task done, before the last event
ISLAND = -2  # in place of a code: the place is laid where no row of places joins it to the start


@dataclass(frozen=True)
class Terms:
    """When reaching a goal counts: before the last event, with all of `read` read and none of `unread`.

    If `unasked`, it must also come of an ordinary action, or of an event or timer in `clock`, with no
    question on the way but those of `hollow`, which leave no choice.
    """

    read: frozenset[int] = frozenset()
    unread: frozenset[int] = frozenset()
    unasked: bool = False
    hollow: frozenset[int] = frozenset()
    clock: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Branch:
    test: tuple[Step, ...]
    then: "Body"
    otherwise: "Body"


@dataclass(frozen=True)
class Group:
    place: int
    body: "Body"


Body = tuple[Step | Branch | Group, ...]


@dataclass(frozen=True)
class Script:
    """What is left of a card's lists."""

    body: Body
    choices: tuple[tuple[tuple[Step, ...], Body], ...]
    then: Body
    on_enter: Body


_SUBJECTS = {
    "card": (codes.REVEAL, codes.REMOVE_CARD, codes.REMOVE_TOKEN, codes.CLOSE, codes.PLACE_TOKEN),
    "thing": (codes.GIVE, codes.PUT, codes.REMOVE_THING, codes.IF_HAS, codes.IF_TEAM_HAS, codes.IF_LIES),
    "side": (codes.FLIP, codes.UNFLIP, codes.IF_FLIPPED),
    "counter": (codes.ADD, codes.TAKE, codes.IF_COUNT),
    "task": (codes.COMPLETE, codes.IF_DONE),
    "notes": (codes.PUT_NOTE, codes.REMOVE_NOTE, codes.IF_NOTE),
    "always": (codes.LAY, codes.END, codes.DROP),
}
_SUBJECT = {code: subject for subject, group in _SUBJECTS.items() for code in group}
_SUBJECT |= {codes.IF_READ: "card", codes.IF_ACTIVE: "effect", codes.STOP: "effect"}


class Outline:
    """`scripts` and `effects` have the cards that matter.

    A step matters if the goal, or a test that matters, can see it. On an `open_map`, links do not matter, and
    a send only if something in the same move asks where.
    """

    def __init__(self, case: Case, goal: Goal, open_map: bool = False, terms: Terms | None = None) -> None:
        self.case = case
        self.goal = goal
        self.open_map = open_map
        self.terms = terms or Terms()
        self.in_time = goal == WIN or terms is not None  # so the last event never comes
        self.scripts: dict[int, Script] = {}
        self.effects: dict[int, Effect] = {}
        self._matters: set[tuple[str, int] | Step] = {("always", 0)}
        self._local: set[Step] = set()  # the steps kept that depend on where a figure is
        self._matters.add(_subject(codes.COMPLETE, case.main) if goal == WIN else _subject(*goal))
        self._matters.update(("card", card) for card in self.terms.read | self.terms.unread)
        sending = _sending_moves(case)
        known = 0
        while known < len(self._matters):
            known = len(self._matters)
            self.opening, self.action = self._body(case.opening), self._body(case.action)
            for index in reversed(range(len(case.cards))):  # later cards mostly depend on earlier ones
                self._add_card(index, case.cards[index])
            for steps in sending:
                if not open_map or self._local.intersection(steps):
                    self._matters.update(step for step in steps if step.code == codes.SEND)

    def bodies(self) -> Iterator[Body]:
        yield from (self.opening, self.action)
        for script in self.scripts.values():
            yield from (script.body, script.then, script.on_enter)
            for choice in script.choices:
                yield from choice

    def steps(self) -> Iterator[Step]:
        return (part for body in self.bodies() for part in parts(body) if isinstance(part, Step))

    def _add_card(self, index: int, card: Card) -> None:
        body = self._body(card.program)
        answers = [self._body(choice.program) for choice in card.choices]
        tests = [self._test(choice.test) for choice in card.choices] if any(answers) else []
        effect = card.effect
        then, on_enter = (self._body(effect.then), self._body(effect.on_enter)) if effect else ((), ())
        if effect and (
            then or on_enter or self._changes_the_board(card) or ("effect", index) in self._matters
        ):
            self._matters.add(("effect", index))
            self.effects[index] = effect
        if body or tests or index in self.effects or ("card", index) in self._matters:
            self._matters.add(("card", index))
            self.scripts[index] = Script(body, tuple(zip(tests, answers, strict=False)), then, on_enter)
            for number, place in enumerate(self.case.places):
                if (index in place.front) != (index in place.back):
                    self._matters.add(("side", number))

    def _body(self, program: Program) -> Body:
        body: list[Step | Branch | Group] = []
        at = 0
        while at < len(program):
            step = program[at]
            if step.code >= codes.IF_HAS:
                at = self._branch(program, at, body)
                continue
            at += 1
            if step.code == codes.EVERYONE:
                inner = self._body(program[at : at + step.b])
                body += [Group(step.a, inner)] if inner else []
                if any(part.code != codes.SEND for part in inner if isinstance(part, Step)):
                    self._local.add(step)
                at += step.b
            elif (
                step in self._matters or _subject(step.code, step.a) in self._matters or step[:2] == self.goal
            ):
                body.append(self._keep(step))
        return tuple(body)

    def _keep(self, step: Step) -> Step:
        """Drops the line, and merges endings that the goal cannot tell apart, so like branches are equal."""
        if codes.HERE in step[1:3] or step.code & ~codes.NOT in (codes.IF_AT, codes.IF_LIES):
            self._local.add(step)
        if step.code != codes.END:
            return step._replace(line=0)
        worth = [
            bool(end.stars) if self.goal == WIN else self.goal == (codes.END, at)
            for at, end in enumerate(self.case.endings)
        ]
        return Step(codes.END, worth.index(worth[step.a]))

    def _changes_the_board(self, card: Card) -> bool:
        """A block or ban that runs out by itself can be waited out, so it does not count."""
        counted = [] if self.open_map else [codes.LINK]
        counted += [codes.BLOCK, codes.FORBID] if card.effect and not card.effect.turns else []
        return card.effect is not None and any(step.code in counted for step in card.effect.lasting)

    def _branch(self, program: Program, start: int, body: list[Step | Branch | Group]) -> int:
        """Add the `if` at `start` to `body`, and return where it ends."""
        guard = next(at for at in range(start, len(program)) if program[at].code == codes.THEN)
        middle = guard + 1 + program[guard].a
        skips = program[middle - 1].code == codes.SKIP
        end = middle + (program[middle - 1].a if skips else 0)
        then, otherwise = self._body(program[guard + 1 : middle - skips]), self._body(program[middle:end])
        if then == otherwise:
            body += then
        else:
            body.append(Branch(self._test(program[start:guard]), then, otherwise))
        return end

    def _test(self, test: Program) -> tuple[Step, ...]:
        subjects = {_subject(step.code & ~codes.NOT, step.a) for step in test}
        self._matters |= subjects
        return tuple(map(self._keep, test))


def parts(body: Body) -> Iterator[Step | Group]:
    """Every effect, condition and group in it, however deep."""
    waiting = list(body)
    while waiting:
        part = waiting.pop()
        if isinstance(part, Branch):
            waiting += (*part.test, *part.then, *part.otherwise)
            continue
        yield part
        if isinstance(part, Group):
            waiting += part.body


def _subject(code: int, a: int) -> tuple[str, int]:
    subject = _SUBJECT.get(code, f"code {code}")
    return subject, 0 if subject in ("always", "notes") else a


def _sending_moves(case: Case) -> list[list[Step]]:
    """For each move that may send a figure somewhere, all the steps that it may run."""
    effects = [card.effect for card in case.cards if card.effect]
    starts = [[case.opening], [case.action], [effect.on_enter for effect in effects]]
    starts += [[effect.then] for effect in effects]
    starts += [[[Step(codes.REVEAL, card)]] for card in range(len(case.cards))]
    moves = (steps_of_move(case, programs) for programs in starts)
    return [steps for steps in moves if any(step.code == codes.SEND for step in steps)]
