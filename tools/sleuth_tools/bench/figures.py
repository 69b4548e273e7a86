"""What a part of the benchmark finds, and how that is printed."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from sleuth_tools.packs.limits import KB

LEAST_HEAP = 42 * KB


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    target: str = ""
    met: bool | None = None  # None for a figure that is only reported


@dataclass
class Table:
    title: str
    columns: list[str]
    rows: list[list[str]]

    def markdown(self) -> str:
        head, *rows = [_row(cells) for cells in [self.columns, *self.rows]]
        return "\n".join([f"### {self.title}", "", head, "|" + "---|" * len(self.columns), *rows, ""])


@dataclass
class Findings:
    """`faults` are crashes, wrong frames and lost saves. A missed target is no fault."""

    title: str
    figures: list[Figure] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    breakdown: list[Table] = field(default_factory=list)  # for tuning, and printed only when asked for
    presses: list[dict[str, object]] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def add(self, *figures: Figure) -> None:
        self.figures += figures

    def require(self, name: str, value: str, target: str, met: bool) -> None:
        """Add a figure whose target is a promise."""
        self.add(Figure(name, value, target, met))
        if not met:
            self.faults.append(f"{name}: {value}")

    def markdown(self, breakdown: bool = False) -> str:
        verdicts = {True: "met", False: "**missed**", None: ""}
        rows = [[it.name, it.value, it.target, verdicts[it.met]] for it in self.figures]
        tables = [Table(self.title, ["Figure", "Result", "Target", ""], rows), *self.tables]
        blocks = [table.markdown() for table in tables + (self.breakdown if breakdown else [])]
        return "\n".join(blocks + [f"**Fault:** {fault}\n" for fault in self.faults])


def percentile(values: Iterable[float], share: int) -> float:
    """The least value that `share` in 100 of them do not exceed. It is always one that was measured."""
    ranked = sorted(values)
    return ranked[max(1, math.ceil(len(ranked) * share / 100)) - 1]


def timing(name: str, times: Sequence[float], share: int = 100, most_ms: float | None = None) -> Figure:
    """Median, 90th percentile and worst. The target is that `share` in 100 take no more than `most_ms`."""
    which = {50: "median", 100: "all"}.get(share, f"{share}%")
    target = f"{which} within {most_ms:,.0f} ms" if most_ms else ""
    if not times:
        return Figure(name, "none seen", target, False if most_ms else None)
    median, ninetieth, worst = (f"{percentile(times, at):,.0f}" for at in (50, 90, 100))
    spread = f"median {median}, 90% {ninetieth}, worst {worst} ms, of {len(times):,}"
    met = percentile(times, share) <= most_ms if most_ms else None
    return Figure(name, spread if len(times) > 1 else f"{worst} ms", target, met)


def heap(name: str, frees: Sequence[int]) -> Figure:
    least = min(frees, default=0)
    return Figure(name, kilobytes(least), f"at least {LEAST_HEAP // KB} KB", least >= LEAST_HEAP)


def kilobytes(count: int) -> str:
    return f"{count / KB:.1f} KB"


def _row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"
