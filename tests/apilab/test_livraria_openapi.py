import json
import re

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from apilab.core.http import Request
from apilab.livraria.catalogue import catalogue
from apilab.livraria.designs import DESIGNS
from apilab.livraria.http_file.parsing import parse
from apilab.livraria.http_file.running import run
from apilab.livraria.openapi import SNAPSHOTS, generate
from apilab.livraria.session import Session
from apilab.livraria.wire import dumps
from tests.support.sites import ROOT

FOLDER = ROOT / "fixtures/livraria"
JSON = {"Content-Type": "application/json"}
BOOK = {"titulo": "Helena", "autor": "Machado", "isbn": "1", "preco": 31.5, "pesoGramas": 280, "estoque": 3}
ORDER = {"itens": [{"produtoId": 1, "quantidade": 1}]}
# One body for every operation, since extra members are ignored.
GOOD = BOOK | ORDER | {"quantidade": 1}
BODIES = [
    GOOD,
    GOOD | {"generos": [None]},
    GOOD | {"itens": [{"produtoId": 1, "quantidade": 999}]},
    GOOD | {"titulo": " ", "itens": [], "quantidade": 0},
    {},
    None,
]
HEADERS = [JSON, JSON | {"If-Match": '"velho"'}, {"Content-Type": "text/plain"}]


def sending(session, request, **options):
    return session.apply({"do": "send", "request": request._asdict(), **options})


def exchanges(design, method, template):
    """Good and bad requests, each to a shop that has one order. Then a sale that meets its own key."""
    targets = {template.replace("{id}", id) for id in ("1", "999", "abc")}
    targets |= {template.replace("{id}", str(row.id)) for row in catalogue() if row.estoque is None}
    if template == "/produtos":
        targets |= {f"/produtos?{query}" for query in ("tamanho=99", "pagina=x", "depoisDe=0", "depoisDe=20")}
    sale = Request("POST", "/pedidos", JSON | {"Idempotency-Key": "k"}, json.dumps(ORDER))
    tag = sending(Session(design), Request("GET", "/produtos/1", {})).response.headers["ETag"]
    for target in targets:
        for headers in [*HEADERS, JSON | {"If-Match": tag}]:
            for body in BODIES:
                session = Session(design)
                sending(session, sale._replace(body=sale.body.replace('Id": 1', 'Id": 2')))
                yield sending(session, Request(method, target, headers, json.dumps(body)))
    if template == "/pedidos":
        session = Session(design)
        sending(session, sale, pause=True)
        yield sending(session, sale)


def require_fit(document, operation, response):
    described = operation["responses"][str(response.status)]
    headers = described.get("headers", {})
    required = {name for name, header in headers.items() if header.get("required")}
    assert required <= response.headers.keys() - {"Content-Type"} <= headers.keys()
    assert ("content" in described) == (response.body is not None)
    if response.body is not None:
        schema = described["content"][response.headers["Content-Type"].partition(";")[0]]["schema"]
        validator = Draft202012Validator(schema | {"components": document["components"]})
        validator.validate(json.loads(dumps(response.body)))


@pytest.mark.parametrize(("name", "design"), SNAPSHOTS.items())
def test_the_snapshot_is_current_and_valid(name, design):
    snapshot = json.loads((FOLDER / name).read_bytes())
    assert snapshot == generate(design), "Run: python -m apilab.livraria openapi fixtures/livraria"
    OpenAPIV31SpecValidator(snapshot).validate()


@pytest.mark.parametrize("design", SNAPSHOTS.values())
def test_every_response_fits_the_document_and_every_described_status_occurs(design):
    document = generate(design)
    assert ("/pedidos/{id}" in document["paths"]) == DESIGNS[design].complete
    for template, item in document["paths"].items():
        for method, operation in item.items():
            responses = [exchange.response for exchange in exchanges(design, method.upper(), template)]
            for response in {repr(response): response for response in responses}.values():
                require_fit(document, operation, response)
            assert {str(response.status) for response in responses} == set(operation["responses"])


def test_the_reference_page_tries_every_operation_with_a_body_that_fits():
    document = generate("final")
    page = (ROOT / "docs/pt/livraria-api.md").read_text("utf-8")
    for template, item in document["paths"].items():
        for method, operation in item.items():
            variable = re.search(rf'"{operation["operationId"]}": (\w+)', page)[1]
            file = parse(re.search(rf"set {variable} %}}\s*```.*?\n(.*?)```", page, re.DOTALL)[1])
            request = list(run(file, Session("final"), file.steps))[-1].exchange.request
            assert (request.method.lower(), re.sub(r"\d+", "{id}", request.path)) == (method, template)
            if body := operation.get("requestBody"):
                schema = body["content"]["application/json"]["schema"]
                validator = Draft202012Validator(schema | {"components": document["components"]})
                validator.validate(json.loads(request.body))
