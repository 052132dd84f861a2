"""Run the lessons' blocks on Pyodide: it proves them, and shows which modules the page needs."""

import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from darsgah.errors import BuildError
from darsgah.lessons.blocks import Block, Call
from darsgah.project import Project
from darsgah.steps.bytecode import compiled_library
from darsgah.steps.cache import cached, digest, write_tree
from darsgah.steps.tools import ON_PYODIDE, run_on_pyodide

SECONDS_TO_START = 60
SECONDS_PER_CALL = 1


@dataclass(frozen=True)
class Rehearsal:
    rendered: list[tuple[Block, str]]
    modules: set[str]


def rehearse(project: Project, blocks: list[Block], files: dict[str, bytes]) -> Rehearsal:
    """`files` are the page's file system: `site/` and `packs/`."""
    planned: list[tuple[Block | None, Call]] = [
        (None, {"target": "darsgah.inpage.library:load", "arguments": {"module": module}})
        for module in project.settings.modules
    ]
    planned += [(block, call) for block in blocks for call in block.calls()]
    calls = json.dumps([call for _, call in planned])

    def make(job: Path) -> None:
        (job / "calls.json").write_text(calls)
        with tempfile.TemporaryDirectory() as scratch:
            write_tree(Path(scratch), files)
            mounts = {"/job": job} | {f"/{path.name}": path for path in Path(scratch).iterdir()}
            options = {
                "stdLibURL": compiled_library(),
                "env": {"PYTHONPATH": "/site", "PYTHONDONTWRITEBYTECODE": "1"},
            }
            seconds = SECONDS_TO_START + SECONDS_PER_CALL * len(planned)
            try:
                run_on_pyodide("rehearse.py", mounts, options, "Pyodide stopped:", seconds)
            except subprocess.TimeoutExpired:
                stuck = planned[len(read_replies(job))][0]
                raise fault(stuck, f"this was still running after {seconds} s. Make it end.") from None

    key = digest(calls, files, str(compiled_library()), (ON_PYODIDE / "rehearse.py").read_bytes())
    job = cached("rehearsal", key, make)
    results: dict[int, list[Any]] = {id(block): [] for block in blocks}
    for (block, _), reply in zip(planned, read_replies(job), strict=True):
        if "result" not in reply:
            raise fault(block, f"this fails in the browser's Python:\n{reply.get('crash', reply)}")
        results.get(id(block), []).append(reply["result"])
    rendered = [(block, block.render(results[id(block)])) for block in blocks]
    return Rehearsal(rendered, set(json.loads((job / "modules.json").read_bytes())))


def read_replies(job: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in (job / "replies.jsonl").read_bytes().splitlines()]


def fault(block: Block | None, message: str) -> BuildError:
    return block.error(message) if block else BuildError(f"mkdocs.yml: a module in `modules`: {message}")
