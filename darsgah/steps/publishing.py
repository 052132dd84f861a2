"""Put a finished site in place of the last one."""

import shutil
from contextlib import suppress

from darsgah.errors import BuildError
from darsgah.project import Project
from darsgah.steps.cache import write_tree

MARKER = ".nojekyll"


def restore(project: Project) -> None:
    """A build that was killed between its two renames left the last site aside."""
    previous = project.work / "previous"
    if previous.exists() and not project.site.exists():
        previous.rename(project.site)


def publish(project: Project, files: dict[str, bytes]) -> None:
    """site/ is touched only by two renames, after everything that can fail."""
    if project.site.is_dir() and any(project.site.iterdir()) and not (project.site / MARKER).exists():
        raise BuildError("site/ holds files that Darsgah did not write. Move them away: a build replaces it.")
    draft, previous = project.work / "next", project.work / "previous"
    for folder in (draft, previous):
        shutil.rmtree(folder, ignore_errors=True)
    write_tree(draft, {MARKER: b"", **files})
    try:
        if project.site.exists():
            project.site.rename(previous)
        draft.rename(project.site)
    except OSError as error:
        raise BuildError(f"site/ cannot be replaced ({error.strerror}). Close what is using it.") from error
    finally:
        restore(project)
    # Moved before it is removed, so that half a site is never restored.
    with suppress(OSError):
        shutil.rmtree(previous.rename(draft))
