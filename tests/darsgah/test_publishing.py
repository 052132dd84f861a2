import itertools
import os
import shutil
from types import SimpleNamespace

import pytest

from darsgah import build
from darsgah.errors import BuildError
from darsgah.steps.cache import read_tree
from darsgah.steps.publishing import publish

OLD = {"index.html": b"old", "assets/old.js": b"old"}
NEW = {"index.html": b"new", "assets/new.js": b"new"}


def project_in(folder):
    return SimpleNamespace(site=folder / "site", work=folder / "work")


def test_a_build_killed_at_any_moment_leaves_a_whole_site_even_if_the_next_one_fails(tmp_path, monkeypatch):
    """A kill runs no clean-up, so the folder is copied as it stands before each change to the disk."""
    publish(project_in(tmp_path / "live"), OLD)
    moments, copying = itertools.count(), []

    def with_copy(change):
        def changed(*arguments, **options):
            if not copying:
                copying.append(True)
                shutil.copytree(tmp_path / "live", tmp_path / f"killed-{next(moments)}")
                copying.clear()
            return change(*arguments, **options)

        return changed

    with monkeypatch.context() as patch:
        for name in ("rename", "mkdir", "unlink", "rmdir"):
            patch.setattr(os, name, with_copy(getattr(os, name)))
        publish(project_in(tmp_path / "live"), NEW)

    def failing(_project):
        raise BuildError("a broken lesson")

    monkeypatch.setattr(build, "site_files", failing)
    killed = [project_in(folder) for folder in tmp_path.glob("killed-*")]
    assert not all(project.site.exists() for project in killed)
    for project in killed:
        with pytest.raises(BuildError):
            build.build_site(project)
        assert read_tree(project.site) in (OLD, NEW)
        publish(project, NEW)
        assert read_tree(project.site) == NEW
