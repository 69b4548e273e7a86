"""Reads one module of the firmware: what each top-level name stands for, and the code that is left."""

import ast
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from sleuth_tools.errors import ToolError

_GUARD = "TYPE_CHECKING"
_NOT_ON_THE_BOARD = (_GUARD, "sys.implementation.name == 'cpython'")
_ARITHMETIC = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.expr_context)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Symbol(NamedTuple):
    """A top-level name, in the module that defines it. With no name, a whole module that is not ours."""

    home: str
    name: str


class Module:
    """`known` has the firmware's modules that it imports. Capitals promise that a value never changes."""

    def __init__(
        self, path: str, tree: ast.Module, known: Mapping[str, "Module"], ours: Container[str]
    ) -> None:
        self.path = path
        self.name = dotted(path)
        self.meanings: dict[str, Meaning] = {}
        self.exports: list[str] = []  # its own public names, and those it imports as `x as x`
        self.body: list[ast.stmt] = []
        for statement in statements_for_the_board(tree):
            if isinstance(statement, ast.Import | ast.ImportFrom):
                self._import(statement, known)
            elif numbers := self._numbers(statement) or _module_names(statement, ours):
                for name, number in numbers.items():
                    self._define(statement, name, number)
            else:
                self.body.append(statement)
                imported = [it.asname or it.name for it in ast.walk(statement) if isinstance(it, ast.alias)]
                for name in sorted(set(bound_by(statement))):
                    own = isinstance(statement, DEFINITIONS) or name not in imported
                    self._define(statement, name, Symbol(self.name, name), own)

    def refusal(self, node: ast.AST, reason: str) -> ToolError:
        return ToolError(f"{self.path}:{getattr(node, 'lineno', 1)}: the build cannot link this: {reason}.")

    def _define(self, node: ast.AST, name: str, meaning: "Meaning", own: bool = True) -> None:
        if self.meanings.setdefault(name, meaning) != meaning:
            raise self.refusal(node, f"{name} is given a second meaning")
        if own and not name.startswith("_") and name not in self.exports:
            self.exports.append(name)

    def _import(self, node: ast.Import | ast.ImportFrom, known: Mapping[str, "Module"]) -> None:
        for alias in node.names:
            meaning: Meaning | None
            if isinstance(node, ast.Import):
                plain = "." not in alias.name and alias.name not in known
                meaning = Symbol(alias.name, "") if plain else None
            elif node.level or not node.module or alias.name == "*":
                meaning = None
            elif node.module in known:
                meaning = known.get(
                    f"{node.module}.{alias.name}", known[node.module].meanings.get(alias.name)
                )
            else:
                meaning = Symbol(node.module, alias.name)
            if meaning is None:
                raise self.refusal(
                    node, f"write `from MODULE import NAME`, with a NAME that it has: {alias.name}"
                )
            self._define(node, alias.asname or alias.name, meaning, own=alias.asname == alias.name)

    def _numbers(self, statement: ast.stmt) -> dict[str, int]:
        """For `WIDTH = 8 * CELL`, `LOW, HIGH = 1, 2` or `UP, DOWN = range(2)`."""
        if not isinstance(statement, ast.Assign) or len(statement.targets) > 1:
            return {}
        target = statement.targets[0]
        several = isinstance(target, ast.Tuple)
        names = [ast.unparse(name) for name in (target.elts if isinstance(target, ast.Tuple) else [target])]
        known = {name: number for name, number in self.meanings.items() if isinstance(number, int)}
        allowed = (*_ARITHMETIC, ast.Tuple, ast.Call) if several else _ARITHMETIC
        for node in ast.walk(statement.value):
            if not isinstance(node, allowed) or (
                isinstance(node, ast.Name) and node.id not in [*known, "range"]
            ):
                return {}
        value = eval(ast.unparse(statement.value), known)
        values = list(value) if several else [value]
        plain = all(type(each) is int for each in values) and all(
            n.isupper() and n.isidentifier() for n in names
        )
        return dict(zip(names, values, strict=True)) if plain else {}


Meaning = Symbol | Module | int | str


def _module_names(statement: ast.stmt, ours: Container[str]) -> Mapping[str, int | str]:
    """A row of `sleuth.late`. Folded, it takes RAM only in the game that uses it."""
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Constant(value=str(module))):
            return {name: module} if name.isupper() and module in ours else {}
    return {}


def statements_for_the_board(tree: ast.Module) -> Iterator[ast.stmt]:
    for statement in tree.body:
        match statement:
            case ast.If(test=test) if ast.unparse(test) in _NOT_ON_THE_BOARD:
                yield from statement.orelse
            case ast.Assign(targets=[ast.Name(id=name)]) if name == _GUARD:
                pass
            case ast.Expr(value=ast.Constant()):
                pass
            case _:
                yield statement


def bound_by(node: ast.AST) -> Iterator[str]:
    """The names that this code gives a value in its own scope."""
    if isinstance(node, DEFINITIONS):
        yield node.name
    elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif not isinstance(node, ast.Lambda):
        if isinstance(node, ast.ExceptHandler) and node.name:
            yield node.name
        for child in ast.iter_child_nodes(node):
            if not (isinstance(node, ast.comprehension) and child is node.target):
                yield from bound_by(child)


def dotted(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
