"""Language codes, such as "es" and "pt_BR"."""

import re
from collections.abc import Collection

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)
ADVICE = 'Write its code, such as "es" for Spanish or "pt_BR" for the Portuguese of Brazil.'


def code_of(typed: str) -> str:
    """The code in gettext's spelling, from "ES" or "pt-br" too. "" if it is not shaped like one."""
    found = _CODE.fullmatch(typed.strip())
    parts = (found[1].lower(), (found[2] or "").title(), (found[3] or "").upper()) if found else ()
    return "_".join(filter(None, parts))


def nearest_code(code: str, spoken: Collection[str]) -> str:
    """The code itself, unless only the language without its region is spoken."""
    base = code.partition("_")[0]
    return base if code not in spoken and base in spoken else code
