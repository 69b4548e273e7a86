"""The pack reader gives back what was written, and PackError for anything else."""

import random
import zlib
from pathlib import Path

import pytest

from sleuth.packs import label
from sleuth.packs.label import PackError
from sleuth.packs.pack import Pack
from sleuth_tools.packs.writer import PackWriter, key_of, open_bytes

SAMPLE = Path(__file__).parents[2] / "samples" / "pack-v1.case"
WHOLE = SAMPLE.read_bytes()
STORY = [["p0", "Zoë", "Где варенье?", [440, 100]]]
NAMES = ("logic", "p0", "story", "empty")


def sample_writer(story=STORY, culprit=3):
    writer = PackWriter(label.TEATIME, "sample", "Zoë's Jam", 7)
    writer.add_logic({"culprit": culprit})
    writer.add_picture(b"\x08\x02\xf0\x0f")
    writer.add_json("story", story)
    writer.add("empty", b"")
    return writer


def refusal(data):
    with pytest.raises(PackError) as caught:
        open_bytes(data, "jam.case")
    reason, path = caught.value.args
    assert path == "jam.case"
    return reason


def signed(data):
    """With a checksum that fits, so that the reader's other guards are reached."""
    return bytes(data[:5]) + key_of(bytes(data[label.CHECKED_FROM :])) + bytes(data[label.CHECKED_FROM :])


@pytest.mark.parametrize(
    "data", [WHOLE, sample_writer().to_bytes()], ids=["frozen version 1", "written today"]
)
def test_a_pack_gives_back_its_label_and_entries(data):
    pack = open_bytes(data)
    about = pack.label
    assert (about.game, about.number, about.title) == (label.TEATIME, 7, "Zoë's Jam")
    assert (about.key, about.logic_key) == (key_of(b"sample"), key_of(b'{"culprit":3}'))
    assert pack.load("story") == STORY
    assert [pack.read(name) for name in ("p0", "empty")] == [b"\x08\x02\xf0\x0f", b""]
    assert [pack.has(name) for name in ("story", "stor", "tory", "")] == [True, False, False, False]


def test_new_words_keep_the_logic_key_and_new_logic_does_not():
    first, reworded, changed = (
        open_bytes(writer.to_bytes()).label
        for writer in (sample_writer(), sample_writer(story=[]), sample_writer(culprit=4))
    )
    assert first.key == reworded.key == changed.key
    assert first.logic_key == reworded.logic_key != changed.logic_key


def test_a_picture_used_twice_is_stored_once():
    writer = sample_writer()
    assert [writer.add_picture(data) for data in (b"\x08\x02\xf0\x0f", b"\x01\x01\x80")] == ["p0", "p1"]


def test_every_truncation_is_called_incomplete():
    assert {refusal(WHOLE[:size]) for size in range(len(WHOLE))} == {label.INCOMPLETE}


def test_every_flipped_bit_is_refused():
    for bit in range(8 * len(WHOLE)):
        data = bytearray(WHOLE)
        data[bit // 8] ^= 1 << bit % 8
        assert refusal(bytes(data)) in (label.DAMAGED, label.INCOMPLETE, label.NEWER)


def test_a_later_version_or_game_is_called_newer():
    assert refusal(WHOLE[:4] + bytes([label.VERSION + 1]) + WHOLE[5:]) == label.NEWER
    assert refusal(PackWriter(label.ENDLESS + 1, "id", "Chess").to_bytes()) == label.NEWER


def test_other_files_are_called_damaged(tmp_path):
    assert {refusal(data) for data in (b"hello", zlib.compress(WHOLE), WHOLE + b"\0")} == {label.DAMAGED}
    for path in (tmp_path / "gone.case", tmp_path):
        with pytest.raises(PackError):
            Pack(str(path))


@pytest.mark.parametrize("name", ["missing", "p0", "deep"])
def test_an_entry_that_is_missing_or_not_json_is_refused(name):
    writer = sample_writer()
    writer.add("deep", b"[" * 100_000)
    with pytest.raises(PackError):
        open_bytes(writer.to_bytes()).load(name)


def test_garbage_with_a_good_checksum_is_read_or_refused(tmp_path):
    """From a real file, which unlike BytesIO minds a negative or enormous length."""
    outcomes = set()
    for seed in range(1500):
        luck = random.Random(seed)
        data = bytearray(WHOLE)
        for _ in range(luck.randint(1, 4)):
            at = luck.randrange(label.CHECKED_FROM, len(data))
            data[at : at + luck.choice([1, 1, 1, 0, 5])] = luck.randbytes(1)
        path = tmp_path / f"{seed}.case"
        path.write_bytes(signed(data))
        outcomes |= read_everything(path)
    assert outcomes == {"read", label.DAMAGED, label.INCOMPLETE, label.NEWER}


def read_everything(path):
    try:
        pack = Pack(str(path))
    except PackError as error:
        return {error.args[0]}
    outcomes = set()
    for name in NAMES:
        try:
            pack.load(name)
            outcomes.add("read")
        except PackError as error:
            outcomes.add(error.args[0])
    pack.close()
    return outcomes
