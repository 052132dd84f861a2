"""The matrix for the page and the site's build. `cells` is text by case, then by column."""

import binascii
from pathlib import Path

from apilab.core.errors import InputError, in_file
from apilab.core.schema import Json
from apilab.evidence.lesson import Lesson, read_fixture
from apilab.evidence.matrix.csv_file import from_csv, to_csv
from apilab.evidence.matrix.field_map import SEPARATOR, is_per_request, read_field_map
from apilab.evidence.matrix.marking import mark
from apilab.evidence.matrix.table import Cells, Matrix


def _matrix(folder: Path, fixture: str) -> Matrix:
    lesson = Lesson(folder)
    return Matrix(lesson, read_fixture(lesson.fixture_path(fixture)))


def field_map(folder: Path) -> Json:
    return read_field_map(Lesson(folder))


def worked(folder: Path) -> Cells:
    """The complete baseline matrix, which the pack also holds."""
    return _matrix(folder, "baseline").answers


def sheet(folder: Path, *, fixture: str) -> Json:
    """What a learner starts from, with no judged cell.

    {"separator", "columns": [as in field_map.json, with "per_request"],
     "rows": [{"id", "concurrent", "requests", "given": {column: text}, "operation", "capture", "metadata"}],
     "records": {"context", "review"}}
    """
    matrix = _matrix(folder, fixture)
    columns = [column | {"per_request": is_per_request(column)} for column in matrix.columns]
    rows = [
        {
            "id": case_id,
            "concurrent": records["case"].get("concurrent", False),
            "requests": records["case"]["requests"],
            "given": matrix.given(case_id),
            "operation": records["operation"],
            "capture": records["capture"],
            "metadata": records["metadata"],
        }
        for case_id, records in matrix.records.items()
    ]
    shared = {name: matrix.fixture.get(name) for name in ("context", "review")}
    return {"separator": SEPARATOR, "columns": columns, "rows": rows, "records": shared}


def check(folder: Path, *, fixture: str, cells: Cells) -> Json:
    """{"complete", "right", "total", "rows": {case: {column: null if right, else {"code", "values"}}}}"""
    return mark(_matrix(folder, fixture), cells)


def export_csv(folder: Path, *, fixture: str, cells: Cells) -> str:
    """The file's bytes in base64."""
    return binascii.b2a_base64(to_csv(_matrix(folder, fixture), cells), newline=False).decode()


def import_csv(folder: Path, *, fixture: str, name: str, upload: str) -> Json:
    """{"cells", "problems": [{"code", "values"}]} from a file's bytes in base64."""
    matrix = _matrix(folder, fixture)
    with in_file(name):
        try:
            content = binascii.a2b_base64(upload)
        except ValueError:
            raise InputError("file.not_base64") from None
        cells, problems = from_csv(matrix, content)
    return {"cells": cells, "problems": problems}
