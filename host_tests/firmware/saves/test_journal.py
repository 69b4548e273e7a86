import random

import pytest

from sleuth.saves.journal import KEYS, SECTOR, Journal
from sleuth.saves.patch import MOST_BYTES, apply_patch, make_patch
from sleuth_tools.sim.flash import BLANK, Nvm, PowerCut


def remembered(nvm):
    return {key: value for key, value in Journal(nvm).values.items() if value}


def changed(value, rng):
    value = bytearray(value[: rng.randrange(len(value) + 1)] if rng.random() < 0.1 else value)
    value += rng.randbytes(rng.choice((0, 0, 0, 1, 70)))
    for _ in range(rng.randrange(6) if value else 0):
        value[rng.randrange(len(value))] = rng.choice((0, 255, rng.randrange(256)))
    return bytes(value[:MOST_BYTES])


def test_a_patch_turns_any_value_into_any_other():
    rng, old = random.Random(1), b""
    for _ in range(2000):
        new = changed(old, rng)
        assert apply_patch(old, make_patch(old, new)) == new
        old = new


def test_a_small_change_to_a_large_value_takes_few_bytes_and_no_erase():
    nvm = Nvm()
    journal = Journal(nvm)
    journal.put(4, bytes(400))
    before = nvm.programmed
    journal.put(4, bytes(200) + b"x" + bytes(199))
    assert (nvm.programmed - before, nvm.erases) == (12, 0)
    assert remembered(nvm)[4][200:201] == b"x"


def test_writing_goes_on_without_an_erase_after_any_number_of_torn_records():
    rng, nvm, kept = random.Random(2), Nvm(), {}
    journal = Journal(nvm)
    journal.put(0, b"first")
    kept[0] = b"first"
    while journal.room > 200:
        key = rng.randrange(4)
        new = changed(kept.get(key, b"x"), rng)[:60] or b"y"
        nvm.cut_at = nvm.programmed + rng.randrange(30)
        try:
            journal.put(key, new)
            kept[key] = new
        except PowerCut:
            journal = Journal(nvm)
            if journal.get(key) == new:  # only bytes of 0xFF were still to come
                kept[key] = new
        assert remembered(nvm) == kept
    assert nvm.erases == 0


def test_skimming_reads_a_torn_journal_just_as_checking_every_record_does():
    class Careful(Journal):
        def _skim(self, data, written):
            return False

    rng = random.Random(3)
    for _ in range(400):
        nvm = Nvm()
        journal = Journal(nvm)
        for _ in range(20):
            key = rng.randrange(3)
            nvm.cut_at = nvm.programmed + rng.randrange(20) if rng.random() < 0.05 else None
            try:
                journal.put(key, changed(journal.get(key) or b"seed", rng)[:30])
            except PowerCut:
                journal = Journal(nvm)
        quick, careful = Journal(nvm), Careful(nvm)
        assert (quick.values, quick.room) == (careful.values, careful.room)


def test_a_full_sector_keeps_changes_in_ram_until_it_is_tidied():
    nvm = Nvm()
    journal = Journal(nvm)
    count = 0
    while not journal.behind:
        count += 1
        journal.put(1, str(count).encode())
    assert nvm.erases == 0
    journal.tidy()
    assert (remembered(nvm), nvm.erases) == ({1: str(count).encode()}, 1)
    assert journal.room > SECTOR - 30


@pytest.mark.parametrize("piece", [2048, 256])
def test_tidying_in_pieces_leaves_the_same_sector(piece):
    rng, sectors = random.Random(5), (Nvm(bytes(SECTOR)), Nvm(bytes(SECTOR)))
    values = {key: rng.randbytes(300) for key in range(9)}
    for nvm, size in zip(sectors, (SECTOR, piece), strict=True):
        journal = Journal(nvm)
        for key, value in values.items():
            journal.put(key, value)
        journal.tidy(size)
    assert sectors[0].contents == sectors[1].contents
    assert remembered(sectors[1]) == values


def test_a_change_to_a_value_that_was_lost_is_not_applied_to_an_older_one():
    nvm = Nvm()
    journal = Journal(nvm)
    journal.put(1, b"aaaaaaaa")
    second = SECTOR - journal.room
    journal.put(1, b"baaaaaaa")
    journal.put(1, b"baaaaaab")
    nvm.contents[second + 7] ^= 1
    assert remembered(nvm) == {1: b"aaaaaaaa"}


@pytest.mark.parametrize("nvm", [None, bytearray(256)])
def test_without_enough_nvm_values_live_in_ram(nvm):
    journal = Journal(nvm)
    journal.put(1, b"a")
    journal.tidy()
    assert (journal.get(1), journal.kept) == (b"a", False)


def test_a_newer_journal_is_never_written_to():
    contents = b"SLSV\x02\xfd what only a later firmware understands".ljust(SECTOR, b"\xff")
    nvm = Nvm(contents)
    journal = Journal(nvm)
    journal.put(1, b"a")
    journal.tidy()
    assert journal.newer
    assert nvm.contents == contents


@pytest.mark.parametrize("torn", [b"SL", b"SLSV\x0f", b"SLSV\x01", b"SLSV\x01\xfe"[:5] + b"\xff"])
def test_a_half_written_header_is_not_taken_for_a_newer_one(torn):
    assert not Journal(Nvm(torn + BLANK[len(torn) :])).newer


def test_damage_of_any_kind_yields_only_values_that_were_once_saved():
    rng, nvm = random.Random(3), Nvm()
    journal, history = Journal(nvm), set()
    while journal.room > 300:
        key = rng.randrange(KEYS)
        journal.put(key, changed(journal.get(key), rng)[:80])
        history.add((key, journal.get(key)))
    for _ in range(60):
        damaged = bytearray(nvm.contents)
        for _ in range(rng.choice((1, 5, 500))):
            at = rng.randrange(SECTOR)
            damaged[at] = rng.choice((damaged[at] | 1 << rng.randrange(8), rng.randrange(256)))
        assert set(remembered(Nvm(damaged)).items()) <= history


def test_a_new_record_never_supplies_the_end_of_a_torn_one():
    """The torn record lacks only its last byte, which is the key that is written next."""
    for seed in range(256):
        nvm = bytearray(BLANK)
        journal = Journal(nvm)
        journal.put(0, b"kept")
        journal.put(0, b"torn" + bytes([seed]))
        last = SECTOR - journal.room - 1
        if (key := nvm[last]) in range(1, KEYS) and nvm[last - 1] != 0xFF:
            break
    nvm[last] = 0xFF
    Journal(nvm).put(key, b"next")
    assert remembered(nvm) == {0: b"kept", key: b"next"}


@pytest.mark.parametrize(("short", "behind"), [(0, False), (1, True)])
def test_a_record_that_just_fits_is_written_and_one_byte_more_waits(short, behind):
    nvm = bytearray(BLANK)
    journal = Journal(nvm)
    journal.put(0, b"a")
    record = 12  # of one changed byte
    nvm[SECTOR - record - 5 + short] = 0  # as if torn, so that writing resumes four bytes on
    journal = Journal(nvm)
    journal.put(0, b"b")
    assert (journal.behind, journal.safe, len(nvm)) == (behind, not behind, SECTOR)
    assert remembered(nvm) == {0: b"a" if behind else b"b"}


def test_values_that_cannot_all_fit_are_refused_before_anything_is_erased():
    nvm = bytearray(BLANK)
    journal = Journal(nvm)
    for key in range(4):
        journal.put(key, bytes([1]) * MOST_BYTES)
    with pytest.raises(ValueError, match="do not fit"):
        journal.tidy()
    assert len(remembered(nvm)) == 3
