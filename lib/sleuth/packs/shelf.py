"""The cases on the drive, in the order of their lists. It keeps seven bytes for each, and no label."""

import binascii
import os
import struct

from sleuth.games import GAMES
from sleuth.memory import sweep
from sleuth.packs.finding import each_path, pack_paths, rank, read_label
from sleuth.packs.label import CONSOLE, DUPLICATE, TOO_MANY, PackError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sleuth.packs.label import Label

MOST_PACKS = 250  # besides the shipped ones. Sorting more would not fit in RAM
_MOST_NAMED = 24
_MANY = 32  # packs
_CARD = "<B4sH"  # game, case key, place among the drive's files
_CARD_SIZE = 7
_KNOWN_BY = 5
_FOLDER = 0x4000


class Shelf:
    """`rejects` has the reason for each pack that cannot be used, and for the first few the file's name."""

    def __init__(self, drive: str, series: "list[list[str]]", named: str = "", language: str = "") -> None:
        """`series` has the keys of the shipped cases, in hex and in order, for each game that has a series.

        With `named`, only the files that have it in their names are looked at. Titles are in `language`
        where a case has it.
        """
        kinds = [kind for kind in sorted(GAMES) if GAMES[kind].series]
        self.series = {kind: [binascii.unhexlify(key) for key in keys] for kind, keys in zip(kinds, series)}
        self.rejects: list[tuple[str, str]] = []
        self._drive = drive
        self._language = language
        self._cards = bytes(self._sorted(named))

    @property
    def labels(self) -> "list[Label]":
        """Every label, which on the board a full drive has no room for."""
        return self._labels_of(self._of_game(None))

    def cases(self, game: int) -> "list[Label]":
        """A game's cases: the shipped series, then the others. On the board, use `keys` and `page`."""
        return self._labels_of(self._of_game(game))

    def keys(self, game: int) -> "list[bytes]":
        return [self._cards[at + 1 : at + _KNOWN_BY] for at in self._of_game(game)]

    def page(self, game: int, first: int, count: int) -> "list[Label]":
        return self._labels_of(self._of_game(game)[first : first + count])

    def find(self, game: int, key: bytes) -> "Label | None":
        found = [at for at in self._of_game(game) if self._cards[at + 1 : at + _KNOWN_BY] == key]
        return self._labels_of(found)[0] if found else None

    def reject(self, reason: str, path: str) -> None:
        """Take a pack off the shelf. Damage past its label is found only when it is opened."""
        paths = pack_paths(self._drive)
        for at in [at for at in self._of_game(None) if paths[self._place(at)] == path]:
            self._cards = self._cards[:at] + self._cards[at + _CARD_SIZE :]
        self.rejects.append((reason, path.rpartition("/")[2]))

    def _of_game(self, game: "int | None") -> "list[int]":
        return [at for at in range(0, len(self._cards), _CARD_SIZE) if game in (None, self._cards[at])]

    def _place(self, at: int) -> int:
        return int(struct.unpack_from(_CARD, self._cards, at)[2])

    def _labels_of(self, cards: "list[int]") -> "list[Label]":
        if len(self._cards) > _MANY * _CARD_SIZE:
            sweep()  # or their names, scattered among garbage, leave no gap for the list of them
        places = [self._place(at) for at in cards]
        paths = {place: path for place, path in enumerate(each_path(self._drive)) if place in places}
        labels = [read_label(paths[place], self._language) for place in places]
        for label in labels:
            if label.key not in self.series.get(label.game, ()):
                label.number = 0
        return labels

    def _sorted(self, named: str) -> memoryview:
        """Each usable pack's card. All that is large is claimed first: the rows leave no gap for it later."""
        paths = pack_paths(self._drive)
        rows = [b""] * len(paths)  # a card, behind what it is sorted by
        cards = bytearray(_CARD_SIZE * len(paths))
        others = 0
        for place, path in enumerate(paths):
            try:
                label = read_label(path, self._language) if named in path.rpartition("/")[2] else None
            except PackError as error:
                if not os.stat(path)[0] & _FOLDER:
                    self._note(error.args[0], path)
                continue
            if label is None or label.game == CONSOLE:
                continue
            card = struct.pack(_CARD, label.game, label.key, place)
            twin = cards.rfind(card[:_KNOWN_BY])
            while twin > 0 and twin % _CARD_SIZE:
                twin = cards.rfind(card[:_KNOWN_BY], 0, twin + _KNOWN_BY - 1)
            own = GAMES[label.game].series and label.key not in self.series.get(label.game, ())
            others += own and twin < 0
            if twin >= 0:
                twin_path = paths[twin // _CARD_SIZE]
                self._note(DUPLICATE, max(path, twin_path, key=rank))
                if rank(twin_path) < rank(path):
                    continue
                rows[twin // _CARD_SIZE] = b""
            elif own and others > MOST_PACKS:
                self._note(TOO_MANY, path)
                continue
            struct.pack_into(_CARD, cards, _CARD_SIZE * place, label.game, label.key, place)
            # A writer's numbers put their cases in order, but after the shipped series and never in it.
            order = bytes((own, not label.number, label.number))
            rows[place] = order + label.title.encode() + b"\0" + card
        rows.sort()
        end = 0
        for row in rows:
            if row:
                cards[end : end + _CARD_SIZE] = row[-_CARD_SIZE:]
                end += _CARD_SIZE
        rows.clear()
        paths.clear()
        return memoryview(cards)[:end]

    def _note(self, reason: str, path: str) -> None:
        self.rejects.append((reason, path.rpartition("/")[2] if len(self.rejects) < _MOST_NAMED else ""))
