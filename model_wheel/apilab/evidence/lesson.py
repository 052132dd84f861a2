"""A lesson folder: the contracts, the policy and the fixtures, read and checked on first use."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from apilab.core.errors import InputError, in_file
from apilab.core.files import read_json
from apilab.core.pointer import child
from apilab.core.schema import (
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
)
from apilab.core.typed_text import parse_date
from apilab.orders.cases import MAX_CASES, case_ids, read_case
from apilab.orders.metadata import read_metadata
from apilab.orders.state import ERROR_KINDS

CONTRACTS = "contracts.json"
POLICY = "policy.json"
BASELINE_METADATA = "implementation.baseline.json"
MAX_POINTER = 300

_CONTRACTS = record(
    {
        "default_profile": TEXT,
        "initial_orders": list_of(record({"id": INTEGER})),
        "errors": record(
            dict.fromkeys(ERROR_KINDS, record({"status": INTEGER, "type": TEXT, "title": TEXT})), closed=True
        ),
        "profiles": map_of(record({"cases": list_of(TEXT)})),
    }
)
_POLICY = record(
    {
        "as_of": TEXT,
        "review_due": TEXT,
        "scopes": list_of(TEXT),
        "readiness_states": list_of(TEXT),
        "states": map_of(TEXT),
        "error_members": list_of(TEXT),
        "private_marker": TEXT,
        "codes": map_of(record({"state": TEXT})),
    }
)
# Only the outline: whatever is wrong inside a record is for the rules to report.
_FIXTURE = record(
    {
        "fixture_id": STRING,
        "context": OBJECT,
        "implementation": OBJECT,
        "captures": list_of(OBJECT, maxItems=MAX_CASES),
    },
    {"review": or_null(OBJECT)},
)


def _read(path: Path, shape: Json) -> Json:
    value: Json = read_json(path)
    with in_file(path.name):
        require(value, shape)
    return value


def read_fixture(path: Path) -> Json:
    fixture = _read(path, _FIXTURE)
    with in_file(path.name):
        _refuse_long_pointers(fixture, "")
    return fixture


def _refuse_long_pointers(value: Json | list[Any], at: str) -> None:
    """Each finding has a pointer, so a long name above many items would be copied for each of them."""
    if len(at) > MAX_POINTER:
        raise InputError("shape.too_long", pointer=f"{at[:60]}...", limit=MAX_POINTER)
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(member, (dict, list)):
            _refuse_long_pointers(member, child(at, key))


def read_implementation(path: Path) -> Json:
    with in_file(path.name):
        return read_metadata(read_json(path))


def read_case_file(path: Path, wanted: Sequence[str] | None) -> list[Json]:
    with in_file(path.name):
        case_file = read_json(path)
        return _pick(case_file, case_ids(case_file), wanted)


def _pick(case_file: Json, ids: list[str], wanted: Sequence[str] | None) -> list[Json]:
    for name in wanted or ():
        if name not in ids:
            raise InputError("lesson.unknown_case", name=name, choices=ids)
    return [read_case(case_file, ids.index(name)) for name in (ids if wanted is None else wanted)]


class Lesson:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def contracts(self) -> Json:
        return _read(self.folder / CONTRACTS, _CONTRACTS)

    @cached_property
    def policy(self) -> Json:
        return _read(self.folder / POLICY, _POLICY)

    def assessment_date(self, given: str | None) -> date:
        return parse_date(self.policy["as_of"] if given is None else given)

    def profile(self, name: object) -> Json:
        profiles: dict[str, Json] = self.contracts["profiles"]
        if not isinstance(name, str) or name not in profiles:
            raise InputError("lesson.unknown_profile", name=name, choices=[*profiles])
        return profiles[name]

    def profile_covering(self, metadata: Json) -> str:
        """The first profile that has every operation of `metadata`."""
        for name in self.contracts["profiles"]:
            if _operations(metadata) <= _operations(self.correct_implementation(name)):
                return str(name)
        return str(self.contracts["default_profile"])

    def correct_implementation(self, profile_name: str) -> Json:
        metadata = {name: value for name, value in self.profile(profile_name).items() if name != "cases"}
        with in_file(CONTRACTS):
            return read_metadata(metadata, child("/profiles", profile_name))

    def cases(self, profile_name: str, wanted: Sequence[str] | None = None) -> list[Json]:
        """The profile's cases, or the wanted ones among them."""
        profiles, own = self.contracts["profiles"], self.profile(profile_name)["cases"]
        for name in wanted or ():
            owners = [owner for owner, profile in profiles.items() if name in profile["cases"]]
            if owners and name not in own:
                raise InputError(
                    "lesson.case_outside_profile", name=name, profile=profile_name, profiles=owners
                )
        with in_file(CONTRACTS):
            return _pick(self.contracts, case_ids(self.contracts), own if wanted is None else wanted)

    def fixture_paths(self) -> dict[str, Path]:
        paths = (self.folder / "fixtures").glob("*.json")
        return dict(sorted((path.stem, path) for path in paths))

    def fixture_path(self, name: str) -> Path:
        paths = self.fixture_paths()
        if name not in paths:
            raise InputError("lesson.unknown_fixture", name=name, choices=[*paths])
        return paths[name]

    def implementation_in(self, fixture_path: Path, profile: str | None) -> tuple[Json, str]:
        """A fixture's metadata, and the profile to hold it to: the given one, or else its own."""
        fixture = read_fixture(fixture_path)
        with in_file(fixture_path.name):
            metadata = read_metadata(fixture["implementation"], "/implementation")
        if profile is None:
            shape = record({"profile": one_of(self.contracts["profiles"])})
            with in_file(fixture_path.name):
                require(fixture["context"], shape, "/context")
        return metadata, profile or fixture["context"].get("profile")


def _operations(metadata: Json) -> set[str]:
    return {endpoint["operation_id"] for endpoint in metadata["endpoints"]}
