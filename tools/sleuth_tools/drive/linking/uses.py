"""Finds each use of a top-level name in a module, and refuses code in which that is not certain."""

import ast
from typing import NamedTuple

from sleuth_tools.drive.linking.module import Meaning, Module, Symbol, bound_by
from sleuth_tools.drive.linking.twin import NOTE, SELDOM

_REFLECTIVE = {"globals", "vars", "dir", "eval", "exec", "__name__", "__file__"}
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Use(NamedTuple):
    node: ast.AST
    field: str  # of the node, which holds the name
    symbol: Symbol
    hidden: frozenset[str]  # the local names there, any of which would hide it


class Uses(ast.NodeTransformer):
    """Rewrites the module's body: a named number becomes its value, `view.text` one name, and types go."""

    def __init__(self, module: Module) -> None:
        self.found: list[Use] = []
        self.built_ins: set[str] = set()
        self.strings: set[str] = set()
        self.bases: list[Use] = []
        self.seldom: list[ast.AST] = []
        self._module = module
        self._locals: frozenset[str] = frozenset()
        self._attributes: frozenset[str] = frozenset()  # of the class whose own body this is
        module.body = [self.visit(statement) for statement in module.body]

    def visit_Name(self, node: ast.Name) -> ast.expr:
        meaning = self._meaning(node.id)
        if meaning is not None:
            return self._resolved(node, meaning)
        if node.id in self._attributes and node.id in self._module.meanings and type(node.ctx) is ast.Load:
            raise self._module.refusal(node, f"{node.id} is both the class's and the module's")
        if node.id not in self._locals | self._attributes:
            if node.id in _REFLECTIVE:
                raise self._module.refusal(node, f"{node.id} would differ once modules are joined")
            self.built_ins.add(node.id)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._meaning(node.value.id) if isinstance(node.value, ast.Name) else None
        if not isinstance(owner, Module):
            return self.generic_visit(node)
        if node.attr not in owner.meanings or not isinstance(node.ctx, ast.Load):
            raise self._module.refusal(node, f"{owner.name} has no {node.attr} to read")
        return self._resolved(
            ast.copy_location(ast.Name(node.attr, node.ctx), node), owner.meanings[node.attr]
        )

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self._binding(node, "name", node.name)
        self._mark(node)
        node.returns = None
        return self._function(node, node.body)

    visit_AsyncFunctionDef = visit_FunctionDef  # type: ignore[assignment]

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        return self._function(node, [node.body])

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        self._binding(node, "name", node.name)
        self._mark(node)
        self._visit_fields(node, "decorator_list", "bases", "keywords")
        self.bases += [use for use in self.found if use.node in node.bases]
        outer, self._attributes = self._attributes, frozenset(n for it in node.body for n in bound_by(it))
        self._visit_fields(node, "body")
        self._attributes = outer
        return node

    def visit_ListComp(self, node: _Comprehension) -> ast.AST:
        first = node.generators[0]
        outer_part, first.iter = self.visit(first.iter), ast.Constant(None)
        names = {name for generator in node.generators for name in bound_by(generator.target)}
        self._in_scope(names, node, *node._fields)
        first.iter = outer_part
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        plain = self.visit(ast.Assign([node.target], node.value)) if node.value else ast.Pass()
        return ast.copy_location(plain, node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As mpy-cross would have it, but newer Pythons write f-strings that mpy-cross cannot read."""
        template, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                spec = ast.unparse(part.format_spec)[2:-1] if part.format_spec else ""
                if "{" in spec:
                    raise self._module.refusal(node, "an f-string's format is not fixed")
                template += (
                    "{"
                    + (f"!{part.conversion:c}" if part.conversion > 0 else "")
                    + (spec and f":{spec}")
                    + "}"
                )
                values.append(self.visit(part.value))
            else:
                template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(template), "format", ast.Load()), values, [])

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> ast.AST:
        for alias in node.names:
            whole = getattr(node, "module", alias.name) or "."
            if whole.partition(".")[0] in ("", self._module.name.partition(".")[0]) or "." in alias.name:
                raise self._module.refusal(node, "import at the top of the file, or through sleuth.late")
            self._binding(alias, "asname", alias.asname or alias.name)
        return node

    visit_ImportFrom = visit_Import

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self._binding(node, "name", node.name or "")
        return self.generic_visit(node)

    def visit_Global(self, node: ast.Global) -> ast.AST:
        raise self._module.refusal(node, "keep what changes in an object, not in a global")

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if isinstance(node.value, str):
            self.strings.add(node.value)
        return node

    def _mark(self, node: ast.FunctionDef | ast.ClassDef) -> None:
        if not any(isinstance(it, ast.Name) and self._meaning(it.id) == SELDOM for it in node.decorator_list):
            return
        names = {it.id for it in ast.walk(node) if isinstance(it, ast.Name)}
        needs_its_class = isinstance(node, ast.FunctionDef) and names & {"super", "__class__"}
        if len(node.decorator_list) > 1 or self._locals or needs_its_class:
            raise self._module.refusal(node, "@seldom goes alone, not within a function, nor with super()")
        self.found.append(Use(node.decorator_list.pop(), "id", NOTE, frozenset()))
        self.seldom.append(node)

    def _meaning(self, name: str) -> Meaning | None:
        return None if name in self._locals or name in self._attributes else self._module.meanings.get(name)

    def _resolved(self, node: ast.Name, meaning: Meaning) -> ast.expr:
        if isinstance(meaning, Module):
            raise self._module.refusal(node, f"the module {node.id} is used as a value")
        if isinstance(meaning, str):
            self.strings.add(meaning)
            return ast.Constant(meaning)
        if isinstance(meaning, int):
            return ast.Constant(meaning) if meaning >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-meaning))
        self.found.append(Use(node, "id", meaning, self._locals | self._attributes))
        return node

    def _binding(self, node: ast.AST, field: str, name: str) -> None:
        if isinstance(meaning := self._meaning(name), Symbol):
            self.found.append(Use(node, field, meaning, frozenset()))

    def _function(self, node: ast.FunctionDef | ast.Lambda, body: list[ast.stmt] | list[ast.expr]) -> ast.AST:
        given = node.args
        arguments = [*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg]
        for argument in filter(None, arguments):
            argument.annotation = None
        self._visit_fields(node, "decorator_list", "args")
        names = {name for statement in body for name in bound_by(statement)}
        self._in_scope(names | {argument.arg for argument in arguments if argument}, node, "body")
        return node

    def _in_scope(self, names: set[str], node: ast.AST, *fields: str) -> None:
        outer = self._locals, self._attributes
        self._locals, self._attributes = self._locals | names, frozenset()
        self._visit_fields(node, *fields)
        self._locals, self._attributes = outer

    def _visit_fields(self, node: ast.AST, *fields: str) -> None:
        for field in fields:
            value = getattr(node, field, [])
            setattr(node, field, [*map(self.visit, value)] if isinstance(value, list) else self.visit(value))
