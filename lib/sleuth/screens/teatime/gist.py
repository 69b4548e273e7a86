"""Makes out a short clue, and the trait in question, for a card whose pack gives neither."""

from sleuth import paging
from sleuth.rules.teatime.game import EVERYONE, SUSPECTS, members

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.screens.teatime.table import Clue, Table

_LINE = 18
_LABEL = 10


def gist(table: "Table", card: int) -> "Clue":
    """The first sentence from the clue's page on that names a suspect or a trait, or else that page."""
    pages = [page[2].replace("\n", " ") for page in table.pages(card)[table.extra("starts", card) :]]
    if card >= SUSPECTS and len(pages) > 1 and not table.pack.has("extras"):
        pages.pop(0)  # the picture's caption
    text = " ".join(pages)
    for end in ".!?":
        text = text.replace(end + " ", end + "\n")
    names = [name for name, _ in table.suspects]
    traits = _traits(table)
    for sentence in text.split("\n"):
        for labels in [names] + traits:
            if [label for label in labels if _mentions(sentence, label)]:
                return _short(sentence, labels)
    cleared, fewest = 0, 2  # one suspect may stand out by chance, unless this card alone clears them
    for needs, clears, _ in table.logic["deductions"]:
        cleared |= clears if needs >> card & 1 else 0
        fewest = 1 if needs == 1 << card else fewest
    ranked = [labels for labels in traits if len(members(cleared)) >= fewest and _splits(labels, cleared)]
    last = pages[0].replace("! ", "!\n").replace(". ", ".\n").split("\n")[-1]
    return _short(last if len(last) > _LINE else pages[0], (ranked + [names])[0])


def _traits(table: "Table") -> list[list[str]]:
    """For each line of the files, the words in which they differ."""
    files = [table.pack.load(f"file{suspect}")[0].split("\n") for suspect in range(SUSPECTS)]
    traits = []
    for lines in zip(*files):
        rows = [line.split() for line in lines]
        shared = [word for word in rows[0] if all(word in row for row in rows)]
        traits.append([" ".join([word for word in row if word not in shared]) for row in rows])
    return traits


def _mentions(sentence: str, label: str) -> bool:
    for mark in '.,!?¡¿«»"':
        sentence = sentence.replace(mark, " ")
    return bool(label) and f" {label.lower()} " in f" {sentence.lower()} "


def _splits(labels: list[str], cleared: int) -> bool:
    """Whether this trait tells the cleared suspects from the rest: by its words, or by size."""
    out = [labels[suspect] for suspect in members(cleared)]
    rest = [labels[suspect] for suspect in members(EVERYONE ^ cleared)]
    if set(out) & set(rest):
        return False
    ranked = [label in out for _, label in sorted([(len(label), label) for label in labels])]
    return not labels[0][:1].isdigit() or sorted(ranked) in (ranked, ranked[::-1])


def _short(text: str, labels: list[str]) -> "Clue":
    """Words go from the front, since the point of a clue tends to come last."""
    words = text.split()
    lines = paging.wrap(text, _LINE)
    while len(lines) > 2:
        mark = "" if words.pop(0)[-1] in ".!?" else "…"
        lines = paging.wrap(mark + " ".join(words), _LINE)
    return {"short": "\n".join(lines), "labels": [paging.shortened(label, _LABEL) for label in labels]}
