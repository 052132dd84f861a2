"""field_map.json: the matrix's columns, and how each is read from a record."""

from typing import Any

from apilab.core.errors import in_file
from apilab.core.files import read_json
from apilab.core.pointer import nearest, resolve
from apilab.core.schema import BOOLEAN, TEXT, Json, list_of, one_of, record, require
from apilab.evidence.lesson import Lesson
from apilab.orders.cases import as_object

FIELD_MAP = "field_map.json"
KEY = "integration_test_case"
NONE = "none"
# Not a comma: Excel would read 201,200 as one number.
SEPARATOR = " | "

_RECORDS = ("case", "operation", "capture", "document", "review", "assessment")
_LIMITS = ("minimum", "maximum", "maxLength", "pattern")
_COLUMN = record(
    {"name": TEXT, "record": one_of(_RECORDS), "pointer": TEXT, "judged": BOOLEAN},
    {"choices": list_of(TEXT), "form": one_of(("limits", "error_name"))},
)


def read_field_map(lesson: Lesson) -> Json:
    field_map: Json = read_json(lesson.folder / FIELD_MAP)
    with in_file(FIELD_MAP):
        require(field_map, record({"state_order": list_of(TEXT), "columns": list_of(_COLUMN)}))
    return field_map


def is_per_request(column: Json) -> bool:
    return "/*" in column["pointer"]


def value_at(document: Any, pointer: str) -> Any:
    return resolve(document, pointer) if nearest(document, pointer) == pointer else None


def cell_text(lesson: Lesson, column: Json, records: Json) -> str:
    to_list, _, in_item = column["pointer"].partition("/*")
    found = value_at(records[column["record"]], to_list)
    if not is_per_request(column):
        values = [found]
    elif isinstance(found, list) and found:
        values = [value_at(item, in_item) for item in found]
    else:
        values = [None] * len(records["case"]["requests"])
    return SEPARATOR.join(_written(lesson, column.get("form"), value).strip() or NONE for value in values)


def _written(lesson: Lesson, form: str | None, value: Any) -> str:
    if form == "error_name":
        return next((name for name, kind in lesson.contracts["errors"].items() if kind["type"] == value), "")
    if form == "limits":
        return " & ".join(
            " ".join([name, *(f"{limit}={schema[limit]}" for limit in _LIMITS if limit in schema)])
            for name, schema in as_object(value).items()
        )
    return "" if value is None else str(value)
