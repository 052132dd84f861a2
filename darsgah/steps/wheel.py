"""Build the site's wheel and fetch the wheels that it depends on."""

from dataclasses import dataclass
from email import message_from_bytes
from pathlib import Path

from darsgah.errors import BuildError
from darsgah.project import Project
from darsgah.steps.archives import unzipped
from darsgah.steps.cache import cached, digest, read_tree
from darsgah.steps.tools import PYODIDE_PYTHON, pip

PURE = "-none-any.whl"


@dataclass(frozen=True)
class Wheels:
    own: dict[str, bytes]
    dependencies: dict[str, bytes]

    @property
    def all(self) -> dict[str, bytes]:
        return self.own | self.dependencies

    @property
    def sources(self) -> dict[str, bytes]:
        return {name: data for wheel in self.all.values() for name, data in unzipped(wheel).items()}


def build_wheels(project: Project) -> Wheels:
    source = project.root / project.settings.wheel
    if not source.is_dir():
        return Wheels({}, {})
    settings = f"{project.settings.wheel}/pyproject.toml"
    if not (source / "pyproject.toml").is_file():
        raise BuildError(f"{settings} is missing. It names the wheel and its build backend.")

    def make(folder: Path) -> None:
        # Hatchling is installed with Darsgah, so a wheel that uses it builds with no network.
        ours = b"hatchling.build" in (source / "pyproject.toml").read_bytes()
        isolation = ["--no-build-isolation"] if ours else []
        pip(
            ["wheel", "--no-deps", *isolation, "--wheel-dir", folder / "own", source],
            f"{settings}: the wheel does not build. Mend what pip reports:",
        )
        wheel = next((folder / "own").iterdir())
        if not wheel.name.endswith(PURE):
            raise BuildError(
                f"{settings}: {wheel.name} has compiled code. Only pure Python runs in the page."
            )
        fetch_dependencies(wheel, folder / "dependencies", settings)

    folder = cached("wheel", digest(read_tree(source)), make)
    own = read_tree(folder / "own")
    return Wheels(own, {k: v for k, v in read_tree(folder / "dependencies").items() if k not in own})


def fetch_dependencies(wheel: Path, folder: Path, settings: str) -> None:
    files = unzipped(wheel.read_bytes())
    metadata = next(data for name, data in files.items() if name.endswith(".dist-info/METADATA"))
    if message_from_bytes(metadata)["Requires-Dist"]:
        only_pure = ["--only-binary=:all:", "--platform", "any", "--python-version", PYODIDE_PYTHON]
        pip(
            ["download", *only_pure, "--dest", folder, wheel],
            f"{settings}: a dependency has no pure-Python wheel, so it cannot run in the browser. "
            "Remove or replace the one that pip names:",
        )
