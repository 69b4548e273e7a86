"""What to buy and what it costs, from parts.csv. Writes the tables of guides/parts.md."""

import csv
import re
from collections.abc import Iterable
from pathlib import Path

from sleuth_hardware.design.screens import SCREENS

Row = dict[str, str]
CLASS = 10
ONCE = "once"  # the `build` of what is bought once, however many consoles are made


def read_parts(folder: Path) -> list[Row]:
    return list(csv.DictReader((folder / "parts.csv").read_text("utf-8").splitlines()))


def used_up(parts: Iterable[Row], screen: str) -> float:
    """The price of only what ends up in one console."""
    return sum(int(p["quantity"]) * float(p["usd_each"]) for p in parts if p["build"] in ("all", screen))


def at_the_till(parts: Iterable[Row], screen: str, consoles: int) -> float:
    return sum(
        _bought(p, consoles) * float(p["usd_each"]) for p in parts if p["build"] in ("all", ONCE, screen)
    )


def page(folder: Path) -> str:
    parts, text = read_parts(folder), (folder / "guides/parts.md").read_text("utf-8")
    for table in (_costs(parts), _list(parts)):
        first_heading = re.escape(table[: table.index(" |")])
        text = re.sub(rf"^{first_heading} \|.*(?:\n\|.*)*", table, text, flags=re.M)
    return text


def _bought(part: Row, consoles: int) -> int:
    """In whole packs."""
    needed, pack = int(part["quantity"]) * (1 if part["build"] == ONCE else consoles), int(part["pack"])
    return -(-needed // pack) * pack


def _costs(parts: list[Row]) -> str:
    rows = []
    for screen in (screen.inches for screen in SCREENS):
        first, all_ten = (at_the_till(parts, screen, consoles) for consoles in (1, CLASS))
        dollars = (f"**${first:.0f}**", f"${all_ten:.0f}", f"**${all_ten / CLASS:.0f}**")
        rows.append((f'{screen}"', *dollars, f"${used_up(parts, screen):.0f}"))
    return _table(("Screen", "A first console", "Ten consoles", "Each of ten", "What is inside one"), rows)


def _list(parts: list[Row]) -> str:
    rows = []
    for part in parts:
        search = (
            f"{part['maker']} `{part['part_number']}`".removeprefix("any ") if part["part_number"] else ""
        )
        amounts = (_bought(part, consoles) for consoles in (1, CLASS))
        priced = (f"{amount} for ${amount * float(part['usd_each']):.2f}" for amount in amounts)
        rows.append((part["part"], part["quantity"], search, part["alternates"], *priced))
    return _table(("Part", "Needed", "Search for", "Or", "Buy for one", "Buy for ten"), rows)


def _table(head: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    first, *rest = (f"| {' | '.join(row)} |" for row in (head, *rows))
    return "\n".join([first, "|---" * len(head) + "|", *rest])
