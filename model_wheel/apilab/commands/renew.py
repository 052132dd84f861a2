"""Rewrite the generated files of a lesson folder from its contracts, its recipes and the model."""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from apilab.commands.output_files import json_text, write_file
from apilab.commands.terminal import Parser, say
from apilab.core.errors import in_file
from apilab.core.files import read_json
from apilab.core.schema import TEXT, list_of, record, require
from apilab.evidence.lesson import BASELINE_METADATA, Lesson
from apilab.evidence.matrix.csv_file import BASELINE_MATRIX, to_csv
from apilab.evidence.matrix.table import Matrix
from apilab.evidence.recipes import build_fixtures
from apilab.orders.openapi import generate

_SOURCES = record({"note": TEXT, "sources": list_of(record({"title": TEXT, "url": TEXT, "boundary": TEXT}))})


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m apilab.renew", description=__doc__)
    parser.add_argument("folder", type=Path, help="the lesson folder")
    return parser.run(_renew, argv)


def stale_files(folder: Path) -> dict[Path, str]:
    """Each generated file that is absent or out of date, with the text that it should have."""
    lesson = Lesson(folder)
    metadata = lesson.correct_implementation(lesson.contracts["default_profile"])
    fixtures = build_fixtures(lesson)
    values = {
        BASELINE_METADATA: metadata,
        "openapi.json": generate(metadata, lesson.contracts["errors"]),
        **{f"fixtures/{name}.json": fixture for name, fixture in fixtures.items()},
    }
    texts = {folder / name: json_text(value) for name, value in values.items()}
    texts[folder / "source_links.md"] = _source_links(folder / "sources.json")
    matrix = Matrix(lesson, fixtures["baseline"])
    texts[folder / BASELINE_MATRIX] = to_csv(matrix, matrix.answers).decode().replace("\r\n", "\n")
    return {
        path: text
        for path, text in texts.items()
        if not path.is_file() or path.read_text("utf-8", "replace") != text
    }


def _source_links(path: Path) -> str:
    listing = read_json(path)
    with in_file(path.name):
        require(listing, _SOURCES)
    items = [f"- [{each['title']}]({each['url']}): {each['boundary']}" for each in listing["sources"]]
    return "\n".join(["# Sources", "", listing["note"], "", *items, ""])


def _renew(options: Namespace) -> bool:
    stale = stale_files(options.folder)
    with suppress(OSError):  # The first write then names the cause.
        (options.folder / "fixtures").mkdir(exist_ok=True)
    for path, text in stale.items():
        write_file(path, text, replace=True)
    say(*(f"Wrote {path}" for path in stale), f"{len(stale)} file(s) renewed.")
    return True
