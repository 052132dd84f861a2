"""Run a reader's Python, and an exercise's check on it. Each run starts with no names defined."""

import ast
import linecache
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from darsgah.inpage import scratch
from darsgah.inpage.output import CHECK, captured, readers_traceback

CELL = "<cell>"


def run(pack: Path, *, code: str, earlier: Sequence[str] = (), check: str | None = None) -> dict[str, Any]:
    """`earlier` cells run first, silently. `error` and `failure` are null, or a text with its line."""
    scratch.fill(scratch.contents(pack))
    with scratch.entered(), main_module() as names:
        for number, source in enumerate(earlier, 1):
            result = attempt(source, f"<earlier cell {number}>", names)
            if result["error"] or result["cut"]:
                return result
        result = attempt(code, CELL, names)
        if check is None or result["error"] or result["cut"]:
            return result
        names |= {"__output__": result["output"], "__source__": code}
        checked = attempt(check, CHECK, names)
        return result | {"failure": checked["error"], "passed": not (checked["error"] or checked["cut"])}


@contextmanager
def main_module() -> Iterator[dict[str, Any]]:
    """A real module, since dataclasses and pickle look a class up through its module."""
    before = sys.modules["__main__"]
    module = sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield vars(module)
    finally:
        sys.modules["__main__"] = before


def attempt(source: str, file: str, names: dict[str, Any]) -> dict[str, Any]:
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    error = None
    with captured() as output:
        try:
            execute(source, file, names)
        except SystemExit as stop:
            # Leaving early must not pass for having got through a check.
            error = explained(stop, file) if stop.code or file == CHECK else None
        except (Exception, KeyboardInterrupt) as raised:
            error = explained(raised, file)
    return {"output": output.text, "cut": output.cut, "error": error, "failure": None, "passed": False}


def execute(source: str, file: str, names: dict[str, Any]) -> None:
    """A last expression's value is shown, as at a prompt."""
    tree = ast.parse(source, file)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr):
        exec(compile(tree, file, "exec"), names)
        return
    tree.body.pop()
    exec(compile(tree, file, "exec"), names)
    value = eval(compile(ast.Expression(last.value), file, "eval"), names)
    if value is not None:
        print(repr(value))


def explained(error: BaseException, file: str) -> dict[str, Any]:
    """`kind` is "message" for the author's own words, "condition" for a bare assert, or "traceback"."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == file]
    line = lines[-1] if lines else getattr(error, "lineno", 1)
    if isinstance(error, AssertionError) and frames[-1].filename == CHECK:
        condition = (frames[-1].line or "").removeprefix("assert ")
        return {
            "line": line,
            "kind": "message" if str(error) else "condition",
            "text": str(error)[:2000] or condition,
        }
    return {"line": line, "kind": "traceback", "text": readers_traceback(error)[-5000:].rstrip()}
