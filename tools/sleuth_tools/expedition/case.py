"""A compiled case that still remembers its names and lines, so that the checker can speak to its writer."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import NamedTuple

from sleuth.rules.expedition import codes

TEAM_SIZES = (2, 3, 4)
ALL_TEAMS = sum(1 << size for size in TEAM_SIZES)
TURNS_PER_EVENT = 5


class Step(NamedTuple):
    code: int
    a: int = 0
    b: int = 0
    line: int = 0


Program = list[Step]


@dataclass
class Named:
    """An item, special token, task or counter."""

    id: str
    line: int


@dataclass
class Ending(Named):
    stars: int = 0
    out_of_time: bool = False


@dataclass
class Place(Named):
    column: int = 0
    row: int = 0
    front: list[int] = field(default_factory=list)
    back: list[int] = field(default_factory=list)
    two_sided: bool = False


@dataclass
class Choice:
    text: str
    line: int
    test: Program
    program: Program


@dataclass
class Effect:
    """What a delayed or lasting card keeps doing."""

    turns: int
    then: Program
    on_enter: Program
    lasting: Program


@dataclass
class Card:
    """An event has number 0, and `teams` says whose stack it is in."""

    number: int
    title: str
    line: int
    kind: int = codes.STORY
    symbols: int = 0
    flags: int = 0
    teams: int = 0
    program: Program = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    effect: Effect | None = None
    rests_on: list[int] = field(default_factory=list)  # the cards that tell the answer to its question
    warned_by: list[int] = field(default_factory=list)  # the cards that warn of the harm it does

    def __str__(self) -> str:
        return f'card {self.number} "{self.title}"' if self.number else f'the event "{self.title}"'

    @property
    def double(self) -> bool:
        return self.symbols.bit_count() > 1

    def programs(self) -> Iterator[Program]:
        yield self.program
        for choice in self.choices:
            yield from (choice.test, choice.program)
        if self.effect:
            yield from (self.effect.then, self.effect.on_enter, self.effect.lasting)


@dataclass
class Case:
    """`cards` holds the story cards and then the events; `things` the items and then the special tokens."""

    cards: list[Card] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    things: list[Named] = field(default_factory=list)
    items: int = 0
    tasks: list[Named] = field(default_factory=list)
    counters: list[Named] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    main: int = 0
    start: int = 0
    opening: Program = field(default_factory=list)
    action: Program = field(default_factory=list)
    hints: list[Program] = field(default_factory=list)
    dice: list[list[int]] = field(default_factory=list)
    action_warned_by: list[int] = field(default_factory=list)

    def stack(self, size: int) -> list[int]:
        """The event cards of a team of `size` detectives, top first."""
        return [index for index, card in enumerate(self.cards) if card.teams >> size & 1]

    def steps(self) -> Iterator[Step]:
        """Every step that the rules can run."""
        yield from (*self.opening, *self.action)
        for card in self.cards:
            for program in card.programs():
                yield from program

    def with_step(self, old: Step, new: Step) -> "Case":
        """A copy to experiment on."""
        copy = deepcopy(self)
        for program in (copy.action, *(each for card in copy.cards for each in card.programs())):
            program[:] = [new if step == old else step for step in program]
        return copy

    def logic(self) -> dict[str, object]:
        """The pack's `logic` entry."""
        cards = list(enumerate(self.cards))
        effects = [(index, card.effect) for index, card in cards if card.effect]
        return {
            "format": codes.FORMAT,
            "start": self.start,
            "opening": flat(self.opening),
            "action": flat(self.action),
            "cards": [[card.kind, card.symbols, card.flags, flat(card.program)] for card in self.cards],
            "questions": [
                [index, [[flat(choice.test), flat(choice.program)] for choice in card.choices]]
                for index, card in cards
                if card.choices
            ],
            "effects": [
                [index, effect.turns, flat(effect.then), flat(effect.on_enter), flat(effect.lasting)]
                for index, effect in effects
            ],
            "events": [[index, card.teams] for index, card in cards if card.teams],
            "places": [[place.column, place.row, place.front, place.back] for place in self.places],
            "items": self.items,
            "tokens": len(self.things) - self.items,
            "tasks": len(self.tasks),
            "counters": len(self.counters),
            "main": self.main,
            "endings": [[ending.stars, int(ending.out_of_time)] for ending in self.endings],
            "dice": self.dice,
        }


def flat(program: Program) -> list[int]:
    return [number for step in program for number in step[:3]]
