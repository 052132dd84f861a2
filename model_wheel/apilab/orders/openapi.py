"""Describes implementation metadata as an OpenAPI 3.1.1 document. Describing enforces nothing."""

from itertools import count

from apilab.core.canonical import digest, same
from apilab.core.problem import PROBLEM_MEDIA_TYPE, PROBLEM_SCHEMA
from apilab.core.schema import STRING, TEXT, Json
from apilab.orders.metadata import ID_PATTERN, KEY_HEADER, REPLAY

GENERATOR = "apilab"

_SUMMARIES = {
    "GetOrder": "Read one order",
    "CreateOrder": "Create an order",
    "PatchOrder": "Set an order's quantity",
}


def generate(metadata: Json, errors: Json) -> Json:
    """`errors` is the contract's table of error kinds; their titles describe the error responses."""
    titles = {kind["status"]: kind["title"] for kind in errors.values()}
    schemas: Json = {}
    paths: Json = {}
    for endpoint in metadata["endpoints"]:
        operation = _operation(endpoint, titles, schemas)
        paths.setdefault(endpoint["route"], {})[endpoint["method"].lower()] = operation
    return {
        "openapi": "3.1.1",
        "info": {
            "title": "Orders API",
            "version": metadata["revision"],
            "description": "Generated from the metadata of a Python model, not by ASP.NET Core.",
        },
        "x-generator": GENERATOR,
        "x-implementation-digest": digest(metadata),
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"Bearer": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(endpoint: Json, titles: dict[int, str], schemas: Json) -> Json:
    policy = endpoint["authorization_policy"]
    operation: Json = {
        "operationId": endpoint["operation_id"],
        "summary": _SUMMARIES[endpoint["operation_id"]],
        "security": [{"Bearer": [policy]}] if policy else [],
        "parameters": _parameters(endpoint),
    }
    if endpoint["request_schema"]:
        content = _content(endpoint["request_media_type"], endpoint["request_schema"], schemas)
        operation["requestBody"] = {"required": True, "content": content}
    return operation | {"responses": _responses(endpoint, titles, schemas)}


def _parameters(endpoint: Json) -> list[Json]:
    parameters = []
    if "{id}" in endpoint["route"]:
        digits = STRING | {"pattern": f"^{ID_PATTERN}$"}
        parameters.append({"name": "id", "in": "path", "required": True, "schema": digits})
    if endpoint["idempotency_policy"] == REPLAY:
        description = "The same key and body from the same caller get the first response, with no new write."
        parameters.append(
            {"name": KEY_HEADER, "in": "header", "required": True, "description": description, "schema": TEXT}
        )
    return parameters


def _responses(endpoint: Json, titles: dict[int, str], schemas: Json) -> Json:
    content = _content(endpoint["response_media_type"], endpoint["response_schema"], schemas)
    success: Json = {"description": "The order", "content": content}
    if endpoint["operation_id"] == "CreateOrder":
        success["headers"] = {"Location": {"required": True, "schema": STRING}}
    responses = {str(endpoint["success_status"]): success}
    for status in sorted(endpoint["error_statuses"]):
        content = _content(PROBLEM_MEDIA_TYPE, PROBLEM_SCHEMA, schemas)
        responses[str(status)] = {"description": titles.get(status, "Error"), "content": content}
        if status == 401:
            responses["401"]["headers"] = {"WWW-Authenticate": {"required": True, "schema": STRING}}
    return responses


def _content(media_type: str, schema: Json, schemas: Json) -> Json:
    """Register `schema` under its title, numbered if another schema has taken that title."""
    names = (schema["title"] + (str(number) if number > 1 else "") for number in count(1))
    name = next(name for name in names if same(schemas.setdefault(name, schema), schema))
    return {media_type: {"schema": {"$ref": f"#/components/schemas/{name}"}}}
