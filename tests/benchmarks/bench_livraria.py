"""Long .http files in the terminal, and one page of a catalogue of 100,000 products."""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from apilab.core.http import Request
from apilab.livraria.catalogue import repeated_catalogue
from apilab.livraria.designs import DESIGNS
from apilab.livraria.model import Bookshop
from tests.benchmarks.timing import milliseconds, report
from tests.support.sites import ROOT

PRODUCTS, PAGE = 100_000, 20


def long_file(requests):
    """The sample's requests, over and over: reads, writes, sales and chained variables."""
    head, *steps = (ROOT / "fixtures/livraria/livraria.http").read_text("utf-8").split("###")
    return "###".join([head, *islice(cycle(steps), requests)])


def terminal(requests, target=None):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "model_wheel")}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.http")
        path.write_text(long_file(requests), "utf-8")
        command = [sys.executable, "-S", "-m", "apilab.livraria", "run", path]
        as_text, as_json = (
            partial(subprocess.check_output, [*command, *options], env=environment)
            for options in ([], ["--json"])
        )
        assert len(json.loads(as_json())["responses"]) == requests
        report(f"run, {requests:,} requests", milliseconds(as_text, runs=3), target)
        report(f"run --json, {requests:,} requests", milliseconds(as_json, runs=3), target)


def paging():
    """The store slices a list, so offset's cost to a database shows in the rows, not in the time."""
    shop = Bookshop(DESIGNS["final"], repeated_catalogue(PRODUCTS))
    for label, query, first_id in [
        ("keyset, first page", "depoisDe=0", 1),
        ("keyset, last page", f"depoisDe={PRODUCTS - PAGE}", PRODUCTS - PAGE + 1),
        ("offset, first page", "pagina=1", 1),
        ("offset, last page", f"pagina={PRODUCTS // PAGE}", PRODUCTS - PAGE + 1),
    ]:
        read = partial(shop.answer, Request("GET", f"/produtos?{query}&tamanho={PAGE}", {}))
        before = shop.store.rows_read
        assert read().body["itens"][0]["id"] == first_id
        rows = shop.store.rows_read - before
        report(f"{label} of {PRODUCTS:,}: {rows:,} rows read", milliseconds(read, runs=501) * 1000, unit="us")


def main():
    terminal(1_000, target=1000)
    terminal(10_000)
    paging()


if __name__ == "__main__":
    main()
