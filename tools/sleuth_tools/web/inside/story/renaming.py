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

_NOT_WORDS = ("id", "game", "voice", "die", "carrieson")
_LOGIC_KEYS = (*CLUE_KEYS, *LEAD_KEYS, "keptby")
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
    prose: bool = True,
    within: Callable[[Where], bool] = lambda where: True,
) -> None:
    """Clues and slots ignore letter case, as the compiler does. In prose, "dot" is not Dot."""
    for where, node in walk(story.root):
        key = fold(str(next(step for step in reversed(where) if isinstance(step, str))))
        if not is_plain(node) or key in _NOT_WORDS or names_a_picture(key) or not within(where):
            continue
        text = node.string(default="")
        is_logic = key in _LOGIC_KEYS and (where[0] in CARDS or len(where) == 1)
        renamed = _in_logic(text, names) if is_logic else _in_prose(text, names, prose)
        if renamed != text and isinstance(node.value, str):
            source.put(where, renamed)


def _in_logic(text: str, names: Mapping[str, str]) -> str:
    by_fold = {fold(old): new for old, new in names.items()}
    return re.sub(_any_of(names), lambda found: by_fold.get(fold(found[0]), found[0]), text, flags=re.I)


def _in_prose(text: str, names: Mapping[str, str], prose: bool) -> str:
    by_fold = {fold(old): new for old, new in names.items()}

    def replace(found: re.Match[str]) -> str:
        if found[1] is None:
            return names.get(found[0], found[0]) if prose else found[0]
        name = by_fold.get(fold(found[1]))
        if name is None:
            return found[0]
        # Own words for the old value would now say something untrue.
        return f"{{{name}}}" if prose or found[2] is None else f"{{{name}|{found[2]}}}"

    return re.sub(f"{SLOT.pattern}|{_any_of(names)}", replace, text)


def _any_of(names: Mapping[str, str]) -> str:
    return "|".join(map(whole, sorted(filter(None, names), key=len, reverse=True))) or "(?!)"
