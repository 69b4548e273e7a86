"""Copies a file's `@seldom` functions into a twin, from which `sleuth.shedding` borrows them back."""

import ast
from collections.abc import Container

from sleuth_tools.drive.linking.module import Symbol

SELDOM = Symbol("sleuth.shedding", "seldom")
NOTE = Symbol("sleuth.shedding", "note_seldom")
SUFFIX = "_seldom"


class Twin:
    """`body` is a linked file, in which the `marked` nodes are functions, classes or methods."""

    def __init__(self, module: str, body: list[ast.stmt], marked: Container[ast.AST]) -> None:
        self._module = module
        self.functions: list[tuple[str, ast.FunctionDef | ast.ClassDef]] = []  # each with its class, or ""
        for statement in body:
            methods = statement.body if isinstance(statement, ast.ClassDef) else []
            for node in [statement] if statement in marked else methods:
                if isinstance(node, ast.FunctionDef | ast.ClassDef) and node in marked:
                    self.functions.append(("" if node is statement else getattr(statement, "name", ""), node))

    def ending(self, note: str) -> str:
        """The file's own last line, given its name for `note_seldom`."""
        itself = f"__import__({self._module!r}, None, None, ('_',))"
        places = "".join(f"{owner or itself}, {node.name!r}, " for owner, node in self.functions)
        return f"{note}({self._module + SUFFIX!r}, ({places}))"

    def source(self, globals_: Container[str]) -> str:
        """`globals_` are the names that the file defines or imports."""
        loose = [node.name for owner, node in self.functions if not owner]
        nodes = [inner for _, node in self.functions for inner in ast.walk(node)]
        used = {node.id for node in nodes if isinstance(node, ast.Name) and node.id in globals_}
        wanted = sorted(used.difference(loose))
        lines = [f"from {self._module} import {', '.join(wanted)}"] if wanted else []
        lines.append("FUNCTIONS = []")
        for owner, node in self.functions:
            # A class keeps a method's name from hiding a global's.
            holder = ast.ClassDef("_Holder", [], [], [node], []) if owner else node
            lines += [ast.unparse(holder), f"FUNCTIONS.append({'_Holder.' * bool(owner)}{node.name})"]
        return "\n".join([*lines, ""])
