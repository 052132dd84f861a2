"""Keep a slow step's output under a digest of its inputs."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

NOT_SOURCE = {"__pycache__", "node_modules", "bin", "obj", "build", "dist"}


def shared_cache() -> Path:
    """Holds what does not depend on the site, so that a second site starts quickly."""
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


def cached(parent: Path, step: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for this key. It appears whole or not at all."""
    folder = parent / f"{step}-{key}"
    if not folder.is_dir():
        parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            make(draft)
            if not folder.is_dir():
                draft.rename(folder)
    return folder


def latest(parent: Path, step: str, key: str, make: Callable[[Path], object]) -> Path:
    """As `cached`, for outputs that change with each edit: only the newest is kept."""
    folder = cached(parent, step, key, make)
    for old in set(parent.glob(f"{step}-*")) - {folder}:
        shutil.rmtree(old, ignore_errors=True)
    return folder
