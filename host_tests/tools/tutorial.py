"""Follows a tutorial in docs/ step by step, from its game's template."""

import re
from importlib.resources import files
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def page_of(game):
    return (DOCS / f"writing-{game}.md").read_text(encoding="utf-8")


def follow(game, check):
    """The finished source. The template must pass, and each diff give just the messages shown under it."""
    text = (files("sleuth_tools") / game / "template.toml").read_text(encoding="utf-8")
    assert check(text).faults == []
    page = page_of(game)
    steps = re.findall(r"```diff\n([^`]*)```(?:\s*```text\n([^`]*)```)?", page)
    assert len(steps) == page.count("```diff") > 0
    for diff, shown in steps:
        assert text.count(_without(diff, "+")) == 1, diff
        text = text.replace(_without(diff, "+"), _without(diff, "-"))
        checked = check(text)
        said = [each.message for each in checked.faults or checked.warnings]
        assert sorted(said) == sorted(shown.splitlines()), diff
    return text


def _without(diff, mark):
    return "\n".join(line[1:] for line in diff.splitlines() if not line.startswith(mark))
