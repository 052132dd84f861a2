"""The case format, and the comparison of what a case expects with what was observed."""

from collections.abc import Iterator
from typing import Any

from apilab.core.canonical import differing, same
from apilab.core.errors import InputError
from apilab.core.http import header
from apilab.core.pointer import child
from apilab.core.schema import (
    BOOLEAN,
    INTEGER,
    OBJECT,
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
from apilab.core.typed_text import is_filled

MAX_CASES = 1000
MAX_REQUESTS = 100

Difference = tuple[str, Any, Any]

# Each of these makes a promise to the client, so it is a difference even where the case is silent.
_PROMISING_HEADERS = ("Location", "WWW-Authenticate", "Allow")

# Closed, so that a misspelt member is named instead of quietly testing something else.
_REQUEST = record(
    {"method": TEXT, "path": STRING},
    {
        "headers": or_null(map_of(STRING)),
        "body": or_null(STRING),
        "principal": or_null(record({"name": STRING}, {"permissions": list_of(STRING)}, closed=True)),
        "fault": or_null(one_of(["timeout", "failure"])),
    },
    closed=True,
)
_EXPECTED_RESPONSE = record(
    {"status": INTEGER},
    {"headers": map_of(STRING), "body": {}, "trace": list_of(STRING), "writes": INTEGER, "probes": INTEGER},
    closed=True,
)
_EXPECTED = record({"responses": list_of(_EXPECTED_RESPONSE)}, {"orders": list_of(OBJECT)}, closed=True)
_CASE = record(
    {"id": TEXT, "requests": list_of(_REQUEST, minItems=1, maxItems=MAX_REQUESTS)},
    {"title": STRING, "concurrent": BOOLEAN, "tests_replay": BOOLEAN, "expected": or_null(_EXPECTED)},
)
_CASE_FILE = record({"cases": list_of(record({"id": TEXT}), minItems=1, maxItems=MAX_CASES)})


def case_ids(case_file: Any) -> list[str]:
    require(case_file, _CASE_FILE)
    ids = [case["id"] for case in case_file["cases"]]
    require_distinct(ids, "/cases")
    return ids


def read_case(case_file: Json, index: int) -> Json:
    case: Json = case_file["cases"][index]
    at, expected = f"/cases/{index}", case.get("expected")
    require(case, _CASE, at)
    if expected and len(expected["responses"]) != len(case["requests"]):
        count = len(case["requests"])
        raise InputError("case.expectation_count", pointer=f"{at}/expected/responses", count=count)
    return case


def differences(expected: Json, observed: Json) -> Iterator[Difference]:
    """Yield (pointer, expected, observed). `observed` may be a hand-edited capture of any shape."""
    wanted, responses = expected["responses"], observed.get("responses")
    responses = responses if isinstance(responses, list) else []
    if len(responses) != len(wanted):
        yield "/responses", len(wanted), len(responses)
    for index, (want, response) in enumerate(zip(wanted, responses, strict=False)):
        yield from _response_differences(want, as_object(response), f"/responses/{index}")
    if "orders" in expected:
        yield from differing(expected["orders"], observed.get("orders"), "/orders")


def as_object(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def _response_differences(expected: Json, response: Json, at: str) -> Iterator[Difference]:
    for name, want in expected.items():
        got = response.get(name)
        if name == "headers":
            yield from _header_differences(want, as_object(got), f"{at}/headers")
        elif name == "body" and same(expected["status"], response.get("status")):
            # Under another status the bodies are unrelated, and are reported whole.
            yield from _body_differences(want, got, f"{at}/body", is_error=expected["status"] >= 400)
        elif not same(want, got):
            yield f"{at}/{name}", want, got


def _header_differences(expected: Json, observed: Json, at: str) -> Iterator[Difference]:
    wanted, sent = _by_lower_name(expected), _by_lower_name(observed)
    # The observed spelling wins, so that the pointer leads to the header.
    spellings = {name.lower(): name for name in (*_PROMISING_HEADERS, *expected, *observed)}
    for name in dict.fromkeys(name.lower() for name in (*expected, *_PROMISING_HEADERS)):
        want, got = header(wanted.get(name, {}), name), header(sent.get(name, {}), name)
        if want != got:
            yield child(at, spellings[name]), want, got


def _by_lower_name(headers: Json) -> dict[str, dict[str, str]]:
    groups: dict[str, dict[str, str]] = {}
    for name, value in headers.items():
        groups.setdefault(name.lower(), {})[name] = str(value)
    return groups


def _body_differences(expected: Any, body: Any, at: str, *, is_error: bool) -> Iterator[Difference]:
    if is_error and isinstance(expected, dict) and isinstance(body, dict):
        # The contract asks for a traceId and leaves its value open.
        trace_id = body["traceId"] if is_filled(body.get("traceId")) else "*"
        expected = {"traceId": trace_id} | expected
    yield from differing(expected, body, at)
