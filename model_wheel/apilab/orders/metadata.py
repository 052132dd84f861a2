"""What implementation metadata may say. The model and the OpenAPI generator both read it."""

from typing import Any

from apilab.core.errors import InputError
from apilab.core.schema import (
    BOOLEAN,
    INTEGER,
    NOT_BLANK,
    STRING,
    TEXT,
    Json,
    list_of,
    map_of,
    one_of,
    or_null,
    record,
    require,
    require_distinct,
)

STAGES = (
    "exception_handling",
    "routing",
    "authentication",
    "authorization",
    "binding",
    "validation",
    "handler",
)
OPERATIONS = ("GetOrder", "CreateOrder", "PatchOrder")
REPLAY = "replay"
KEY_HEADER = "Idempotency-Key"
ID_PATTERN = "[0-9]{1,9}"

# Closed, so that a keyword the model would ignore is refused rather than documented.
_MEMBER = record(
    {"type": one_of(["string", "integer"])},
    {
        "format": one_of(["int32"]),
        "minimum": INTEGER,
        "maximum": INTEGER,
        "maxLength": INTEGER | {"minimum": 0},
        "pattern": one_of([NOT_BLANK]),
    },
    closed=True,
)
_BODY = record(
    {
        "title": STRING | {"pattern": r"\A[A-Za-z][A-Za-z0-9]*\Z"},
        "type": one_of(["object"]),
        "properties": map_of(_MEMBER),
    },
    {"required": list_of(STRING), "additionalProperties": BOOLEAN},
    closed=True,
)
_ENDPOINT = record(
    {
        "operation_id": one_of(OPERATIONS),
        "method": one_of(["GET", "POST", "PUT", "PATCH", "DELETE"]),
        "route": STRING | {"maxLength": 200, "pattern": r"\A(/[A-Za-z0-9_-]+)+(/\{id\})?\Z"},
        "authorization_policy": or_null(STRING),
        "request_media_type": or_null(TEXT),
        "request_schema": or_null(_BODY),
        "response_media_type": TEXT,
        "response_schema": _BODY,
        "success_status": INTEGER | {"minimum": 200, "maximum": 299},
        "error_statuses": list_of(INTEGER | {"minimum": 400, "maximum": 599}),
        "idempotency_policy": one_of(["none", REPLAY]),
    },
    closed=True,
)
_METADATA = record(
    {"revision": TEXT, "stages": list_of(one_of(STAGES)), "endpoints": list_of(_ENDPOINT, maxItems=20)}
)


def read_metadata(value: Any, at: str = "") -> Json:
    """Return `value` if the model can run it; otherwise name the place that it cannot."""
    require(value, _METADATA, at)
    metadata: Json = value
    require_distinct(metadata["stages"], f"{at}/stages")
    stages = metadata["stages"]
    inner = stages[1:] if stages[:1] == ["exception_handling"] else stages
    if inner[:1] != ["routing"] or inner[-1] != "handler":
        raise InputError("metadata.stage_order", pointer=f"{at}/stages")
    endpoints = metadata["endpoints"]
    require_distinct((each["operation_id"] for each in endpoints), f"{at}/endpoints")
    require_distinct((f"{each['method']} {each['route']}" for each in endpoints), f"{at}/endpoints")
    for index, endpoint in enumerate(endpoints):
        if (endpoint["request_media_type"] is None) != (endpoint["request_schema"] is None):
            raise InputError("metadata.half_a_body", pointer=f"{at}/endpoints/{index}")
    return metadata
