"""Keeps the old import path of every module that has moved. Both packages load it; the device has none."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import CodeType, ModuleType

# Old name: new name. A package's row serves all the modules in it.
MOVED = {
    "sleuth_tools.console_pack": "sleuth_tools.drive.console_languages",
    "sleuth_tools.expedition.proof.acting": "sleuth_tools.expedition.proof.modelling.acting",
    "sleuth_tools.expedition.proof.agenda": "sleuth_tools.expedition.proof.planning.agenda",
    "sleuth_tools.expedition.proof.board": "sleuth_tools.expedition.proof.modelling.board",
    "sleuth_tools.expedition.proof.budget": "sleuth_tools.expedition.proof.modelling.budget",
    "sleuth_tools.expedition.proof.cautious": "sleuth_tools.expedition.proof.planning.cautious",
    "sleuth_tools.expedition.proof.errands": "sleuth_tools.expedition.proof.planning.errands",
    "sleuth_tools.expedition.proof.facts": "sleuth_tools.expedition.proof.modelling.facts",
    "sleuth_tools.expedition.proof.footprint": "sleuth_tools.expedition.proof.modelling.footprint",
    "sleuth_tools.expedition.proof.model": "sleuth_tools.expedition.proof.modelling.model",
    "sleuth_tools.expedition.proof.moves": "sleuth_tools.expedition.proof.modelling.moves",
    "sleuth_tools.expedition.proof.open_map": "sleuth_tools.expedition.proof.searching.open_map",
    "sleuth_tools.expedition.proof.outline": "sleuth_tools.expedition.proof.modelling.outline",
    "sleuth_tools.expedition.proof.planner": "sleuth_tools.expedition.proof.planning.planner",
    "sleuth_tools.expedition.proof.scene": "sleuth_tools.expedition.proof.modelling.scene",
    "sleuth_tools.expedition.proof.search": "sleuth_tools.expedition.proof.searching.search",
    "sleuth_tools.expedition.proof.staging": "sleuth_tools.expedition.proof.searching.staging",
    "sleuth_tools.expedition.proof.telling": "sleuth_tools.expedition.proof.searching.telling",
    "sleuth_tools.font": "sleuth_tools.art.font",
    "sleuth_tools.pack_limits": "sleuth_tools.packs.limits",
    "sleuth_tools.pack_writer": "sleuth_tools.packs.writer",
    "sleuth_tools.sim.film": "sleuth_tools.commands.film",
    "sleuth_tools.sim.live_drive": "sleuth_tools.drive.live_drive",
    "sleuth_tools.story": "sleuth_tools.packs.story",
    "sleuth_tools.tunes": "sleuth_tools.art.tunes",
}


class _OldNames(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        old = max((old for old in MOVED if f"{name}.".startswith(f"{old}.")), key=len, default=None)
        new = find_spec(MOVED[old] + name.removeprefix(old)) if old else None
        return new and ModuleSpec(name, _Alias(new), origin=new.origin)


class _Alias(Loader):
    """Both names give the one module, so that its classes and its state are not doubled."""

    def __init__(self, new: ModuleSpec) -> None:
        self._new = new

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self._new.name)

    def get_code(self, name: str) -> CodeType:
        """For `python -m`."""
        return self._new.loader.get_code(self._new.name)  # type: ignore[union-attr, no-any-return]


sys.meta_path.insert(0, _OldNames())
