"""Building this site with warm caches, and seeing an edit under `serve`."""

import shutil
import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.timing import milliseconds, report
from tests.support.browsers import launch
from tests.support.sites import ROOT, build, served


def edit_to_screen(folder):
    lesson = folder / "docs/fa/orders.md"
    with served(folder) as address, sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.goto(address + "fa/orders.html")
        edits = count()

        def edit():
            mark = f"edit-{next(edits)}"
            lesson.write_text(lesson.read_text("utf-8") + f"\n## {mark}\n", "utf-8")
            page.wait_for_selector(f"#{mark}", state="attached")

        # An author pauses between edits.
        return median(time.sleep(3) or milliseconds(edit, runs=1) for _ in range(3))


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "copy")
        shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "node_modules", "site", "tests"))
        build(folder)
        report("A full build, caches warm", milliseconds(lambda: build(folder), runs=3), 5000)
        report("From saving a text edit to the reloaded page", edit_to_screen(folder), 2000)
