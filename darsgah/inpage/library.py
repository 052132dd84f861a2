"""Notice an import of a standard module that the pruned library left out."""

import importlib
import random
import sys
from pathlib import Path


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
    FINDER.left_out = set(Path("/left-out.txt").read_text().split())
    sys.meta_path.append(FINDER)
    for module in Path("/preload.txt").read_text().split():
        preload(module)


def preload(module: str) -> None:
    importlib.import_module(module)


def restored() -> None:
    """Without this, every start from one memory snapshot would draw the same numbers."""
    random.seed()


def completed() -> None:
    FINDER.left_out.clear()
    importlib.invalidate_caches()
