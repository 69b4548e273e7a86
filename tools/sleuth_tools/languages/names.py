"""What languages are called."""

import re

from babel import Locale, localedata

from sleuth_tools.source.names import fold

_PRIVATE = re.compile("q[a-t][a-z]")  # ISO 639 leaves these to made-up and unlisted languages


def is_language(code: str) -> bool:
    base = code.partition("_")[0]
    return bool(_PRIVATE.fullmatch(base)) or localedata.exists(base) or base in Locale("en").languages


def own_name(code: str) -> str:
    """As its speakers write it: "Español". One that Babel has no data for goes by its code."""
    base, _, region = code.partition("_")
    name = Locale(base).language_name if localedata.exists(base) else None
    return f"{name[0].upper()}{name[1:]} {region}".strip() if name else code


def english_name(code: str) -> str:
    return str(Locale("en").languages.get(code.partition("_")[0], code))


def code_called(name: str) -> str:
    """The code of "Spanish", or ""."""
    return next((code for code, own in Locale("en").languages.items() if fold(own) == fold(name)), "")
