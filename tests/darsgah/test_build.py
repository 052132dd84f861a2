import shutil
import zipfile

from darsgah.steps.cache import cache_folder, read_tree
from tests.support.sites import build, darsgah, write_site


def test_a_failed_build_names_the_line_and_leaves_the_last_site(tmp_path):
    site = build(write_site(tmp_path, {}))
    before = read_tree(site)
    (tmp_path / "docs/index.md").write_text("---\nlang: en\n---\n\n# Home\n\n{{ no_such_macro() }}\n")
    failed = darsgah("build", tmp_path)
    assert failed.returncode == 1
    assert failed.stderr.startswith("docs/index.md:7: ") and "Traceback" not in failed.stderr
    assert read_tree(site) == before


def test_the_same_sources_give_the_same_bytes(tmp_path, monkeypatch):
    first = read_tree(build(write_site(tmp_path / "one", {})))
    for installed in ("node-*", "pyodide-build-*", "library-*", "xz-*"):
        newest = max(cache_folder().glob(installed), key=lambda folder: folder.stat().st_mtime)
        shutil.copytree(newest, tmp_path / "cache" / newest.name, symlinks=True)
    monkeypatch.setenv("DARSGAH_CACHE", str(tmp_path / "cache"))
    assert read_tree(build(write_site(tmp_path / "two", {}))) == first


def test_a_folder_named_site_that_is_not_ours_is_kept(tmp_path):
    failed = darsgah("build", write_site(tmp_path, {"site/notes.txt": "mine"}))
    assert "did not write" in failed.stderr
    assert (tmp_path / "site/notes.txt").read_text() == "mine"


def test_without_node_the_build_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "Install Node.js 20" in darsgah("build", write_site(tmp_path, {})).stderr


def test_the_published_wheel_is_pure_source(site):
    [wheel] = site.glob("downloads/apilab-*-py3-none-any.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert "apilab/orders/model.py" in names
    assert not [name for name in names if name.endswith(".pyc")]
