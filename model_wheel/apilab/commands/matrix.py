"""The matrix actions of run_checks.py."""

from pathlib import Path

from apilab.api.messages import in_english
from apilab.commands.output_files import write_file
from apilab.commands.terminal import say
from apilab.core.errors import in_file
from apilab.core.files import read_bytes
from apilab.core.spreadsheet import MAX_BYTES
from apilab.evidence.lesson import Lesson, read_fixture
from apilab.evidence.matrix.csv_file import from_csv, to_csv
from apilab.evidence.matrix.marking import mark
from apilab.evidence.matrix.table import Matrix


def _matrix(lesson: Lesson, fixture: Path) -> Matrix:
    with in_file(fixture.name):
        return Matrix(lesson, read_fixture(fixture))


def write_matrix(lesson: Lesson, fixture: Path, output: Path, /) -> bool:
    matrix = _matrix(lesson, fixture)
    write_file(output, to_csv(matrix, {}).decode())
    say(
        f"Wrote {output}, with {len(matrix.answers)} rows. Fill in these columns:",
        *(f"  {column['name']}: {', '.join(column.get('choices', ()))}" for column in matrix.judged),
        "Where a case has several requests, list its statuses, errors and writes in order: 201 | 200.",
        "field_map.json says where each column comes from.",
    )
    return True


def check_matrix(lesson: Lesson, fixture: Path, file: Path, /) -> bool:
    matrix = _matrix(lesson, fixture)
    with in_file(file.name):
        cells, problems = from_csv(matrix, read_bytes(file, MAX_BYTES))
    result = mark(matrix, cells)
    passed = result["complete"] and not problems
    lines = [in_english(problem["code"], problem["values"]) for problem in problems]
    for case_id, row in result["rows"].items():
        if case_id not in cells:
            continue
        wordings: dict[str, list[str]] = {}
        for name, finding in row.items():
            if finding:
                wordings.setdefault(in_english(finding["code"], finding["values"]), []).append(name)
        lines += [f"{case_id}: {', '.join(names)}: {wording}" for wording, names in wordings.items()]
    say(
        "MATRIX_PASS" if passed else "MATRIX_FAIL",
        *(f"  {line}" for line in lines),
        f"{result['right']} of {result['total']} judged cells are right.",
    )
    return passed
