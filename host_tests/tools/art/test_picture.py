"""Picture files, as people save them."""

import pytest

from sleuth_tools.art.picture import MAX_TEXT_BYTES, PictureError, read_art

DRAWING = "voice: C6 E6:2\n#........#\n.##.......\n"


def read(tmp_path, data):
    path = tmp_path / "kite.txt"
    path.write_bytes(data)
    return read_art(path)


def test_a_drawing_is_encoded_with_its_size_and_padded_rows(tmp_path):
    picture = read(tmp_path, DRAWING.encode())
    assert picture.encode() == bytes([10, 2, 0b10000000, 0b01000000, 0b01100000, 0])
    assert picture.headers == {"voice": "C6 E6:2"}
    assert picture.to_text() == DRAWING


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_an_untidy_file_gives_the_same_picture(tmp_path, encoding):
    untidy = "\r\n Voice : C6 E6:2 \r\n\r\n#……..# \r\n  .##.......\t\r\n\r\n"
    picture = read(tmp_path, untidy.encode(encoding))
    assert picture.to_text() == DRAWING


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("###\n##\n", "line 2: this row has 2 dots, but the first has 3"),
        ("voice: C5\n#x#\n", "line 2: 'x' cannot be drawn"),
        ("voice: C5\n", "has no picture in it"),
        ("", "has no picture in it"),
        ("#" * 256, "at most 255"),
        ("#\n" * 256, "at most 255"),
        ("#" * (MAX_TEXT_BYTES + 1), "too big"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_file_is_explained(tmp_path, text, message):
    with pytest.raises(PictureError, match=f"kite.txt.*{message}"):
        read(tmp_path, text.encode())


def test_a_file_that_is_no_text_is_refused(tmp_path):
    with pytest.raises(PictureError, match=r"kite\.txt is not plain text"):
        read(tmp_path, b"\x81\x8d##")
