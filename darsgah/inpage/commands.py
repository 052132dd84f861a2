"""Run `python ...` command lines on a scratch copy of a pack."""

import base64
import os
import runpy
import shlex
import shutil
import sys
from pathlib import Path
from typing import Any

from darsgah.inpage.output import captured, readers_traceback

SCRATCH = Path("/learner")


def run(pack: Path, *, commands: list[str], files: dict[str, str]) -> dict[str, Any]:
    """`files`, given and returned, are those that differ from the pack: path to base64."""
    original = contents(pack)
    shutil.rmtree(SCRATCH, ignore_errors=True)
    SCRATCH.mkdir()
    for name, data in (original | {name: base64.b64decode(data) for name, data in files.items()}).items():
        path = (SCRATCH / name).resolve()
        if path.is_relative_to(SCRATCH):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    runs = [run_line(command) for command in commands]
    changed = {name: data for name, data in contents(SCRATCH).items() if original.get(name) != data}
    return {"runs": runs, "files": {name: base64.b64encode(data).decode() for name, data in changed.items()}}


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def run_line(command: str) -> dict[str, Any]:
    before = sys.argv, sys.path, Path.cwd()
    status = 1
    os.chdir(SCRATCH)
    sys.path = [str(SCRATCH), *sys.path]
    try:
        with captured() as output:
            status = execute(command)
    finally:
        sys.argv, sys.path, folder = before
        os.chdir(folder)
        for name, module in list(sys.modules.items()):
            if str(getattr(module, "__file__", "")).startswith(f"{SCRATCH}/"):
                del sys.modules[name]
    return {"command": command, "output": output.text, "cut": output.cut, "exit": status}


def execute(command: str) -> int:
    try:
        match shlex.split(command, comments=True):
            case ["python" | "python3" | "py", "-m", module, *arguments]:
                sys.argv = [module, *arguments]
                runpy.run_module(module, run_name="__main__", alter_sys=True)
            case ["python" | "python3" | "py", script, *arguments] if not script.startswith("-"):
                sys.argv = [script, *arguments]
                runpy.run_path(script, run_name="__main__")
            case _:
                print("Only `python FILE ...` and `python -m MODULE ...` run in the page.")
                return 127
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return stop.code or 0
        print(stop.code)
        return 1
    except Exception as error:
        print(readers_traceback(error), end="")
        return 1
    return 0
