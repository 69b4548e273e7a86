"""What would be silly in a case that is fair all the same. The checks read it as the screens do."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

from sleuth.rules.endless.plot import Plot
from sleuth.rules.teatime.game import SUSPECTS, WITNESSES
from sleuth.screens.endless.town_case import TownCase
from sleuth.screens.endless.town_telling import NAMED, named_by
from sleuth_tools.endless.town.model import labels_of, source_of
from sleuth_tools.endless.town.parts import Town
from sleuth_tools.endless.town.reading import read_evidence
from sleuth_tools.endless.town.values import LABEL_LETTERS
from sleuth_tools.endless.town.words import RECAP, SHORT, first_of
from sleuth_tools.teatime.compiler import FILE_SHAPE

_WORDS = re.compile(r"\w+")
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")


def silliness(town: Town, plot: Plot, case: TownCase) -> list[str]:
    """A sentence for each thing that is wrong."""
    for card in range(WITNESSES + len(plot.keepers)):
        case.keep("card", card, case.load(f"card{card}"))  # in pages, once for all the checks
    checks = (
        _casting,
        _whereabouts,
        _speech,
        _keeping,
        _confession,
        _recaps,
        _slots,
        _pictures,
        _repeats,
        _fit,
    )
    return [fault for check in checks for fault in check(town, plot, case)]


def _casting(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    crime = town.crimes[plot.crime]
    if len({*plot.cast, crime.owner}) <= len(plot.cast):
        yield "Someone has two parts."
    if plot.cast[plot.culprit] != crime.endings[plot.ending][0]:
        yield "The confession is someone else's."
    for witness, who in plot.vouchers:
        if town.residents[plot.cast[who]].name not in _words(_text(case, f"card{witness}")):
            yield "A witness vouches for someone else."


def _whereabouts(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    placed = Counter(who for _, who in plot.vouchers)
    placing = [played for played in plot.tricks if source_of(town, plot, played).places]
    for played in placing:
        placed.update(played.order[: played.clears + 1])
    if len(placing) > 1 or max(placed.values(), default=0) > 1:
        yield "Someone is in two places at once."


def _speech(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    """A witness names only the owner and the cast."""
    everyone = {resident.name for resident in town.residents}
    absent = everyone - {town.residents[one].name for one in [*plot.cast, town.crimes[plot.crime].owner]}
    cards = [f"card{card}" for card in range(WITNESSES + len(plot.keepers))]
    for entry in [*cards, "case", *(f"reply{who}" for who in range(SUSPECTS))]:
        spoken = [page for page in case.load(entry) if page[0] and page[1]]
        speaker, text = spoken[0][1], " ".join(page[2] for page in spoken).replace("\n", " ")
        words = _words(text)
        if speaker in words:
            yield f'{speaker} speaks of {speaker}: "{text}"'
        if entry in cards and first_of(town.checks["farewells"], text):
            yield f'{speaker} says goodbye, and may have more to say: "{text}"'
        if entry in cards and absent & words:
            yield f'{speaker} names someone who is not in the case: "{text}"'


def _keeping(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    for played, keeper in zip(plot.tricks, plot.keepers, strict=False):
        if keeper in played.cards:
            yield "A witness puzzles over evidence that they have just explained."


def _confession(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    """The owner is not on the screen, so a bare "you" would be the player."""
    text, owner = _text(case, f"reply{plot.culprit}"), town.residents[town.crimes[plot.crime].owner].name
    if first_of(town.checks["you"], text) and owner not in _words(text):
        yield f'A confession says "you" and does not name {owner}: {text!r}'


def _recaps(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    """A recap stands over the faces that were cleared, so it must speak of them and not of the culprit."""
    for played in plot.tricks:
        recap, first = case.recap(played.cards[played.main]), plot.cast[played.order[0]]
        if not first_of(town.checks["cleared"], recap) and town.residents[first].name not in _words(recap):
            yield f"The recap of {source_of(town, plot, played).id} is not about those cleared: {recap!r}"


def _slots(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    """The console's pieces must come to the sentences that the prover's facts make of the source's."""
    names = [town.residents[one].name for one in plot.cast]
    for played in plot.tricks:
        trick = source_of(town, plot, played)
        slots = trick.variants[played.variant].slots | {
            name: names[who] for name, who in zip(NAMED, named_by(plot, played), strict=False)
        }
        for card, words in zip(played.cards, trick.cards, strict=True):
            clue = case.load(f"clue{card}")
            told = [(words.short, clue["short"]), (words.recap, clue.get("recap", ""))]
            told += [(words.words, clue["lens"]["words"])] if words.evidence else []
            told += (
                [(words.says[played.turn % len(words.says)], _text(case, f"card{card}"))]
                if words.says
                else []
            )
            labels = labels_of(trick, played)
            if not all(label in shown for label, shown in zip(labels, clue["labels"], strict=True)):
                yield f"{trick.id} is told with the wrong labels: {clue['labels']}"
            for source, shown in told:
                if _letters(town.speech.fill(source, slots)) not in _letters(shown):
                    yield f"{trick.id} is told with the wrong words: {shown!r}"


def _repeats(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    """Coco says things twice, but no two cards share a sentence, a short clue or a hint."""
    heard: Counter[str] = Counter(filter(None, case.load("hints")))
    for card in range(WITNESSES + len(plot.keepers)):
        clue, account = case.load(f"clue{card}"), " ".join(_text(case, f"card{card}").split())
        lines = {clue.get("short", ""), *(spot[3] for spot in clue.get("lens", {}).get("spots", ()))}
        heard.update(lines - {""} | {it for it in _SENTENCE_END.split(account) if it.count(" ") > 1})
    yield from (f"This is said twice: {line!r}" for line, count in heard.items() if count > 1)


def _pictures(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    for played in plot.tricks:
        trick = source_of(town, plot, played)
        variant = trick.variants[played.variant]
        if trick.evidence:
            lens = case.load(f"clue{played.cards[0]}")["lens"]
            close_up, value = lens["spots"][0][2], variant.slots["value"]
            shown = read_evidence(trick, case.read(lens["scene"] if variant.scene else close_up))
            wrong_spot = (
                variant.scene and case.read(close_up) != trick.pictures[trick.values.index(value)].encode()
            )
            if shown != value or wrong_spot:
                yield f'{trick.id} shows "{shown}", and its words are "{lens["words"]}"'


def _fit(town: Town, plot: Plot, case: TownCase) -> Iterator[str]:
    boxes: list[tuple[str, tuple[int, ...]]] = []
    for card in range(WITNESSES + len(plot.keepers)):
        clue = case.load(f"clue{card}")
        boxes += [(clue.get("short", ""), SHORT), (clue.get("recap", ""), RECAP)]
        boxes += [(label, (LABEL_LETTERS,)) for label in clue.get("labels", ())]
    boxes += [(page, FILE_SHAPE) for who in range(SUSPECTS) for page in case.load(f"file{who}")]
    for card in range(WITNESSES + len(plot.keepers)):
        if "?" in case.load(f"clue{card}").get("short", ""):
            yield "A short clue asks a question, and the line-up has its own."
    yield from (f"This does not fit: {text!r}" for text, widths in boxes if not _fits(text, widths))


@cache
def _fits(text: str, widths: tuple[int, ...]) -> bool:
    lines = text.split("\n")
    return len(lines) <= len(widths) and all(
        len(line) <= width for line, width in zip(lines, widths, strict=False)
    )


def _text(case: TownCase, entry: str) -> str:
    return " ".join(page[2] for page in case.load(entry))


def _letters(text: str) -> str:
    """Whichever way lines break."""
    return "".join(_WORDS.findall(text))


def _words(text: str) -> set[str]:
    return set(_WORDS.findall(text))
