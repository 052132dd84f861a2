"""Makes evidence by running the model: the document, the captures and a synthetic review."""

from datetime import date

from apilab.core.errors import InputError
from apilab.core.schema import TEXT, Json, one_of, record, require
from apilab.core.typed_text import is_filled, parse_date
from apilab.evidence.bindings import BINDINGS, SCOPE, TEST_HOST, digests
from apilab.evidence.lesson import Lesson
from apilab.evidence.report import run_report
from apilab.orders.openapi import generate

_LABELS = {True: "PASS", False: "FAIL", None: "OBSERVED"}


def make_context(lesson: Lesson, context_id: str, profile: str, metadata: Json) -> Json:
    claims = {"context_id": context_id, "profile": profile, "scope": SCOPE, "test_host": TEST_HOST}
    return claims | digests(lesson.profile(profile), metadata)


def capture_fixture(lesson: Lesson, fixture_id: str, context: Json, metadata: Json) -> Json:
    """A fixture with a new document and new captures. Its review is empty."""
    report = run_report(lesson, metadata, context["profile"], lesson.cases(context["profile"]))
    return {
        "fixture_id": fixture_id,
        "context": context,
        "implementation": metadata,
        "openapi": generate(metadata, lesson.contracts["errors"]),
        "captures": captures_of(report, context),
        "review": {},
    }


def captures_of(report: Json, context: Json) -> list[Json]:
    return [_capture(result, context) for result in report["cases"]]


def sign_review(lesson: Lesson, fixture: Json, owner: str, signed_on: date) -> Json:
    """A review of the fixture as it is now, valid for as long as the lesson's own. It renews nothing else."""
    if not is_filled(owner):
        raise InputError("review.no_owner")
    claimed = fixture["context"]
    require(
        claimed, record({"context_id": TEXT, "profile": one_of(lesson.contracts["profiles"])}), "/context"
    )
    context = make_context(lesson, claimed["context_id"], claimed["profile"], fixture["implementation"])
    term = parse_date(lesson.policy["review_due"]) - lesson.assessment_date(None)
    due = min(signed_on, date.max - term) + term
    return synthetic_review(context, owner.strip(), signed_on.isoformat(), due.isoformat())


def synthetic_review(context: Json, owner: str, reviewed_on: str, review_due: str) -> Json:
    return {
        "owner": owner,
        "capture_ref": _reference(context, "review"),
        "scope": SCOPE,
        "reviewed_on": reviewed_on,
        "review_due": review_due,
        **{name: context[name] for name in BINDINGS},
    }


def _capture(result: Json, context: Json) -> Json:
    return {
        "case_id": result["id"],
        "capture_ref": _reference(context, result["id"]),
        "label": _LABELS[result["matches"]],
        **{name: context[name] for name in BINDINGS},
        # A reason explains a refusal to the learner; no client could have observed it.
        "responses": [
            {name: value for name, value in response.items() if name != "reason"}
            for response in result["responses"]
        ],
        "orders": result["orders"],
    }


def _reference(context: Json, name: str) -> str:
    return f"synthetic:{context['implementation_digest'][:8]}:{name}"
