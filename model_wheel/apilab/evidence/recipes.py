"""Builds each fixture from a real run of the baseline and its declared change, a JSON Patch (RFC 6902)."""

import json
from typing import Any

from apilab.core.canonical import same
from apilab.core.errors import InputError, in_file
from apilab.core.files import read_json
from apilab.core.pointer import resolve, tokens
from apilab.core.schema import BOOLEAN, STRING, TEXT, Json, list_of, map_of, one_of, record, require
from apilab.evidence.capture import capture_fixture, make_context, synthetic_review
from apilab.evidence.lesson import Lesson
from apilab.orders.metadata import read_metadata

RECIPES = "fixture_recipes.json"

_CHANGE = record(
    {"op": one_of(["test", "add", "replace", "copy", "move"]), "path": TEXT}, {"from": STRING, "value": {}}
)
_RECIPES = record(
    {
        "context_id": TEXT,
        "review_owner": TEXT,
        "fixtures": map_of(record({"changes": list_of(_CHANGE)}, {"renew_evidence": BOOLEAN})),
    }
)


def build_fixtures(lesson: Lesson) -> dict[str, Json]:
    recipes = read_json(lesson.folder / RECIPES)

    def observed(name: str, context: Json, metadata: Json) -> Json:
        dates = lesson.policy["as_of"], lesson.policy["review_due"]
        review = synthetic_review(context, recipes["review_owner"], *dates)
        return capture_fixture(lesson, name, context, metadata) | {"review": review}

    with in_file(RECIPES):
        require(recipes, _RECIPES)
        profile = lesson.contracts["default_profile"]
        metadata = lesson.correct_implementation(profile)
        baseline = observed("", make_context(lesson, recipes["context_id"], profile, metadata), metadata)
        fixtures = {}
        for name, recipe in recipes["fixtures"].items():
            fixture = _copy(baseline) | {"fixture_id": name}
            for change in recipe["changes"]:
                _apply(fixture, change)
            # The context describes the fixture as it is now; only the evidence may lag behind.
            claimed, metadata = (
                fixture["context"],
                read_metadata(fixture["implementation"], "/implementation"),
            )
            context = fixture["context"] = make_context(
                lesson, claimed["context_id"], claimed["profile"], metadata
            )
            fixtures[name] = observed(name, context, metadata) if recipe.get("renew_evidence") else fixture
    return fixtures


def _copy(value: Any) -> Any:
    # Not deepcopy, which would keep a shared object shared: one change would then land in two places.
    return json.loads(json.dumps(value))


def _apply(document: Json, change: Json) -> None:
    operation, path = change["op"], change["path"]
    value = _copy(resolve(document, change["from"]) if "from" in change else change.get("value"))
    if operation == "test":
        if not same(resolve(document, path), value):
            raise InputError("recipe.test_failed", pointer=path)
        return
    if operation in ("move", "replace"):
        leaving = str(change.get("from", path))
        resolve(document, leaving)
        holder, key = _slot(document, leaving)
        if operation == "replace":
            holder[key] = value
            return
        del holder[key]
    holder, key = _slot(document, path)
    if isinstance(holder, list):
        holder.insert(key, value)
    else:
        holder[key] = value


def _slot(document: Json, path: str) -> tuple[Any, Any]:
    holder, token = resolve(document, path.rpartition("/")[0]), tokens(path)[-1]
    if not isinstance(holder, list):
        require(holder, {"type": "object"}, path.rpartition("/")[0])
        return holder, token
    if token == "-":
        return holder, len(holder)
    resolve(document, path)
    return holder, int(token)
