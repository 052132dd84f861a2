"""The causes that the rules find in one fixture, and which pointers count as citing each."""

from datetime import date

from apilab.core.errors import in_file
from apilab.core.pointer import nearest, tokens
from apilab.core.schema import TEXT, Json, list_of, map_of, one_of, record, require
from apilab.evidence.lesson import POLICY, Lesson
from apilab.evidence.rules import HOLD, VERIFIED, findings

IDENTITY, BINDING, DECISION, TRANSFER = (
    "identity_and_contract",
    "exact_evidence_binding",
    "bounded_decision",
    "transfer",
)
DIMENSIONS = (IDENTITY, BINDING, "negative_evidence", DECISION, TRANSFER)

_GRADING_POLICY = record(
    {
        "transfer_profile": TEXT,
        "evidence_records": list_of(TEXT),
        "codes": map_of(record({"dimension": one_of(DIMENSIONS), "evidence": list_of(TEXT)})),
    }
)


class AnswerKey:
    def __init__(self, lesson: Lesson, fixture: Json, as_of: date) -> None:
        with in_file(POLICY):
            require(lesson.policy, _GRADING_POLICY)
        self.lesson, self.fixture, self.as_of = lesson, fixture, as_of
        self.is_transfer = fixture["context"].get("profile") == lesson.policy["transfer_profile"]
        self.causes: dict[str, list[str]] = {}
        for code, pointer in sorted(findings(lesson, fixture, as_of), key=lambda finding: finding[0]):
            self.causes.setdefault(code, []).append(pointer)
        self.verdict = HOLD if self.causes else VERIFIED

    def evidence(self, code: str) -> str:
        return nearest(self.fixture, self.causes[code][0])

    def record_holding(self, code: str) -> str:
        """Where to look for a cause, without giving away the member that shows it."""
        evidence = self.evidence(code)
        for pattern in self.lesson.policy["evidence_records"]:
            if _matches(evidence, pattern):
                return "/".join(evidence.split("/")[: pattern.count("/") + 1])
        return evidence

    def is_cited_by(self, code: str, pointer: str) -> bool:
        """At or inside the evidence, or above it as far as its record. The root never counts."""
        if not pointer:
            return False
        policy = self.lesson.policy
        places = (*policy["evidence_records"], *policy["codes"][code]["evidence"])
        is_narrow = any(_matches(pointer, place) for place in places)
        return any(
            _is_within(pointer, evidence)
            or (_is_within(evidence, pointer) and (is_narrow or pointer == nearest(self.fixture, evidence)))
            for evidence in self.causes[code]
        )


def _is_within(pointer: str, ancestor: str) -> bool:
    return f"{pointer}/".startswith(f"{ancestor}/")


def _matches(pointer: str, pattern: str) -> bool:
    """Whether the pointer is at or inside a place whose `*` stands for any one step."""
    steps, wanted = tokens(pointer), tokens(pattern)
    return len(steps) >= len(wanted) and all(
        want in ("*", step) for want, step in zip(wanted, steps, strict=False)
    )
