"""A Teatime case as the desk sees it: what is written, and what the compiler made of it."""

from contextlib import suppress
from dataclasses import dataclass

from sleuth_tools.source.document import Node
from sleuth_tools.source.names import fold
from sleuth_tools.teatime.case import Case
from sleuth_tools.teatime.clues import CLUE_KEYS, ClueError, ClueReader
from sleuth_tools.teatime.model import Fact, States, Value
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.web.inside.story.source import Where, all_written, find, written

CARDS = ("witnesses", "evidence")
LEAD_KEYS = ("sends", "disproves")
BLANK = "___"  # stands for the value in a line of the files


@dataclass(frozen=True)
class Clue:
    key: str
    phrase: str


@dataclass(frozen=True)
class Story:
    root: Node
    case: Case

    def text(self, *where: str | int) -> str:
        return written(self.root, where)

    def count(self, *where: str | int) -> int:
        node = find(self.root, where)
        return len(node.items()) if node else 0

    def keys(self, table: str) -> list[str]:
        node = self.root.get(table)
        return node.keys() if node else []

    def names(self, key: str) -> list[str]:
        return [self.text(key, at, "name") for at in range(self.count(key))]

    def values(self, trait: str) -> list[str]:
        """Each value that some suspect has, once."""
        each = (all_written(self.root, ("suspects", at, trait)) for at in range(self.count("suspects")))
        return list({fold(value): value for own in each for value in own if value}.values())

    def clues(self, card: Where) -> list[Clue]:
        keys = (*CLUE_KEYS, *LEAD_KEYS)
        return [Clue(key, phrase) for key in keys for phrase in all_written(self.root, (*card, key))]

    def slots_of(self, *clues: Clue) -> Slots:
        reader = ClueReader(self.case.words)
        for clue in clues:
            with suppress(ClueError):  # the compiler has reported it
                reader.witness(clue.phrase) if clue.key in LEAD_KEYS else reader.read(clue.key, clue.phrase)
        return reader.slots

    def slots_at(self, where: Where) -> Slots:
        """The slots that the text here may use."""
        words, model = self.case.words, self.case.model
        if where[0] in CARDS:
            return self._card_slots(where)
        slots = Slots(spare=[*words.suspects, *words.witnesses], words=words)
        if where[0] == "traits":
            slots.require(BLANK, alias=str(where[1]))
        elif where[0] in ("story", "short"):
            for name, value in model.facts.items():
                slots.require(words.spell(value), alias=words.facts.get(name, name))
        elif self.case.suspects and where[-1] != "protest":
            self._offer_solution(slots)
            if where[-1] == "confession" or self.text("suspects", model.culprit, "confession"):
                return slots.without([self.case.suspects[model.culprit].name])
        return slots

    def _card_slots(self, where: Where) -> Slots:
        """What a lens finds need not be said. Short words may use the value of a fact, as {=door}."""
        slots = self.slots_of(*self.clues(where[:2]))
        lines = [card.line for card in self.root.items(str(where[0]))]
        account = next(
            (it for it in self.case.accounts if [it.node.line] == lines[int(where[1]) :][:1]), None
        )
        if account and account.lens:
            slots = slots.without(account.lens.hidden)
        if where[-1] in ("short", "recap"):
            slots.spare += self.case.words.witnesses
            for name, value in self._facts().items():
                slots.offer(f"={name}", self.case.words.spell(value))
        return slots

    def _facts(self) -> dict[str, Value | Fact]:
        """As the case card and the witnesses who are right state them."""
        model = self.case.model
        wrong = {witness for card in model.cards for witness in card.disproves}
        clues = [clue for at, card in enumerate(model.cards) if at not in wrong for clue in card.clues]
        return {**{clue.fact: clue.value for clue in clues if isinstance(clue, States)}, **model.facts}

    def _offer_solution(self, slots: Slots) -> None:
        words, model = self.case.words, self.case.model
        culprit = self.case.suspects[model.culprit]
        slots.require(culprit.name, alias="culprit")
        for name, value in self._facts().items():
            slots.offer(words.facts.get(name, name), words.spell(value))
        for trait in words.traits:
            if fold(trait) not in words.facts:
                slots.offer(trait, ", ".join(map(words.spell, culprit.traits[fold(trait)])))
