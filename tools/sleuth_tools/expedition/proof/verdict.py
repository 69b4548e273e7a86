"""What a proof hands back."""

from collections.abc import Iterable
from typing import NamedTuple

from sleuth_tools.expedition.structure import Finding

SIMPLIFY = (
    "Too many cards depend on the order of play. Test fewer things in one card, give each block its turns, "
    "and use not, take, unflip and remove less."
)
DISAGREEMENT = "The rules did not play those moves as the checker's model did; try saying it more simply."


class Verdict(NamedTuple):
    faults: list[Finding]
    report: list[str]
    warnings: tuple[Finding, ...] = ()

    @classmethod
    def fault(cls, line: int, message: str) -> "Verdict":
        return cls([(line, message)], [])

    @classmethod
    def unless(cls, warnings: Iterable[Finding], claim: str) -> "Verdict":
        """The claim is reported only if nothing warns against it."""
        found = tuple(warnings)
        return cls([], [] if found else [claim], found)
