"""Answers derived from the rules, so that no filled one is committed."""

from pathlib import Path

from apilab.api import orders
from apilab.evidence.lesson import Lesson
from apilab.evidence.rules import assess
from apilab.evidence.submission import PROSE

LESSON = Lesson(Path(__file__).parents[2] / "fixtures" / "orders")


def right_answer(name, **changes):
    verdict = assess(LESSON, orders.fixture(LESSON.folder, name=name), LESSON.assessment_date(None))
    issues = [{field: issue[field] for field in ("code", "state", "pointer")} for issue in verdict["issues"]]
    answer = {"readiness_state": verdict["readiness_state"], "issues": issues, **dict.fromkeys(PROSE, "متن")}
    return orders.template(LESSON.folder, fixture=name) | answer | changes
