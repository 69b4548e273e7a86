"""Changes a name or a word in every place that a case uses it."""

import re
from collections.abc import Callable, Mapping

from sleuth_tools.errors import ToolError
from sleuth_tools.source.names import fold, match
from sleuth_tools.teatime.clues import CLUE_KEYS
from sleuth_tools.web.inside.folder import names_a_picture
from sleuth_tools.web.inside.story.source import Source, Where, is_plain, walk
from sleuth_tools.web.inside.story.story import CARDS, LEAD_KEYS, Story
from sleuth_tools.web.inside.story.wording import SLOT, whole
from sleuth_tools.web.inside.story.words import WORDS

_NOT_WORDS = ("id", "game", "language", "voice", "die", "carrieson")
_LOGIC_KEYS = (*CLUE_KEYS, *LEAD_KEYS, "keptby", "trait")
_GRAMMAR = ("is", "not", "no", "has", "or", "and", "from", "to", "with", "over", "under", "before", "after")


def refuse_bad_name(name: str, taken: list[str]) -> None:
    if not name:
        raise ToolError(WORDS["refusals"]["empty"])
    if re.search("[{}|]", name) or fold(name) in _GRAMMAR:
        raise ToolError(WORDS["refusals"]["reserved"].format(name=name))
    if match(name, taken):
        raise ToolError(WORDS["refusals"]["taken"].format(name=name))


def rename(
    story: Story,
    source: Source,
    names: Mapping[str, str],
    within: Callable[[Where], bool] = lambda where: True,
    in_prose: Callable[[Where], Mapping[str, str]] | None = None,
) -> None:
    """Clues and slots ignore letter case, as the compiler does. In prose, "dot" is not Dot.

    `in_prose` gives the names to change outside the slots of a text, if not all.
    """
    for where, node in walk(story.root):
        key = fold(str(next(step for step in reversed(where) if isinstance(step, str))))
        if not is_plain(node) or key in _NOT_WORDS or names_a_picture(key) or not within(where):
            continue
        text = node.string(default="")
        is_logic = key in _LOGIC_KEYS and (where[0] in CARDS or len(where) == 1)
        bare = in_prose(where) if in_prose else names
        renamed = _in_logic(text, names) if is_logic else _in_prose(text, names, bare)
        if renamed != text and isinstance(node.value, str):
            source.put(where, renamed)


def _in_logic(text: str, names: Mapping[str, str]) -> str:
    by_fold = {fold(old): new for old, new in names.items()}
    return re.sub(_any_of(names), lambda found: by_fold.get(fold(found[0]), found[0]), text, flags=re.I)


def _in_prose(text: str, names: Mapping[str, str], bare: Mapping[str, str]) -> str:
    by_fold = {fold(old): new for old, new in names.items()}

    def replace(found: re.Match[str]) -> str:
        if found[1] is None:
            return bare.get(found[0], found[0])
        name = by_fold.get(fold(found[1].removeprefix("=")))
        # Own words for the old value would now say something untrue.
        return found[0] if name is None else f"{{{'=' * found[1].startswith('=')}{name}}}"

    return re.sub(f"{SLOT.pattern}|{_any_of(names)}", replace, text)


def _any_of(names: Mapping[str, str]) -> str:
    return "|".join(map(whole, sorted(filter(None, names), key=len, reverse=True))) or "(?!)"
