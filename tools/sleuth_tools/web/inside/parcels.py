"""Cases as they travel between friends: in a link, or as a pack's file. Nothing that arrives is trusted."""

import base64
import binascii
import io
import struct
import zlib
from itertools import pairwise

import segno

from sleuth.packs import label
from sleuth.packs.pack import RAW_DEFLATE
from sleuth.rules.endless import numbers
from sleuth_tools.errors import ToolError
from sleuth_tools.packs.limits import KB, PACK_BYTES
from sleuth_tools.packs.writer import open_bytes

LINK_LETTERS = 32_000  # browsers take far more, but messages do not
_CASE, _ENDLESS = "case1", "endless"  # what follows the # of a link, with the version of its format
_MOST_INFLATED = 8 * PACK_BYTES
_REFUSALS = {
    label.DAMAGED: "This case is damaged. Ask for it to be sent again.",
    label.INCOMPLETE: "Only part of this case has arrived. Ask for it again, as a file if need be.",
    label.NEWER: "This case was made by a newer Pocket Sleuth. Open it on the site that it was made on.",
}


def link_to_case(pack: bytes) -> str:
    """What follows the #, or "" if the pack is too long for a link."""
    fragment = f"{_CASE}={base64.urlsafe_b64encode(bytes(pack)).decode().rstrip('=')}"
    # Messages leave a last - or _ out of a link, as they do a full stop.
    return f"{fragment}.x" if len(fragment) <= LINK_LETTERS else ""


def link_to_number(number: int) -> str:
    return f"{_ENDLESS}={number}"


def qr_code(address: str) -> list[bytes]:
    """Rows of dots, 1 for dark, with the quiet margin."""
    return [bytes(row) for row in segno.make_qr(address).matrix_iter()]


def read_link(fragment: str) -> dict[str, object]:
    """An Endless `number`, or what `read_pack` gives."""
    kind, _, body = fragment.partition("=")
    if not body:
        raise ToolError(_REFUSALS[label.INCOMPLETE])
    if kind == _ENDLESS:
        return {"number": _number(body)}
    if kind != _CASE:
        raise ToolError(_REFUSALS[label.NEWER])
    if len(body) > 2 * PACK_BYTES:
        raise _too_big()
    letters = body.partition(".")[0]
    letters = letters[: len(letters) - (len(letters) % 4 == 1)]  # a cut may leave a letter that is no byte
    try:
        return read_pack(base64.b64decode(letters + "=" * (-len(letters) % 4), "-_", validate=True))
    except (binascii.Error, ValueError):
        raise ToolError(_REFUSALS[label.DAMAGED]) from None


def read_pack(data: bytes) -> dict[str, object]:
    """The `pack`, with its `title` and `key`, once all of it is known to be whole."""
    data = bytes(data)
    if len(data) > PACK_BYTES:
        raise _too_big()
    try:
        label.Label("", io.BytesIO(data))
        _refuse_swelling(data)
        about = open_bytes(data).label
    except label.PackError as error:
        raise ToolError(_REFUSALS.get(error.args[0], _REFUSALS[label.DAMAGED])) from None
    except (struct.error, zlib.error):
        raise ToolError(_REFUSALS[label.DAMAGED]) from None
    if about.game == label.CONSOLE:
        raise ToolError("This is a part of the console itself, and not a case.")
    return {"pack": data, "title": about.title, "key": about.key.hex()}


def _refuse_swelling(data: bytes) -> None:
    """The console's reader inflates without limit, so a small file could fill the browser's memory."""
    title_size, count, names_size = struct.unpack_from(label.HEADER, data)[8:]
    names = label.HEADER_SIZE + title_size
    offsets = struct.unpack_from(f"<{count + 1}I", data, names + names_size)
    body = names + names_size + 4 * len(offsets)
    if list(offsets) != sorted(offsets):
        raise label.PackError(label.DAMAGED)
    room = _MOST_INFLATED
    for start, end in [(names, names + names_size), *pairwise(body + offset for offset in offsets)]:
        room -= len(zlib.decompressobj(RAW_DEFLATE).decompress(data[start:end], room + 1))
        if room < 0:
            raise _too_big()


def _number(digits: str) -> int:
    whole = digits.isascii() and digits.isdecimal() and len(digits) == numbers.DIGITS
    generator = numbers.generator_of(int(digits)) if whole else 0
    if not generator:
        raise ToolError("This link has no whole case number in it. Ask for it to be sent again.")
    if generator > numbers.GENERATOR:
        raise ToolError(_REFUSALS[label.NEWER])
    return int(digits)


def _too_big() -> ToolError:
    return ToolError(f"This is too big to be a case: a console takes {PACK_BYTES // KB} KB at most.")
