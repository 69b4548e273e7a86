"""Puts the modules that are always loaded together into one file, which takes the last one's name.

Loading starts at each module that code.py imports, and at each that a string names, as in `sleuth.late`.
Every other module's own file only passes its public names on, for a maker's code. The firmware loads none,
so those that docs/api.md calls insides have no file.
"""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from keyword import iskeyword

from sleuth_tools.drive.linking.arguments import keywords_in, rename_arguments
from sleuth_tools.drive.linking.module import DEFINITIONS, Module, Symbol, dotted, statements_for_the_board
from sleuth_tools.drive.linking.twin import NOTE, SUFFIX, Twin
from sleuth_tools.drive.linking.uses import Uses
from sleuth_tools.errors import ToolError

_SHORT_NAMES = 125
_INSIDES = re.compile(
    r"sleuth\.(memory|shedding|care\..+|screens\..+\..+|widgets\.(?!view$|page$).+"
    r"|rules\.endless\.(deals|fields|picking|plot|sheets)"
    r"|rules\.expedition\.(failures|foresight|milestones|search|unpacking|ways))"
)
_RULES = "sleuth.rules."


def name_on_the_board(module: str) -> str:
    """The name of the file that ends with this module, if it is loaded late.

    An import collects garbage once for each folder on its way, which takes 15 ms. So these lie in none.
    """
    flat = _INSIDES.fullmatch(module) or module.startswith(_RULES)
    short = module.removeprefix("sleuth.").removeprefix("screens.")  # each file that loads it holds the name
    return "sleuth." + short.replace(".", "_") if flat else module


def link(sources: Mapping[str, bytes], program: bytes) -> dict[str, bytes]:
    """Sources by path, such as "sleuth/app.py", in and out. `program` is code.py."""
    modules = _read(sources)
    uses = {name: Uses(module) for name, module in modules.items()}
    _refuse_seldom_bases(modules, uses)
    lines = [
        line for it in ast.parse(program).body for line in (it.body if isinstance(it, ast.Try) else [it])
    ]
    starts = [name for name in _imported(ast.Module(lines, [])) if name in modules]
    named = sorted({name for found in uses.values() for name in found.strings if name in modules})
    own = {name: set(_reach(name, modules, uses)) for name in starts + named}
    reach = own | {name: set(modules) for name in named}
    for name in named * len(named):  # each round can only take away, and a chain is no longer than that
        reach[name] = own[name] | _loaded_before(name, uses, own, reach)
    groups: dict[object, list[Module]] = defaultdict(list)
    for name, module in modules.items():
        first = next((start for start in starts if name in reach[start]), None)
        groups[first or tuple(entry for entry in named if name in reach[entry]) or (name, "alone")].append(
            module
        )
    files: dict[str, _File] = {}
    for key, group in groups.items():
        last = group[-1].name
        is_late = isinstance(key, tuple) and key[-1] != "alone"
        file = _File(name_on_the_board(last) if is_late else last, group, uses)
        files |= dict.fromkeys([module.name for module in group], file)
    # A string that names a module must lead to the file that has its code.
    moved = {name: files[name].name for name in named if files[name].last.name == name}
    for node in ast.walk(ast.Module([line for module in modules.values() for line in module.body], [])):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = moved.get(node.value, node.value)
    keywords = keywords_in(line for module in modules.values() for line in module.body)
    for name, module in modules.items():
        rename_arguments(module.body, keywords, bool(_INSIDES.fullmatch(name)))
    linked = {}
    for name, module in modules.items():
        # The board would load a package's own file on the way to any module in it.
        wanted = not module.path.endswith("__init__.py") or any(type(it) in DEFINITIONS for it in module.body)
        file = files[name]
        if wanted and not _INSIDES.fullmatch(name):
            linked[module.path] = "\n".join(_passing_on(module, files)).encode()
        if file.last is module and (wanted or module.body):
            path = module.path if file.name == name else file.name.replace(".", "/") + ".py"
            linked[path] = file.source(files).encode()
            if twin := file.twin_source():
                linked[path.removesuffix(".py") + SUFFIX + ".py"] = twin.encode()
    return linked


class _File:
    """Each symbol keeps its name, unless that is taken or hidden: then it gains an underscore."""

    def __init__(self, name: str, modules: list[Module], uses: Mapping[str, Uses]) -> None:
        self.name = name
        self.last = modules[-1]
        self._modules = modules
        found = [use for module in modules for use in uses[module.name].found]
        built_ins = {name for module in modules for name in uses[module.name].built_ins}
        exported = {name: self.last.meanings[name] for name in self.last.exports}
        if clash := built_ins & exported.keys():
            raise ToolError(
                f"{self.last.path}: the build cannot link this: {min(clash)} hides a built-in name."
            )
        hidden: dict[Symbol, set[str]] = {it: set() for it in exported.values() if isinstance(it, Symbol)}
        for use in found:
            hidden.setdefault(use.symbol, set()).update(use.hidden)
        self.names: dict[Symbol, str] = {}
        for symbol, locals_ in hidden.items():
            name = symbol.name or symbol.home
            while (
                name in locals_ | built_ins
                or name in self.names.values()
                or exported.get(name, symbol) != symbol
            ):
                name += "_"
            self.names[symbol] = name
        for use in found:
            setattr(use.node, use.field, self.names[use.symbol])
        self._globals = built_ins | {*self.names.values()}
        marked = [node for module in modules for node in uses[module.name].seldom]
        self._twin = Twin(self.name, [line for module in modules for line in module.body], marked)
        self._aliases = [
            f"{name} = {self.names[it]}"
            for name, it in exported.items()
            if it in self.names and self.names[it] != name
        ]

    def source(self, files: Mapping[str, "_File"]) -> str:
        imports = [
            _import(it, name, files) for it, name in self.names.items() if files.get(it.home) is not self
        ]
        body = [statement for module in self._modules for statement in module.body]
        lines = [_commonest_first(body, self._globals), *_merged(imports), *map(ast.unparse, body)]
        ending = [self._twin.ending(self.names[NOTE])] if self._twin.functions else []
        return "\n".join([*lines, *self._aliases, *ending, ""])

    def twin_source(self) -> str:
        return self._twin.source(self.names.values()) if self._twin.functions else ""


def _refuse_seldom_bases(modules: Mapping[str, Module], uses: Mapping[str, Uses]) -> None:
    """A stand-in can be called, and no more."""
    seldom = {Symbol(name, getattr(node, "name", "")) for name in uses for node in uses[name].seldom}
    for name, found in uses.items():
        for base in found.bases:
            if base.symbol in seldom:
                raise modules[name].refusal(
                    base.node, f"{base.symbol.name} is @seldom, so it cannot be a base"
                )


def _commonest_first(body: list[ast.stmt], globals_: set[str]) -> str:
    """A line that never runs. A file's first names take one byte at each use, and the others two."""
    counts: Counter[str] = Counter()
    for node in ast.walk(ast.Module(body, [])):
        match node:
            case ast.Attribute(attr=name) | ast.arg(arg=name) | ast.Constant(value=str(name)):
                counts[name] += name.isidentifier() and name.isascii() and not iskeyword(name)
            case ast.Name(id=name) if name in globals_:
                counts[name] += 1
    names = [name for name, count in counts.most_common(_SHORT_NAMES) if count > 1]
    return f"if not __name__: __name__.{'.'.join(names)}" if len(counts) > _SHORT_NAMES else ""


def _passing_on(module: Module, files: Mapping[str, _File]) -> Iterator[str]:
    for name in module.exports:
        if isinstance(meaning := module.meanings[name], Symbol):
            yield "".join(_import(meaning, name, files))


def _import(symbol: Symbol, name: str, files: Mapping[str, _File]) -> tuple[str, str]:
    file = files.get(symbol.home)
    home, there = (file.name, file.names[symbol]) if file else symbol
    return (f"from {home} import ", f"{there} as {name}") if there else ("import ", f"{home} as {name}")


def _merged(imports: list[tuple[str, str]]) -> list[str]:
    heads = dict.fromkeys(head for head, _ in imports)
    return [head + ", ".join(name for its, name in imports if its == head) for head in heads]


def _read(sources: Mapping[str, bytes]) -> dict[str, Module]:
    """Each after those that it imports."""
    paths = {dotted(path): path for path in sorted(sources)}
    trees = {name: ast.parse(sources[path], path) for name, path in paths.items()}
    needs = {name: [it for it in _imported(tree) if it in trees] for name, tree in trees.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        raise ToolError(f"the build cannot link a circle of imports: {', '.join(error.args[1])}.") from None
    modules: dict[str, Module] = {}
    for name in order:
        modules[name] = Module(paths[name], trees[name], modules, trees)
    return modules


def _imported(tree: ast.Module) -> Iterator[str]:
    """Dotted names, of which some are modules."""
    for node in statements_for_the_board(tree):
        if isinstance(node, ast.ImportFrom):
            yield from [node.module or "", *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def _reach(start: str, modules: Mapping[str, Module], uses: Mapping[str, Uses]) -> list[str]:
    """The modules whose code it needs. One that gives it only numbers is not among them."""
    reached = [start]
    for name in reached:
        exported = [modules[name].meanings[export] for export in modules[name].exports]
        for symbol in [use.symbol for use in uses[name].found] + exported:
            if isinstance(symbol, Symbol) and symbol.home in modules and symbol.home not in reached:
                reached.append(symbol.home)
    return reached


def _loaded_before(
    entry: str, uses: Mapping[str, Uses], own: Mapping[str, set[str]], reach: Mapping[str, set[str]]
) -> set[str]:
    """What every way to this entry has loaded. Counting it in keeps a game whole beside its rare screens."""
    askers = {name for name, found in uses.items() if entry in found.strings}
    ways = [reach[name] for name, reached in own.items() if name != entry and reached & askers]
    return set.intersection(*ways) if ways else set()
