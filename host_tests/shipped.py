"""Runs the firmware as the build links it, with modules that last only as long as one program."""

import builtins
import sys
from functools import cache
from types import ModuleType, SimpleNamespace

from sleuth_tools import paths
from sleuth_tools.drive.contents import firmware_sources
from sleuth_tools.drive.linking.linker import link
from sleuth_tools.sim.hands import Hands


@cache
def shipped_files():
    sources = {name: data for name, data in firmware_sources().items() if name.endswith(".py")}
    return link(sources, paths.CODE_PY.read_bytes())


@cache
def _compiled(path, source):
    return compile(source, path, "exec", optimize=1)


class Linked:
    """One program's modules."""

    def __init__(self, files):
        self.modules = {}
        self.built_ins = vars(builtins) | {"__import__": self._import}
        self._files = files
        self._sys = SimpleNamespace(**vars(sys) | {"modules": self.modules})

    def load(self, name):
        if name not in self.modules:
            package, _, leaf = name.rpartition(".")
            parent = self.load(package) if package else SimpleNamespace()
            stem = name.replace(".", "/")
            if not any(path.startswith((stem + ".py", stem + "/")) for path in self._files):
                raise ImportError(name)
            module = self.modules[name] = ModuleType(name)
            module.__builtins__ = self.built_ins
            for path in {stem + ".py", stem + "/__init__.py"} & self._files.keys():
                exec(_compiled(path, self._files[path]), vars(module))
            setattr(parent, leaf, module)
        return self.modules[name]

    def _import(self, name, *rest):
        if name == "sys":
            return self._sys
        return self.load(name) if name.partition(".")[0] == "sleuth" else builtins.__import__(name, *rest)


class ShippedHands(Hands):
    def built_ins(self):
        self.program = Linked(shipped_files())
        return self.program.built_ins
