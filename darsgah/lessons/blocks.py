"""Fenced blocks that run in the page. The build rehearses each one and records what it gave."""

import shlex
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from textwrap import dedent
from typing import Any, ClassVar, TypeVar

from darsgah.errors import BuildError
from darsgah.lessons.reading import Lesson

Call = dict[str, Any]


@dataclass
class Block(ABC):
    lesson: Lesson
    lines: range
    options: dict[str, str]
    content: str
    OPTIONS: ClassVar[tuple[str, ...]] = ()

    def error(self, message: str) -> BuildError:
        return BuildError(f"{self.lesson.at(self.lines.start)}: {message}")

    def calls(self) -> list[Call]:
        """What the build runs on Pyodide for this block."""
        return []

    @abstractmethod
    def render(self, results: list[Any]) -> str:
        """Judge the results of `calls` and return the block's HTML."""


BlockT = TypeVar("BlockT", bound=type[Block])
KINDS: dict[tuple[str, ...], type[Block]] = {}


def block(*words: str) -> Callable[[BlockT], BlockT]:
    """Have a class take each fence whose info starts with `words`. A site's macros/ may add its own."""

    def register(kind: BlockT) -> BlockT:
        KINDS[words] = kind
        return kind

    return register


@block("console", "run")
class Commands(Block):
    """```console run: `python` commands on the in-page copy of a pack."""

    OPTIONS = ("pack", "exit")

    @property
    def pack(self) -> str:
        packs = self.lesson.page.project.settings.packs
        name = self.options.get("pack", self.lesson.page.meta.get("pack", ""))
        if name and name not in packs:
            raise self.error(f"there is no pack `{name}` in mkdocs.yml. It has: {', '.join(packs)}.")
        return str(name)

    @property
    def commands(self) -> list[str]:
        return [line for line in self.content.splitlines() if line.strip() and not line.startswith("#")]

    def calls(self) -> list[Call]:
        arguments = {"commands": self.commands, "files": {}}
        folder = f"{self.lesson.page.path}:{self.pack}"
        target = "darsgah.inpage.commands:run"
        return [{"target": target, "pack": self.pack, "arguments": arguments, "keeps_files_in": folder}]

    def render(self, results: list[Any]) -> str:
        runs = results[0]["runs"]
        expected = self.options.get("exit", ",".join("0" * len(runs))).split(",")
        if len(expected) != len(runs):
            raise self.error(f"`exit` needs one status for each of the {len(runs)} commands, as in exit=0,1.")
        for run, status in zip(runs, expected, strict=True):
            if str(run["exit"]) != status:
                raise self.error(
                    f"`{run['command']}` exits with {run['exit']}, not {status}. "
                    f"Mend it, or declare the status with exit={run['exit']}.\n{run['output'][-2000:]}"
                )
        return self.lesson.page.embed("command.html", block=self, runs=runs)


def find_blocks(lesson: Lesson) -> Iterator[Block]:
    for token in lesson.tokens:
        if token.type != "fence" or not token.map:
            continue
        for words, kind in KINDS.items():
            if tuple(token.info.split()[: len(words)]) == words:
                block = kind(lesson, range(*token.map), {}, dedent(token.content))
                block.options = read_options(block, token.info.split(None, len(words))[len(words) :])
                yield block


def read_options(block: Block, rest: list[str]) -> dict[str, str]:
    try:
        words = shlex.split("".join(rest))
    except ValueError as error:
        raise block.error("a quote in this block's options is not closed.") from error
    options = {name: value for name, _, value in (word.partition("=") for word in words)}
    for name in options.keys() - block.OPTIONS:
        raise block.error(f"this block has no option `{name}`. It has: {', '.join(block.OPTIONS)}.")
    return options
