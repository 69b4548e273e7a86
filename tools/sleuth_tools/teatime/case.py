"""A case as it was read: its model, with the words, pictures and source lines that go with it."""

from dataclasses import dataclass, field

from sleuth.rules.teatime.game import members
from sleuth_tools.art.picture import Picture
from sleuth_tools.source.document import Node
from sleuth_tools.source.wording import Wording
from sleuth_tools.teatime.lens import Lens
from sleuth_tools.teatime.model import Card, Model, Traits
from sleuth_tools.teatime.slots import Slots
from sleuth_tools.teatime.vocabulary import Vocabulary, listed


@dataclass
class Suspect:
    """`labels` has each trait's value in short. `reply` is "confession" or "protest", and its source."""

    node: Node
    name: Wording
    picture: Picture | None
    traits: Traits
    file: str
    labels: dict[str, str] = field(default_factory=dict)
    reply: tuple[str, str] | None = None


@dataclass
class Account:
    """A witness's account or a piece of evidence. `phrases` holds the source of each of the card's clues.

    `slots` are those of the clues alone, without the witnesses whom the card sends to or disproves.
    `written` is `says` with its slots still open, and `short` is known once the case is proved.
    """

    node: Node
    name: Wording
    picture: Picture | None
    voice: list[int]
    says: str
    hint: str
    card: Card
    phrases: list[Node]
    slots: Slots = field(default_factory=Slots)
    lens: Lens | None = None
    written: str = ""
    greeting: str = ""
    short: str = ""


@dataclass
class Case:
    model: Model
    words: Vocabulary
    suspects: list[Suspect]
    accounts: list[Account]
    facts: Node | None = None  # the source of the case card's

    @property
    def confesses(self) -> bool:
        return any(suspect.reply and suspect.reply[0] == "confession" for suspect in self.suspects)

    def who(self, suspects: int) -> str:
        return listed(self.suspects[number].name for number in members(suspects))

    def cards(self, cards: int) -> str:
        return listed(self.title(number) for number in members(cards))

    def title(self, card: int) -> str:
        account = self.accounts[card]
        return account.name if account.card.kept_by is None else f'"{account.name}"'
