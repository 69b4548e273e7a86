"""Teatime Town as its source gives it, in the language that is being compiled."""

from dataclasses import dataclass, field
from functools import cached_property

from sleuth_tools.art.picture import Picture
from sleuth_tools.source.speech import Speech
from sleuth_tools.source.wording import Wording

OWN = ("trace", "body")  # the tricks that each crime words for itself
NOTHING = Wording("")

# What a child knows of an animal: the portrait's trait, the value, and whether the culprit has it.
BODIES = {
    "not big": ("size", "big", False),
    "not small": ("size", "small", False),
    "fur": ("coat", "fur", True),
    "no feathers": ("coat", "feathers", False),
}


@dataclass(frozen=True)
class Resident:
    name: Wording
    animal: str
    portrait: Picture
    job: Wording
    about: Wording
    ties: tuple[int, int]  # friend and rival
    vouches: tuple[Wording, Wording]
    hellos: list[Wording]
    leads: list[Wording]
    protest: Wording


@dataclass(frozen=True)
class Card:
    """docs/teatime-format.md explains these. `tag` is the slot of a suspect whom the card names, if any."""

    says: list[Wording] = field(default_factory=list)
    short: Wording = NOTHING
    recap: Wording = NOTHING
    hint: Wording = NOTHING
    evidence: Wording = NOTHING
    words: Wording = NOTHING
    ask: Wording = NOTHING
    miss: Wording = NOTHING
    tag: str = ""


@dataclass
class Variant:
    """`labels` starts with the cleared suspects', {a} first, and goes on with the others', {x} first."""

    labels: list[str]
    slots: dict[str, str] = field(default_factory=dict)
    close_up: Picture | None = None
    scene: Picture | None = None
    spots: list[tuple[int, int, Picture]] = field(default_factory=list)  # the clue, and then wrong answers


@dataclass(frozen=True)
class Trick:
    id: str
    family: str
    kind: str
    rule: str
    draw: str
    steps: int
    clears: int
    places: bool  # it says where some suspects were
    line: Wording
    none: str
    values: list[str]
    letters: str  # that a code's digits stand for, from 1
    pictures: list[Picture]
    worn: list[str]
    shifts: list[str]
    cards: list[Card]
    body: str = ""
    variants: list[Variant] = field(default_factory=list, compare=False)  # the build deals them

    @property
    def evidence(self) -> bool:
        return bool(self.cards[0].evidence)

    @cached_property
    def labels(self) -> list[str]:
        """All that its variants use, once they are dealt. The pack has their numbers."""
        return list(dict.fromkeys(label for variant in self.variants for label in variant.labels))


@dataclass(frozen=True)
class Crime:
    title: Wording
    shape: str
    owner: int
    scene: Picture
    cover: Picture
    thief: str
    story: Wording
    ask: Wording
    spots: list[tuple[int, int, Wording]]
    found: dict[str, int]  # the spot of each family whose evidence lies at the scene
    saw: list[Wording]
    clues: dict[str, Wording]  # what leads into each family, and the whole account of its own two
    tricks: list[Trick]  # those that it has a sentence for, and then its own two
    endings: list[tuple[int, Wording, Wording]]  # culprit, confession, amends


@dataclass(frozen=True)
class Town:
    speech: Speech
    words: dict[str, Wording]
    checks: dict[str, list[str]]  # the words that `sense` looks for
    vouches: list[tuple[Wording, Wording, Wording]]  # an alibi in short, the same as old news, its hint
    decoys: list[tuple[Picture, Wording]]
    residents: list[Resident]
    tricks: list[Trick]
    crimes: list[Crime]


def fits(resident: Resident, body: str) -> bool:
    trait, value, has = BODIES[body]
    return (resident.portrait.traits.get(trait) == value) == has
