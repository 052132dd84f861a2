"""Notice an import of a standard module that the pruned library left out."""

import importlib
import sys
from pathlib import Path

from darsgah.inpage import lean_start


class LibraryNeeded(BaseException):
    """Not an ImportError: no optional import may take the module for absent and carry on."""


class LeftOutFinder:
    def __init__(self) -> None:
        self.left_out: set[str] = set()
        self.missed = False

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self.left_out:
            self.missed = True
            raise LibraryNeeded(name)


FINDER = LeftOutFinder()


def start() -> None:
    lean_start.finish()
    FINDER.left_out = set(Path("/left-out.txt").read_text().split())
    sys.meta_path.append(FINDER)
    # The wheel arrived after Python had listed its folder.
    sys.path_importer_cache.pop("/site", None)
    # Without this, every start from one memory snapshot would draw the same numbers.
    if random := sys.modules.get("random"):
        random.seed()


def load(module: str, children: bool) -> None:
    """Import a module and, with `children`, the modules directly in a package."""
    folders = getattr(importlib.import_module(module), "__path__", ())
    for folder in folders if children else ():
        for path in Path(folder).glob("[!_]*.py"):
            importlib.import_module(f"{module}.{path.stem}")


def completed() -> None:
    FINDER.left_out.clear()
    importlib.invalidate_caches()
