"""What the console has to say about itself."""

from sleuth.screens.menu import Question
from sleuth.screens.reader import tell
from sleuth.screens.speller import ask_to_erase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.console import Console

_MOST_NAMED = 12
_MOST_LETTERS = 40


def tell_of_rejects(console: "Console") -> None:
    """Name each pack that is skipped, once after power-on."""
    words = console.words("shell.packs")
    fresh = console.shelf.rejects[console.named_rejects :]
    console.named_rejects += len(fresh)
    if fresh:
        lines = [words[reason].format(name=name[:_MOST_LETTERS]) for reason, name in fresh[:_MOST_NAMED]]
        if len(fresh) > _MOST_NAMED:
            more = len(fresh) - _MOST_NAMED
            lines.append(console.count(words["more"], more).format(count=more))
        tell(console, "bad_pack", "\n\n".join(lines), words["heading"])


def tell_of_mistakes(console: "Console", mistakes: "list[tuple[str, str, str]]") -> None:
    words = console.words("shell.config")
    lines = [
        words[kind].format(key=key[:_MOST_LETTERS], value=value[:_MOST_LETTERS])
        for kind, key, value in mistakes[:_MOST_NAMED]
    ]
    tell(console, "bad_setting", "\n\n".join(lines), words["heading"])


def ask_about_newer_saves(console: "Console") -> None:
    words = console.words("shell.newer")

    def wipe() -> None:
        console.store.journal.start_afresh()
        console.go_home()

    choices = [(words["keep"], console.pop), (words["wipe"], lambda: ask_to_erase(console, wipe))]
    console.push(Question(console, "newer_saves", words["question"], choices))
