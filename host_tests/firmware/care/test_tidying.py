"""The second copy of the saves: cuts in a tidy, old copies, awkward drives, and when nothing can be saved."""

import random
from copy import deepcopy
from types import SimpleNamespace

import pytest

from sleuth import late
from sleuth.saves.journal import Journal
from sleuth_tools.sim import modules
from sleuth_tools.sim.chips import Socket
from sleuth_tools.sim.circuit import Circuit
from sleuth_tools.sim.disk import Disk
from sleuth_tools.sim.flash import BLANK, SIZE, Nvm
from sleuth_tools.sim.hands import Hands

SECTORS = range(83, 115)  # the file shares its first and last blocks with others
BLOCK = 11
NOTEBOOK = 1
FILLER = 31


class Board:
    """The saves alone, with no screens, so that thousands of cuts are quick. It notes every flash write."""

    def __init__(self, nvm=BLANK, block=BLANK, computer=False, sectors=SECTORS):
        modules.install()
        self.disk = Disk(sectors)
        self.disk.blocks[BLOCK], self.disk.computer = block, computer
        self.nvm = Nvm(nvm)
        self.battery = SimpleNamespace(flat=False)
        self.states = [self.state]
        self.disk.on_write = lambda _, data: self.states.append((bytes(self.nvm.contents), data))
        self.nvm.on_change = lambda: self.states.append(self.state)
        Socket.circuit = Circuit(disk=self.disk)
        self.journal = Journal(self.nvm)
        late.load(late.TIDYING).rescue(self, self.journal)
        if self.journal.behind:
            self.tidy()

    @property
    def state(self):
        return bytes(self.nvm.contents), self.disk.blocks[BLOCK]

    @property
    def saved(self):
        return saved_in(self.nvm)

    def tidy(self):
        self.states = [self.state]
        return late.load(late.TIDYING).tidy(self, self.journal, lambda: None)

    def cuts(self, rng):
        """The flash after a cut early, midway and late in each erase, and in each page that is written."""
        for before, after in zip(self.states, self.states[1:], strict=False):
            part = int(before[0] == after[0])
            erased = [raised(before[part], share, rng) for share in (0, 0.001, 0.3)]
            ends = [end for end in range(0, SIZE, 256) if after[part][end : end + 256].strip(b"\xff")]
            written = [after[part][:end] + BLANK[end:] for page in ends for end in (page, page + 13)]
            for torn in (*erased, *written, after[part]):
                yield (before[0], torn) if part else (torn, before[1])


def raised(data, share, rng):
    bits = bytearray(data)
    for at in rng.sample(range(SIZE), int(SIZE * share)):
        bits[at] |= 1 << rng.randrange(8)
    return bytes(bits)


def saved_in(nvm):
    return {key: value for key, value in Journal(nvm).values.items() if value}


def fill(journal, room=200):
    while journal.room > room or journal.get(FILLER):
        journal.put(FILLER, b"" if journal.get(FILLER) else b"x")


def played(**options):
    board, rng = Board(**options), random.Random(1)
    for key in range(8):
        board.journal.put(key, rng.randbytes(40))
    fill(board.journal)
    return board


def cut_after_the_copy():
    board = played()
    board.tidy()
    return BLANK, board.states[1][1]


@pytest.mark.parametrize(("tidied_before", "heap_block"), [(False, SIZE), (True, SIZE), (False, 1500)])
def test_no_cut_in_a_tidy_or_in_its_recovery_loses_anything(tidied_before, heap_block):
    board, rng = played(), random.Random(2)

    def tidy_in_a_small_heap(piece, records):
        if piece > heap_block:
            raise MemoryError
        Journal.tidy(board.journal, piece, records)

    board.journal.tidy = tidy_in_a_small_heap
    if tidied_before:  # then the old journal starts just as the new one would
        board.tidy()
        board.journal.put(20, b"a notebook that is then reset")
        board.journal.put(20, b"")
        fill(board.journal)
    saves = board.saved
    board.tidy()
    assert board.disk.erased[-2:] == [BLOCK, BLOCK]
    cuts = list(board.cuts(rng))
    assert sum(saved_in(bytearray(nvm)) != saves for nvm, _ in cuts) >= 4
    for cut in cuts:
        recovering = Board(*cut)
        assert recovering.saved == saves
        for second in rng.sample(again := list(recovering.cuts(rng)), min(8, len(again))):
            assert Board(*second).saved == saves


def test_a_move_that_found_no_room_is_the_most_that_a_cut_loses():
    board = played()
    before = board.saved
    board.journal.put(NOTEBOOK, bytes(300))
    assert board.journal.behind
    board.tidy()
    for cut in board.cuts(random.Random(3)):
        assert Board(*cut).saved in (before, before | {NOTEBOOK: bytes(300)})


def test_a_finished_tidy_leaves_no_copy_to_bring_a_notebook_back():
    board = played()
    board.tidy()
    assert Board(BLANK, board.state[1]).saved == {}


def test_a_copy_that_cannot_be_wiped_never_replaces_newer_saves():
    board = Board(*cut_after_the_copy(), computer=True)
    assert NOTEBOOK in board.saved
    board.journal.put(NOTEBOOK, b"")
    saves = board.saved
    assert Board(*board.state, computer=True).saved == saves
    on_cells = Board(*board.state)
    assert (on_cells.saved, on_cells.state[1]) == (saves, BLANK)


def test_a_copy_never_replaces_saves_added_to_the_old_journal():
    board = played()
    old = board.state[0]
    nvm = bytearray(old)
    Journal(nvm).put(NOTEBOOK, b"")
    board.tidy()
    assert NOTEBOOK not in Board(bytes(nvm), board.states[1][1]).saved


def test_nvm_is_never_erased_while_an_old_copy_cannot_be_wiped():
    board = Board(*cut_after_the_copy(), computer=True)
    fill(board.journal)
    board.journal.put(NOTEBOOK, bytes(300))
    erases = board.nvm.erases
    assert not board.tidy()
    assert board.nvm.erases == erases
    board.disk.computer = False
    assert board.tidy()
    assert board.saved[NOTEBOOK] == bytes(300)


def test_a_later_firmwares_saves_are_not_replaced_by_a_copy():
    newer = b"SLSV\x02\xfd" + BLANK[6:]
    assert Board(newer, cut_after_the_copy()[1]).state[0] == newer


@pytest.mark.parametrize(
    ("sectors", "block"),
    [
        (SECTORS, BLOCK),
        ([*range(16, 23), 40, *range(25, 32), *range(48, 56)], 6),
        ([*range(20, 28), *range(36, 44)], None),
        ([16, 17, 18, 19, 21, 20, 22, 23], None),
        (range(16, 20), None),
        ([], None),
    ],
)
def test_only_a_block_that_lies_wholly_in_the_file_is_ever_erased(sectors, block):
    board = played(sectors=sectors)
    saves = board.saved
    assert board.tidy()
    board.disk.end_program()
    assert board.disk.erased == ([block] * 2 if block else [])
    assert (board.saved, board.nvm.erases, board.disk.readonly) == (saves, 1, True)


def test_the_console_starts_with_everything_after_a_cut(drive):
    console = Hands(drive, Circuit(volts=4.0, disk=Disk(SECTORS)))
    console.go_home()
    console.choose("Settings", "Sound")
    fill(console.app.console.store.journal)
    nvm = console.circuit.nvm
    saves = saved_in(nvm)
    nvm.cut_at = nvm.programmed + 3
    console.wait(3000)
    assert (console.screen, saved_in(nvm)) == ("off", {})
    flat = Hands(drive, Circuit(volts=2.5, nvm=Nvm(bytes(nvm.contents)), disk=deepcopy(console.circuit.disk)))
    assert ("Too tired" in flat.words, flat.circuit.nvm.erases) == (True, 0)
    console.switch_on()
    assert (console.screen, saved_in(nvm)) == ("title", saves)


def test_while_a_computer_has_the_drive_the_tidy_waits_until_room_runs_out(drive):
    console = Hands(drive, Circuit(disk=Disk(SECTORS)))
    console.circuit.disk.computer = True
    console.go_home()
    console.choose("Settings")
    fill(console.app.console.store.journal, 60)
    console.wait(5000)
    assert console.circuit.nvm.erases == 0
    console.tap("a a a a a a a")
    assert (console.circuit.nvm.erases, console.circuit.disk.erased) == (1, [])
    assert Journal(console.circuit.nvm).get(0) == console.app.console.store.settings.to_bytes()


def test_on_cells_too_flat_to_save_the_console_stops_until_it_can(drive):
    console = Hands(drive, Circuit(volts=2.5))
    console.wait(3000)
    console.tap("a a")
    console.choose("Settings")
    journal = console.app.console.store.journal
    journal.put(FILLER, b"")
    while journal.room > 30:
        journal.put(FILLER, b"" if journal.get(FILLER) else b"x")
    while not journal.behind:
        console.press("a")
    wanted = journal.get(0)
    for button in ("a", "down", "b", "a"):
        assert "Too tired to save" in console.words
        console.press(button)
    console.wait(20_000)
    assert (console.circuit.nvm.erases, journal.get(0)) == (0, wanted)
    console.circuit.volts = None
    console.wait(1000)
    assert (console.screen, Journal(console.circuit.nvm).get(0)) == ("settings", wanted)
