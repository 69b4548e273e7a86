"""The one path by which a compiler gets players' words, in the language that is being compiled."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial

from sleuth_tools.art.font import missing_glyphs
from sleuth_tools.source import slots as slotting
from sleuth_tools.source.catalog import PLURAL_NUMBERS, Answer, Catalog, Key, Message
from sleuth_tools.source.faults import Fault
from sleuth_tools.source.letters import cannot_show
from sleuth_tools.source.limits import FAULTS
from sleuth_tools.source.names import fold, suggest
from sleuth_tools.source.slots import Slot, Value, lone_brace, printed, slots_in
from sleuth_tools.source.stock import stock
from sleuth_tools.source.text import FORCED_BREAK, clean, for_pages, plain_signs
from sleuth_tools.source.wording import Blame, Wording

STOCK = "stock."
Slots = Collection[str] | None
_EXTRAS = re.compile(r"(.*?)\s*\[([^\[\]]*)\]\s*", re.DOTALL)
_HARD_SPACES = str.maketrans("\u00a0\u202f\u2009", "   ")
_TERM_NOTE = "Other sentences use this. It may take tags and forms: luna [f, the=la luna]"


class Speech:
    """Answers from `catalog`, and falls back to the source's words. `console` is the catalog of stock words.

    It keeps `messages`, all that was asked for, and `faults`, which point into the PO files.
    Without `font`, a browser draws the words, so any letter will do.
    """

    def __init__(
        self, catalog: Catalog | None = None, console: Catalog | None = None, font: bool = True
    ) -> None:
        self.catalog = catalog or Catalog()
        self.language = self.catalog.language
        self.messages: dict[Key, Message] = {}
        self.faults: list[Fault] = []
        self._font = font
        self._stock = Speech(console) if console else self

    @property
    def translating(self) -> bool:
        """False while a source is compiled in its own language."""
        return self.catalog.path.name != ""

    def say(
        self,
        context: str,
        text: str,
        longest: int | None = None,
        *,
        slots: Slots = None,
        room: str = "",
        note: str = "",
        exact: bool = False,
        blame: Blame | None = None,
    ) -> Wording:
        """A text. `Node.text` calls this for one that stands in a source.

        With `slots`, braces are slots: a translation must show those that `text` shows, and may use these
        as well. `longest` is checked if the words have no slot; `room` describes any other limit, which the
        caller checks and reports with `Wording.fault`. `exact` keeps spaces and line breaks as typed.
        """
        asked = text if exact else clean(text.replace("\n", FORCED_BREAK))
        answer = self._ask(Message(context, asked, "", _notes(asked, longest, slots, room, note), longest))
        said = answer and self._checked(answer, answer.texts[0], text, longest, slots, exact)
        return said or Wording(text, blame=blame)

    def term(
        self,
        kind: str,
        text: str,
        longest: int | None = None,
        *,
        room: str = "",
        note: str = "",
        blame: Blame | None = None,
    ) -> Wording:
        """A name or a value that fills other sentences' slots. It is one entry, however often it is used."""
        answer = self._ask(
            Message(kind, text, "", [*_notes(text, longest, None, room, note), _TERM_NOTE], longest)
        )
        if answer is None:
            return Wording(text, blame=blame)
        found = _EXTRAS.fullmatch(answer.texts[0]) if not _EXTRAS.fullmatch(text) else None
        words, extras = (found[1], found[2]) if found else (answer.texts[0], "")
        parts = [part.partition("=") for part in extras.split(",")]
        tags = [tag for name, equals, _ in parts if not equals for tag in name.casefold().split()]
        forms = {
            name.strip().casefold(): " ".join(clean(form).split()) for name, equals, form in parts if equals
        }
        fault = partial(self._fault, answer)
        if missing := missing_glyphs("".join(forms.values())):
            fault(cannot_show(missing))
        said = self._checked(answer, " ".join(words.split()), text, longest, None, exact=False, flows=False)
        if not said:
            return Wording(text, blame=blame)
        said.tags, said.forms = frozenset(tags), forms
        return said

    def plural(
        self,
        context: str,
        one: str,
        other: str,
        longest: int | None = None,
        *,
        slots: Collection[str] = (),
        room: str = "",
        note: str = "",
        exact: bool = False,
    ) -> list[Wording]:
        """A text for each of the language's plural forms. `form_of` says which a number takes."""
        answer = self._ask(Message(context, one, other, _notes(other, longest, slots, room, note), longest))
        known = [*slots, *(slot.name for slot in slots_in(one + other))]
        said = []
        for form in range(self.catalog.forms):
            numbers = [n for n in range(PLURAL_NUMBERS) if self.form_of(n) == form]
            text = one if 1 in numbers else other
            # A form that serves one number alone may spell it out, or leave it unsaid.
            needs = {_number_slot(one, other)} if set(numbers) <= {0, 1} or len(numbers) == 1 else set()
            words = answer and self._checked(
                answer, answer.texts[form], text, longest, known, exact, spare=needs
            )
            said.append(words or Wording(text))
        return said

    def form_of(self, number: int) -> int:
        return self.catalog.form_of(number)

    def plural_table(self) -> bytes:
        return self.catalog.plurals

    def stock(self, key: str, /, **values: Value) -> Wording:
        """A sentence or word of cases/console/stock, such as "teatime.nobody", filled. `n` picks a plural."""
        text = self.stock_text(key, int(values.get("n", 1)) if stock()[key].plural else 1)
        return Wording(self.fill(text, values), text.source, text.translated, blame=self._blame_stock(key))

    def stock_text(self, key: str, n: int = 1) -> Wording:
        """The same with its slots still open."""
        entry, speech = stock()[key], self._stock
        if entry.plural:
            forms = speech.plural(
                STOCK + key, entry.text, entry.plural, slots=entry.may, note=entry.note, exact=True
            )
            return forms[speech.form_of(n)]
        return speech.say(STOCK + key, entry.text, slots=entry.may, note=entry.note, exact=True)

    def listed(self, words: Iterable[str], joint: str = "and") -> str:
        """As in "Otto, Mina and Pip". `joint` is "and", "or" or "comma". One word keeps its tags."""
        words = list(words)
        text = words[0] if words else ""
        for place, word in enumerate(words[1:], 2):
            text = self.stock(f"lists.{joint if place == len(words) else 'comma'}", first=text, last=word)
        return text

    def fill(self, text: str, values: Mapping[str, Value], keep: bool = False) -> str:
        """Fill the slots that `values` has. With `keep`, the result is fit for the device's `format`."""
        return slotting.filled(text, values, self._category, keep)

    def printed(self, slot: Slot, value: Value) -> str:
        """One slot's words, for a compiler that looks up its own values."""
        return printed(slot, value, self._category)

    def _blame_stock(self, key: str) -> Blame:
        """The console's own check reports what is wrong with its entry alone. This is wrong with it here."""
        entry, speech = stock()[key], self._stock
        answer = speech.answer_to(Message(STOCK + key, entry.text, entry.plural))
        path, line = (speech.catalog.path, answer.line) if answer else (entry.path, entry.line)
        return lambda message: self._add(Fault(path, line, message, cosmetic=True))

    def _category(self, number: int) -> str:
        catalog = self.catalog if self.translating else self._stock.catalog
        return "one" if catalog.form_of(number) == catalog.form_of(1) else "other"

    def _ask(self, message: Message) -> Answer | None:
        if not message.text.strip():
            return None
        key = (message.context, message.text)
        first = self.messages.setdefault(key, message)
        first.notes += [note for note in message.notes if note not in first.notes]
        return self.answer_to(message)

    def answer_to(self, message: Message) -> Answer | None:
        """None if the entry is missing, stale or unfinished."""
        answer = self.catalog.answers.get((message.context, message.text))
        wanted = self.catalog.forms if message.plural else 1
        if answer is None or answer.fuzzy or answer.plural != message.plural or len(answer.texts) < wanted:
            return None
        return answer if all(text.strip() for text in answer.texts[:wanted]) else None

    def _checked(
        self,
        answer: Answer,
        words: str,
        source: str,
        longest: int | None,
        slots: Slots,
        exact: bool,
        flows: bool = True,
        spare: Collection[str] = (),
    ) -> Wording | None:
        """None if its slots are wrong, so that no later step echoes the fault."""
        fault = partial(self._fault, answer)
        tidy: Callable[[str], str] = for_pages if flows and longest is None else clean
        words = self._exact(words) if exact else tidy(words.replace("\n", FORCED_BREAK))
        if self._font and (missing := missing_glyphs(words)):
            fault(cannot_show(missing))
        problems = _slot_problems(source, words, slots, spare) if slots is not None else []
        for problem in problems:
            fault(problem)
        if longest is not None and not (slots is not None and slots_in(words)):
            letters = max(map(len, words.split("\n"))) if exact else len(words)
            if letters > longest:
                fault(f'"{words}" has {letters} letters, and only {longest} fit.'.replace("\n", "\\n"))
        said = Wording(words, source, True, blame=fault)
        said.line = answer.line
        return None if problems else said

    def _exact(self, words: str) -> str:
        """A no-break space is as wide as any other, and holds only where `tied` puts one."""
        return plain_signs(words).translate(_HARD_SPACES) if self._font else words

    def _fault(self, answer: Answer, message: str) -> None:
        self._add(Fault(self.catalog.path, answer.line, message, cosmetic=True))

    def _add(self, fault: Fault) -> None:
        if len(self.faults) < FAULTS and fault not in self.faults:
            self.faults.append(fault)


def _slot_problems(source: str, words: str, may: Collection[str], spare: Collection[str]) -> list[str]:
    if brace := lone_brace(words):
        return [f'A "{brace}" has no partner. To show it, write it twice.']
    theirs, ours = slots_in(source), slots_in(words)
    names = list(dict.fromkeys([*(slot.name for slot in theirs), *may]))
    shown = {fold(slot.name) for slot in ours if slot.shows} | set(map(fold, spare))
    invented = dict.fromkeys(slot.name for slot in ours if fold(slot.name) not in map(fold, names))
    lost = {fold(slot.name): slot.name for slot in theirs if slot.shows and fold(slot.name) not in shown}
    return [
        *(f"{{{name}}} is not a slot of this text.{suggest(name, names)}" for name in invented),
        *(f"The slot {{{name}}} is lost. Keep it, spelt as in the source." for name in lost.values()),
    ]


def _number_slot(one: str, other: str) -> str:
    """The slot that a plural counts: {n}, or the one that its singular drops, or else its first."""
    names = [slot.name for slot in slots_in(other)]
    dropped = [name for name in names if name not in [slot.name for slot in slots_in(one)]]
    return "n" if "n" in names else [*dropped, *names, ""][0]


def _notes(text: str, longest: int | None, slots: Slots, room: str, note: str) -> list[str]:
    notes = [note] if note else []
    if slots is not None and ("{" in text or slots):
        shown = list(dict.fromkeys(slot.name for slot in slots_in(text)))
        spare = [name for name in dict.fromkeys(slots) if fold(name) not in map(fold, shown)]
        notes += [f"Slots to keep: {_braced(shown)}"] * bool(shown)
        notes += [f"Slots that may be used: {_braced(spare)}"] * bool(spare)
    limit = ", ".join(filter(None, [f"{longest} letters" if longest is not None else "", room]))
    return [*notes, f"Room: {limit}"] if limit else notes


def _braced(names: Sequence[str]) -> str:
    return " ".join(f"{{{name}}}" for name in names)
