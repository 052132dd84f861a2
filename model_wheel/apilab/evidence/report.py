"""Runs cases on the model, and sets what was expected beside what was observed."""

from apilab.core.schema import Json
from apilab.evidence.bindings import LIMITS, digests
from apilab.evidence.lesson import Lesson
from apilab.orders.cases import differences
from apilab.orders.model import OrdersApi

_OPTIONAL_REQUEST_MEMBERS = ("headers", "body", "principal", "fault")


def run_report(lesson: Lesson, metadata: Json, profile: str, cases: list[Json]) -> Json:
    bindings = digests(lesson.profile(profile), metadata)
    results = [_result(case, OrdersApi(metadata, lesson.contracts).run(case)) for case in cases]
    verdicts = [result["matches"] for result in results]
    return {
        **LIMITS,
        "profile": profile,
        "revision": metadata["revision"],
        **bindings,
        "stages": metadata["stages"],
        "summary": {
            "total": len(verdicts),
            "matched": verdicts.count(True),
            "mismatched": verdicts.count(False),
            "observed_only": verdicts.count(None),
        },
        "cases": results,
    }


def describe(case: Json) -> Json:
    """A case with every optional member present."""
    requests = [
        {"method": request["method"], "path": request["path"]}
        | {name: request.get(name) for name in _OPTIONAL_REQUEST_MEMBERS}
        | {"headers": request.get("headers") or {}}
        for request in case["requests"]
    ]
    return {
        "id": case["id"],
        "title": case.get("title", ""),
        "concurrent": case.get("concurrent", False),
        "requests": requests,
        "expected": case.get("expected"),
    }


def _result(case: Json, observed: Json) -> Json:
    expected = case.get("expected")
    found = [
        {"field": field, "expected": want, "observed": got}
        for field, want, got in (differences(expected, observed) if expected else ())
    ]
    return describe(case) | observed | {"matches": not found if expected else None, "differences": found}
