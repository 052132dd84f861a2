"""The files that learners download: the wheel and a zip for each pack."""

import posixpath

from darsgah.errors import BuildError
from darsgah.project import Project
from darsgah.steps.archives import zipped
from darsgah.steps.cache import read_tree
from darsgah.steps.wheel import Wheels

PackFiles = dict[str, dict[str, bytes]]


def read_packs(project: Project) -> PackFiles:
    packs: PackFiles = {}
    for name, pack in project.settings.packs.items():
        packs[name] = {}
        for folder in pack.folders:
            if not (project.root / folder).is_dir():
                raise BuildError(f"mkdocs.yml: the pack `{name}` lists `{folder}`, which is not a folder.")
            packs[name] |= read_tree(project.root / folder)
    return packs


def downloads(project: Project, packs: PackFiles, wheels: Wheels) -> dict[str, bytes]:
    packages = {name: data for name, data in wheels.sources.items() if ".dist-info/" not in name}
    files = dict(wheels.own)
    for name, pack in project.settings.packs.items():
        contents = (packages if pack.python else {}) | packs[name]
        files[f"{name}.zip"] = zipped(
            {posixpath.join(pack.root, path): data for path, data in contents.items()}
        )
    return {f"downloads/{name}": data for name, data in files.items()}
