"""The bridge to mkdocs-macros. A macro is a function whose first parameter is the `Page`."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from darsgah.blocks import answer, commands, python, quiz  # noqa: F401  (they register their fences)
from darsgah.errors import BuildError
from darsgah.figures import figure
from darsgah.hints import hints
from darsgah.page import Page
from darsgah.progress import saved_work
from darsgah.project import Project
from darsgah.reference.macro import openapi
from darsgah.tracebacks import located

Macro = Callable[..., str]
MacroT = TypeVar("MacroT", bound=Macro)
MACROS: list[Macro] = [figure, hints, openapi, saved_work]


def macro(function: MacroT) -> MacroT:
    """Offer a function of the site's macros/ package to its lessons, under its own name."""
    MACROS.append(function)
    return function


def bind(env: Any, function: Macro) -> Macro:
    signature = inspect.signature(function)

    def call(*arguments: object, **named: object) -> str:
        page = current_page(env, env.page.file.src_uri)
        try:
            signature.bind(page, *arguments, **named)
        except TypeError as error:
            takes = ", ".join(list(signature.parameters)[1:])
            raise BuildError(f"{error}. Write {function.__name__}({takes}).") from error
        return function(page, *arguments, **named)

    return call


@cache
def current_page(env: Any, path: str) -> Page:
    project = load_project(env.conf["extra"]["darsgah"]["root"])
    return Page(project, path, env.page.meta["lang"], env.page.meta)


@cache
def load_project(root: str) -> Project:
    return Project.load(Path(root))


def import_site_macros(project: Project) -> None:
    # They import each other, and the wheel's source.
    sys.path[:0] = [path for path in map(str, (project.root, project.packages)) if path not in sys.path]
    importlib.invalidate_caches()
    for path in sorted(project.macros.rglob("*.py")):
        module = ".".join(path.relative_to(project.root).with_suffix("").parts)
        try:
            importlib.import_module(module.removesuffix(".__init__"))
        except BuildError:
            raise
        except Exception as error:
            trace = "".join(traceback.format_exception(error))
            raise BuildError(located(project, trace, "this does not import. Mend it")) from error


def define_env(env: Any) -> None:
    for function in MACROS:
        env.macro(bind(env, function), function.__name__)
