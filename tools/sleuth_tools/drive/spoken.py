"""Which languages a drive's console speaks."""

from importlib import import_module

from sleuth_tools.errors import ToolError
from sleuth_tools.languages.codes import code_of, nearest_code
from sleuth_tools.packs.writer import open_bytes
from sleuth_tools.source.names import match


def spoken_by(console_pack: bytes) -> dict[str, str]:
    """Each one's own name, by its code."""
    return {row[0]: row[1] for row in open_bytes(console_pack).load("languages")}


def chosen_language(typed: str | None, console_pack: bytes) -> str:
    """The code for "es", "es-MX", "Español" or "Spanish", and "" for none. Any other is a ToolError."""
    if typed is None or typed == "":
        return ""
    spoken = spoken_by(console_pack)
    named = {name: code for code, name in spoken.items()}
    code = nearest_code(code_of(typed), spoken) or named.get(match(typed, named) or "")
    code = code or import_module("sleuth_tools.languages.names").code_called(typed)
    if code not in spoken:
        choices = ", ".join(f"{code} ({name})" for code, name in spoken.items())
        raise ToolError(
            f'the console does not speak "{typed}". Choose from: {choices}. '
            "`sleuth translate` starts a language, and --cases adds its folder."
        )
    return str(code)
