"""Turn a traceback from the author's Python into their own file and line."""

import re

from darsgah.project import Project

FRAME = re.compile(r'File "([^"<]+\.py)", line (\d+)')


def located(project: Project, trace: str, remedy: str) -> str:
    """The wheel runs from a copy, so a frame is matched to its source by the end of its path."""
    sources = [*project.macros.rglob("*.py"), *(project.root / project.settings.wheel).rglob("*.py")]
    cause = trace.strip().splitlines()[-1]
    for file, line in reversed(FRAME.findall(trace)):
        path = file.replace("\\", "/")
        for copy in ("/site/", f"{project.packages.as_posix()}/"):
            path = path.removeprefix(copy)
        if source := next((found for found in sources if found.match(path)), None):
            return f"{source.relative_to(project.root).as_posix()}:{line}: {remedy}: {cause}"
    return f"mkdocs.yml: a name in `modules`: {remedy}: {cause}"
