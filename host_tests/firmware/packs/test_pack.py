"""The pack reader gives back what was written, and PackError for anything else."""

import io
import random
import zlib
from functools import cache
from pathlib import Path

import pytest

from sleuth import late
from sleuth.packs import label
from sleuth.packs.label import PackError
from sleuth.packs.pack import Pack
from sleuth_tools.packs.entries import entries
from sleuth_tools.packs.writer import PackWriter, key_of, open_bytes

SAMPLE = Path(__file__).parents[2] / "samples" / "pack-v1.case"
WHOLE = SAMPLE.read_bytes()
INDEXED = SAMPLE.with_name("pack-v1-indexed.case").read_bytes()
BILINGUAL = SAMPLE.with_name("pack-v3.case").read_bytes()
SAMPLES = {"version 1": WHOLE, "version 1 with an index": INDEXED, "version 3": BILINGUAL}
each_sample = pytest.mark.parametrize("whole", SAMPLES.values(), ids=SAMPLES)
STORY = [["p0", "Zoë", "Где варенье?", [440, 100]]]
NAMES = ("logic", "p0", "story", "empty")


@pytest.fixture(autouse=True)
def borrowed_once(monkeypatch):
    """These tests open thousands of packs, and each would load the checksum's module again."""
    monkeypatch.setattr(late, "borrow", cache(late.borrow))


def sample_writer(story=STORY, culprit=3):
    writer = PackWriter(label.TEATIME, "sample", "Zoë's Jam", 7)
    writer.add_logic({"culprit": culprit})
    writer.add_picture(b"\x08\x02\xf0\x0f")
    writer.add_json("story", story)
    writer.add("empty", b"")
    return writer


def bilingual_writer():
    writer, spanish = sample_writer(), sample_writer(story=[["p0", "Zoë", "¡Miel! " * 9, []]])
    spanish.language, spanish.title = "es", "La miel"
    writer.others = [spanish]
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
    "data", [*SAMPLES.values(), sample_writer().to_bytes()], ids=[*SAMPLES, "written today"]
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


@each_sample
def test_every_truncation_is_called_incomplete(whole):
    assert {refusal(whole[:size]) for size in range(len(whole))} == {label.INCOMPLETE}


def flipped(whole):
    for bit in range(8 * len(whole)):
        data = bytearray(whole)
        data[bit // 8] ^= 1 << bit % 8
        yield bytes(data)


def test_every_flipped_bit_is_refused():
    for data in [*flipped(WHOLE), *list(flipped(BILINGUAL))[::7]]:
        assert refusal(data) in (label.DAMAGED, label.INCOMPLETE, label.NEWER)


def contents(data, language):
    pack = Pack("jam.case", io.BytesIO(data), checked=False, language=language)
    about = pack.label
    had = {name: pack.read(name) for name in NAMES if pack.has(name)}
    return about.game, about.number, about.key, about.logic_key, about.title, about.languages, had


@pytest.mark.parametrize("language", ["en", "es"])
def test_without_the_whole_checksum_damage_is_still_never_read_as_sound(language):
    sound, refused = contents(BILINGUAL, language), 0
    index = open_bytes(BILINGUAL, language=language).label.index[0]
    wiped = [BILINGUAL[:index] + fill * 36 + BILINGUAL[index + 36 :] for fill in (b"\0", b"\xff")]
    for data in [*flipped(BILINGUAL), *wiped]:
        try:
            assert contents(data, language) == sound  # the damage is in a part that this language never reads
        except PackError:
            refused += 1
    assert refused > len(BILINGUAL)


@pytest.mark.parametrize("data", [BILINGUAL, bilingual_writer().to_bytes()], ids=["frozen", "written today"])
def test_a_pack_speaks_the_language_asked_for_or_else_its_own(data):
    spanish, french = (open_bytes(data, language=code) for code in ("es", "fr"))
    assert (spanish.language, spanish.label.title, spanish.label.languages) == ("es", "La miel", ["en", "es"])
    assert spanish.load("story")[0][2].startswith("¡Miel!")
    assert (french.language, french.label.title, french.load("story")) == ("en", "Zoë's Jam", STORY)
    assert data.count(b"\x08\x02\xf0\x0f") == data.count(b'{"culprit":3}') == 1


def test_a_pack_from_before_languages_is_english():
    assert open_bytes(WHOLE, language="es").label.languages == ["en"]


def test_a_version_1_pack_still_has_all_that_the_first_firmware_reads():
    data = sample_writer().to_bytes()
    unindexed = open_bytes(signed(data[:-1] + b"?"))
    assert (data[4], len(unindexed.label.index), unindexed.load("story")) == (1, 0, STORY)


def test_opening_and_reading_touch_only_a_little_of_a_large_pack():
    class Counted(io.BytesIO):
        taken = 0

        def read(self, *size):
            data = super().read(*size)
            self.taken += len(data)
            return data

        def readinto(self, buffer):
            self.taken += len(buffer)
            return super().readinto(buffer)

    writer = sample_writer()
    for number in range(500):
        writer.add(f"card{number}", random.Random(number).randbytes(100))
    file = Counted(writer.to_bytes())
    pack = Pack("big.case", file, checked=False)
    assert pack.load("story") == STORY
    assert file.taken < 500
    assert all(pack.read(name) == data for name, data in writer.entries.items())
    assert not any(pack.has(f"lard{number}") for number in range(500))
    assert set(entries(file.getvalue(), ["en"])) == set(writer.entries.values())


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


@pytest.mark.parametrize("whole", [WHOLE, BILINGUAL], ids=["version 1", "version 3"])
def test_garbage_with_a_good_checksum_is_read_or_refused(tmp_path, whole):
    """From a real file, which unlike BytesIO minds a negative or enormous length."""
    outcomes = set()
    for seed in range(700):
        luck = random.Random(seed)
        data = bytearray(whole)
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
