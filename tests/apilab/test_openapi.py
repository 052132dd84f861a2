import re

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from apilab.api import orders
from apilab.orders.openapi import generate


@pytest.mark.parametrize("profile", ["GET_POST_R1", "GET_POST_PATCH_R2"])
def test_the_document_is_valid_and_describes_every_response(folder, lesson, profile):
    document = generate(lesson.correct_implementation(profile), lesson.contracts["errors"])
    OpenAPIV31SpecValidator(document).validate()
    for case in orders.run_cases(folder, fixture=None, profile=profile)["cases"]:
        for request, response in zip(case["requests"], case["responses"], strict=True):
            operation = document["paths"][re.sub(r"\d+", "{id}", request["path"])][request["method"].lower()]
            described = operation["responses"][str(response["status"])]
            assert {"Content-Type", *described.get("headers", ())} == set(response["headers"])
            schema = described["content"][response["headers"]["Content-Type"]]["schema"]
            Draft202012Validator(schema | {"components": document["components"]}).validate(response["body"])


def test_two_schemas_with_one_title_are_both_described(lesson, load_fixture):
    metadata = load_fixture("transfer_patch")["implementation"]
    metadata["endpoints"][2]["request_schema"]["required"] = []
    document = generate(metadata, lesson.contracts["errors"])
    OpenAPIV31SpecValidator(document).validate()
    schemas = document["components"]["schemas"]
    assert (len(schemas["CreateOrder"]["required"]), schemas["CreateOrder2"]["required"]) == (2, [])
