"""A small subset of JSON Schema. It checks request bodies and the shape of every input file."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from apilab.core.errors import InputError
from apilab.core.pointer import child

Json = dict[str, Any]

NOT_BLANK = r"\S"
STRING: Json = {"type": "string"}
TEXT: Json = {"type": "string", "pattern": NOT_BLANK}
INTEGER: Json = {"type": "integer"}
BOOLEAN: Json = {"type": "boolean"}
OBJECT: Json = {"type": "object"}

# By exact type: true is not an integer here, and neither is 2.0.
_TYPE_NAMES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


def record(required: Json, optional: Json | None = None, *, closed: bool = False) -> Json:
    properties = required | (optional or {})
    return OBJECT | {"properties": properties, "required": [*required], "additionalProperties": not closed}


def list_of(items: Json, **limits: int) -> Json:
    return {"type": "array", "items": items, **limits}


def map_of(values: Json) -> Json:
    return OBJECT | {"additionalProperties": values}


def one_of(choices: Iterable[str]) -> Json:
    return STRING | {"enum": [*choices]}


def or_null(schema: Json) -> Json:
    return schema | {"type": [schema["type"], "null"]}


def require(value: Any, schema: Json, at: str = "") -> None:
    """Raise the first violation, if there is one."""
    for violation in violations(value, schema, at):
        raise violation


def require_distinct(values: Iterable[str], at: str) -> None:
    seen = set()
    for index, value in enumerate(values):
        if value in seen:
            raise InputError("shape.repeated", pointer=child(at, index), value=value)
        seen.add(value)


def violations(value: Any, schema: Json, at: str = "") -> Iterator[InputError]:
    kind = _TYPE_NAMES.get(type(value))
    declared = schema.get("type", kind)
    allowed = declared if isinstance(declared, list) else [declared]
    if kind not in allowed:
        yield InputError("shape.type", pointer=at, expected=allowed, found=kind)
    elif kind == "object":
        yield from _object_violations(value, schema, at)
    elif kind == "array":
        yield from _array_violations(value, schema, at)
    elif kind == "string":
        yield from _string_violations(value, schema, at)
    elif kind == "integer":
        yield from _integer_violations(value, schema, at)


def _object_violations(value: Json, schema: Json, at: str) -> Iterator[InputError]:
    for name in schema.get("required", ()):
        if name not in value:
            yield InputError("shape.missing", pointer=child(at, name))
    properties, others = schema.get("properties", {}), schema.get("additionalProperties", True)
    for name, member in value.items():
        member_schema = properties.get(name, others)
        if member_schema is False:
            yield InputError("shape.unknown", pointer=child(at, name))
        elif member_schema is not True:
            yield from violations(member, member_schema, child(at, name))


def _array_violations(value: list[Any], schema: Json, at: str) -> Iterator[InputError]:
    if len(value) < schema.get("minItems", 0):
        yield InputError("shape.too_few", pointer=at, limit=schema["minItems"])
    elif len(value) > schema.get("maxItems", len(value)):
        yield InputError("shape.too_many", pointer=at, limit=schema["maxItems"])
    elif "items" in schema:
        for index, item in enumerate(value):
            yield from violations(item, schema["items"], child(at, index))


def _string_violations(value: str, schema: Json, at: str) -> Iterator[InputError]:
    if "enum" in schema and value not in schema["enum"]:
        yield InputError("shape.choice", pointer=at, choices=schema["enum"])
    if len(value) > schema.get("maxLength", len(value)):
        yield InputError("shape.too_long", pointer=at, limit=schema["maxLength"])
    if "pattern" in schema and not re.search(schema["pattern"], value):
        if schema["pattern"] == NOT_BLANK:
            yield InputError("shape.blank", pointer=at)
        else:
            yield InputError("shape.pattern", pointer=at, pattern=schema["pattern"])


def _integer_violations(value: int, schema: Json, at: str) -> Iterator[InputError]:
    if schema.get("format") == "int32" and not -(2**31) <= value < 2**31:
        yield InputError("shape.int32", pointer=at)
    elif value < schema.get("minimum", value):
        yield InputError("shape.minimum", pointer=at, limit=schema["minimum"])
    elif value > schema.get("maximum", value):
        yield InputError("shape.maximum", pointer=at, limit=schema["maximum"])
