"""Spares the board's table the names of arguments that no caller can know.

The board keeps each argument's name, in case a call gives it by keyword. Its other locals have no names.
"""

import ast
from collections.abc import Container, Iterable

# Every CircuitPython has these names built in, so they take no RAM.
_FREE = ("key", "value", "start", "end", "index", "count", "items", "step", "stop", "sep", "read", "write")
_BY_OTHER_MEANS = (ast.ClassDef, ast.alias, ast.Nonlocal, ast.Match)  # these spell a name outside a Name node


def keywords_in(trees: Iterable[ast.AST]) -> set[str]:
    """What any call may give by keyword. A string may become one through `**`."""
    found: set[str] = set()
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.keyword) and node.arg:
            found.add(node.arg)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            found.add(node.value)
    return found


def rename_arguments(body: list[ast.stmt], keywords: Container[str], all_private: bool) -> None:
    """Those of lambdas and private functions, or of every function in a module that is `all_private`."""
    for node in ast.walk(ast.Module(body, [])):
        if isinstance(node, ast.Lambda):
            _rename(node, [node.body], keywords)
        elif isinstance(node, ast.FunctionDef) and (all_private or _is_private(node.name)):
            _rename(node, node.body, keywords)


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.endswith("__")


def _rename(
    function: ast.FunctionDef | ast.Lambda, body: Iterable[ast.AST], keywords: Container[str]
) -> None:
    given = function.args
    arguments = [*given.posonlyargs, *given.args]
    nodes = [*arguments, *(node for part in body for node in ast.walk(part))]
    if any(isinstance(node, _BY_OTHER_MEANS) for node in nodes):
        return
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ExceptHandler)}
    spelt = [(node, "arg") for node in nodes if isinstance(node, ast.arg)]
    named: list[tuple[ast.AST, str]] = [
        *spelt,
        *((node, "id") for node in nodes if isinstance(node, ast.Name)),
    ]
    own = {node.arg for node in ast.walk(given) if isinstance(node, ast.arg)}
    taken = {getattr(node, field) for node, field in named} | defined | own
    free = [name for name in _FREE if name not in taken]
    for old in [argument.arg for argument in arguments]:
        if free and old not in ("self", *_FREE) and old not in keywords and old not in defined:
            new = free.pop(0)
            for node, field in named:
                if getattr(node, field) == old:
                    setattr(node, field, new)
