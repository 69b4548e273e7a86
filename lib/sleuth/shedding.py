"""Lets go of single functions that a game in play seldom calls, and borrows them back if it does.

Most are wanted at every start, when a module of their own would cost an import. So they load with their
file, and the build makes a twin of that file with only them.
"""

from sleuth import late

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    Function = TypeVar("Function", bound=Callable[..., object])

_FILES = 16
_files: "list[list[Any]]" = []  # each has its twin's name, its places, and whether they hold stand-ins now


def seldom(function: "Function") -> "Function":
    """Marks a function, a method or a class that is only called. Under five lines, it is not worth it."""
    return function


def note_seldom(twin: str, places: "tuple[Any, ...]") -> None:
    """The build ends a file with this call. `places` has an owner and a name for each function in turn."""
    _files.append([twin, places, False])


def shed() -> None:
    for number, file in enumerate(_files):
        if not file[2]:
            file[2], places = True, file[1]
            for at in range(0, len(places), 2):
                setattr(places[at], places[at + 1], _stand_in(at * _FILES + number))


def _stand_in(key: int) -> "Callable[..., object]":
    """It holds one number, since each thing that a closure holds takes 16 bytes."""
    return lambda *given, **named: _fetch(key)(*given, **named)


def _fetch(key: int) -> "Any":  # noqa: ANN401 - a function
    file, at = _files[key % _FILES], key // _FILES
    places = file[1]
    if file[2]:  # all come back together, since they call each other
        for place, function in enumerate(late.borrow(file[0]).FUNCTIONS):
            setattr(places[2 * place], places[2 * place + 1], function)
        file[2] = False
    return getattr(places[at], places[at + 1])
