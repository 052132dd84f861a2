"""Lists what a lesson folder holds, with digests and without verdicts."""

from pathlib import Path

from apilab.core.canonical import digest
from apilab.core.schema import Json
from apilab.evidence.bindings import LIMITS, source_digest
from apilab.evidence.lesson import Lesson, read_fixture
from apilab.evidence.report import describe


def take_inventory(lesson: Lesson) -> Json:
    profiles = lesson.contracts["profiles"]
    cases = {case["id"]: case for name in profiles for case in lesson.cases(name)}
    return {
        **LIMITS,
        "as_of": lesson.policy["as_of"],
        "contracts_sha256": digest(lesson.contracts),
        "policy_sha256": digest(lesson.policy),
        "test_host_source_sha256": source_digest(),
        "profiles": [
            {"name": name, "contract_digest": digest(profile), "cases": profile["cases"]}
            for name, profile in profiles.items()
        ],
        "cases": [describe(case) | {"case_sha256": digest(case)} for case in cases.values()],
        "fixtures": [_fixture(name, path) for name, path in lesson.fixture_paths().items()],
    }


def _fixture(name: str, path: Path) -> Json:
    fixture = read_fixture(path)
    return {
        "name": name,
        "fixture_id": fixture["fixture_id"],
        "context_id": fixture["context"].get("context_id"),
        "profile": fixture["context"].get("profile"),
        "fixture_sha256": digest(fixture),
        "implementation_digest": digest(fixture["implementation"]),
    }
