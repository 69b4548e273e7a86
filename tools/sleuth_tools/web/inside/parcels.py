"""Cases as they travel between friends: in a link, or as a pack's file. Nothing that arrives is trusted."""

import base64
import binascii
import io

from sleuth.packs import label
from sleuth.rules.endless import numbers
from sleuth_tools.packs.entries import Swollen, entries
from sleuth_tools.packs.limits import KB, PACK_BYTES
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.web.inside.refusal import Refused

LINK_LETTERS = 32_000  # browsers take far more, but messages do not
_CASE, _ENDLESS = "case1", "endless"  # what follows the # of a link, with the version of its format
_DAMAGED, _INCOMPLETE, _NEWER = "refusal.damaged", "refusal.incomplete", "refusal.newer"
_REFUSALS = {label.INCOMPLETE: _INCOMPLETE, label.NEWER: _NEWER}


def link_to_case(pack: bytes) -> str:
    """What follows the #, or "" if the pack is too long for a link."""
    fragment = f"{_CASE}={base64.urlsafe_b64encode(bytes(pack)).decode().rstrip('=')}"
    # Messages leave a last - or _ out of a link, as they do a full stop.
    return f"{fragment}.x" if len(fragment) <= LINK_LETTERS else ""


def link_to_number(number: int) -> str:
    return f"{_ENDLESS}={number}"


def read_link(fragment: str) -> dict[str, object]:
    """An Endless `number`, or what `read_pack` gives."""
    kind, _, body = fragment.partition("=")
    if not body:
        raise Refused(_INCOMPLETE)
    if kind == _ENDLESS:
        return {"number": _number(body)}
    if kind != _CASE:
        raise Refused(_NEWER)
    if len(body) > 2 * PACK_BYTES:
        raise _too_big()
    letters = body.partition(".")[0]
    letters = letters[: len(letters) - (len(letters) % 4 == 1)]  # a cut may leave a letter that is no byte
    try:
        return read_pack(base64.b64decode(letters + "=" * (-len(letters) % 4), "-_", validate=True))
    except (binascii.Error, ValueError):
        raise Refused(_DAMAGED) from None


def read_pack(data: bytes) -> dict[str, object]:
    """The `pack`, with its `title` and `key`, once all of it is known to be whole."""
    data = bytes(data)
    if len(data) > PACK_BYTES:
        raise _too_big()
    try:
        for _ in entries(data, label.Label("", io.BytesIO(data)).languages):
            pass
        about = open_bytes(data).label
    except Swollen:
        raise _too_big() from None
    except label.PackError as error:
        raise Refused(_REFUSALS.get(error.args[0], _DAMAGED)) from None
    if about.game == label.CONSOLE:
        raise Refused("refusal.no_case")
    return {"pack": data, "title": about.title, "key": about.key.hex()}


def _number(digits: str) -> int:
    whole = digits.isascii() and digits.isdecimal() and len(digits) == numbers.DIGITS
    generator = numbers.generator_of(int(digits)) if whole else 0
    if not generator:
        raise Refused("refusal.no_number")
    if generator > numbers.GENERATOR:
        raise Refused(_NEWER)
    return int(digits)


def _too_big() -> Refused:
    return Refused("refusal.too_big", size=PACK_BYTES // KB)
