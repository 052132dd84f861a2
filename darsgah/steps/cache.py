"""Keep a slow step's output under a digest of its inputs."""

import hashlib
import inspect
import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

KEPT_PER_STEP = 40
NOT_SOURCE = {"__pycache__", "node_modules", "bin", "obj", "build", "dist"}


def cache_folder() -> Path:
    """One for all of a user's sites, so that a second site starts quickly."""
    return Path(os.environ.get("DARSGAH_CACHE") or platformdirs.user_cache_path("darsgah"))


def read_tree(folder: Path) -> dict[str, bytes]:
    """A folder's files by relative path, less hidden ones and what tools leave behind."""
    files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name not in NOT_SOURCE and not name.startswith(".")]
        for path in (Path(parent, name) for name in names if not name.startswith(".")):
            files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return dict(sorted(files.items()))


def write_tree(folder: Path, files: dict[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def digest(*inputs: str | bytes | dict[str, bytes]) -> str:
    whole = hashlib.sha256()
    for item in inputs:
        if isinstance(item, dict):
            item = digest(*(part for pair in item.items() for part in pair))
        whole.update(hashlib.sha256(item.encode() if isinstance(item, str) else item).digest())
    return whole.hexdigest()[:16]


def cached(step: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for this key. It appears whole or not at all."""
    parent = cache_folder()
    # The code of the step is one of its inputs.
    folder = parent / f"{step}-{digest(key, Path(inspect.getfile(make)).read_bytes())}"
    if folder.is_dir():
        folder.touch()
        return folder
    parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=parent) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        make(draft)
        try:
            draft.rename(folder)
        except OSError:
            # Another build may have got there first.
            if not folder.is_dir():
                raise
    with suppress(OSError):
        for unused in sorted(parent.glob(f"{step}-*"), key=lambda path: -path.stat().st_mtime)[
            KEPT_PER_STEP:
        ]:
            # Renamed first, so that an interrupted removal leaves no half entry.
            shutil.rmtree(unused.rename(parent / f"old-{unused.name}"))
    return folder
