"""A design's OpenAPI document, in Portuguese, from the tables that the model itself runs on."""

from decimal import Decimal
from typing import Any, NamedTuple

from apilab.core.http import JSON_MEDIA_TYPE
from apilab.core.problem import PROBLEM_MEDIA_TYPE, PROBLEM_SCHEMA
from apilab.core.schema import INTEGER, STRING, Json, list_of, or_null, record
from apilab.livraria import contracts, products, sales
from apilab.livraria.binding import Record
from apilab.livraria.designs import DESIGNS, Design
from apilab.livraria.failures import KINDS, Failure
from apilab.livraria.idempotency import KEPT_SECONDS
from apilab.livraria.routing import ROUTES, Handler, Route

SNAPSHOTS = {"openapi.json": "artigo", "openapi-final.json": "final"}

_INT32 = INTEGER | {"format": "int32"}
_MONEY = {"type": "number", "format": "decimal"}
_SCALARS = {int: _INT32, Decimal: _MONEY, str: STRING}
_BODY_FAILURES = ("requisicao-invalida", "tipo-de-midia", "regra-de-dominio")
_HEADERS = {
    "ETag": "Identifica este estado do produto. Devolva-o em `If-Match`, com as aspas.",
    "Location": "O endereço do que foi criado.",
    "Retry-After": "Com a chave em andamento: quantos segundos esperar.",
}


class Operation(NamedTuple):
    id: str
    summary: str
    status: int
    result: str
    schema: str = ""
    header: str = ""
    body: Record | None = None
    failures: tuple[str, ...] = ()


OPERATIONS: dict[Handler, Operation] = {
    products.list_products: Operation(
        "ListarProdutos",
        "Listar o catálogo, em ordem de id",
        200,
        "Uma página do catálogo",
        "Pagina",
        failures=("requisicao-invalida",),
    ),
    products.create_book: Operation(
        "CadastrarLivro",
        "Cadastrar um livro impresso",
        201,
        "O livro cadastrado",
        "Produto",
        "Location",
        contracts.NEW_BOOK,
    ),
    products.get_product: Operation("LerProduto", "Ler um produto", 200, "O produto", "Produto", "ETag"),
    products.update_product: Operation(
        "AlterarProduto",
        "Trocar o título e o preço",
        200,
        "O produto, já alterado",
        "Produto",
        "ETag",
        contracts.PRODUCT_CHANGE,
        ("versao-desatualizada", "precondicao-obrigatoria"),
    ),
    products.delete_product: Operation(
        "RemoverProduto", "Tirar um produto do catálogo", 204, "Removido. Os pedidos antigos não mudam"
    ),
    products.restock: Operation(
        "ReporEstoque",
        "Somar exemplares ao estoque",
        200,
        "O produto, com o novo estoque",
        "Produto",
        "ETag",
        contracts.RESTOCK,
    ),
    sales.create_order: Operation(
        "CriarPedido",
        "Vender todos os itens, ou nenhum",
        201,
        "O pedido, com os preços do momento da venda",
        "Pedido",
        "Location",
        contracts.NEW_ORDER,
        ("estoque-insuficiente", "conflito-de-concorrencia"),
    ),
    sales.get_order: Operation("LerPedido", "Ler um pedido", 200, "O pedido", "Pedido"),
}


def generate(name: str) -> Json:
    """For the designs in SNAPSHOTS."""
    design = DESIGNS[name]
    schemas = _response_schemas(design)
    paths: Json = {}
    for route in (route for route in ROUTES if route.offered(design)):
        paths.setdefault(route.template, {})[route.method.lower()] = _operation(route, design, schemas)
    origin = f"Documento gerado das tabelas do modelo em Python (design `{name}`), não pelo ASP.NET Core."
    return {
        "openapi": "3.1.1",
        "info": {"title": "Livraria", "version": name, "description": origin},
        "servers": [
            {
                "url": f"http://{products.DEFAULT_HOST}",
                "description": f"No seu computador, com `python -m apilab.livraria serve --design {name}`.",
            }
        ],
        "paths": paths,
        "components": {"schemas": schemas},
    }


def _operation(route: Route, design: Design, schemas: Json) -> Json:
    operation = OPERATIONS[route.handler]
    parameters = _parameters(route, design)
    described: Json = {"operationId": operation.id, "summary": operation.summary}
    if parameters:
        described["parameters"] = parameters
    if operation.body:
        schema = _bound(operation.body, design, schemas)
        described["requestBody"] = {"required": True, "content": {JSON_MEDIA_TYPE: {"schema": schema}}}
    success: Json = {"description": operation.result}
    if operation.header:
        success["headers"] = {operation.header: _header(operation.header) | {"required": True}}
    if operation.schema:
        schema = _named(operation.schema)
        if route.handler is products.list_products and design.complete:
            schema = {"oneOf": [schema, _named("PaginaPorCursor")]}
        success["content"] = {JSON_MEDIA_TYPE: {"schema": schema}}
    failures = _failures(operation, {parameter["name"] for parameter in parameters}, design)
    return described | {"responses": {str(operation.status): success, **failures}}


def _parameters(route: Route, design: Design) -> list[Json]:
    found = []

    def add(place: str, name: str, schema: Json, description: str, *, required: bool = False) -> None:
        found.append(
            {"name": name, "in": place, "description": description, "required": required, "schema": schema}
        )

    if "{id}" in route.template:
        add("path", "id", _INT32, "O que não for um inteiro de 32 bits dá 404.", required=True)
    if route.handler is products.list_products:
        add("query", "pagina", _INT32 | {"default": 1}, "Um valor menor que 1 vale 1.")
        clamped = f"Um valor fora da faixa de 1 a {products.MAX_PAGE_SIZE} vale o limite mais próximo."
        add("query", "tamanho", _INT32 | {"default": products.DEFAULT_PAGE_SIZE}, clamped)
        if design.complete:
            add("query", "depoisDe", _INT32, "Paginação por cursor: comece com 0 e siga o `proximoCursor`.")
    if route.handler is products.update_product:
        accepted = "O ETag lido, uma lista de ETags ou `*`." if design.complete else "Exatamente o ETag lido."
        add("header", "If-Match", STRING, accepted, required=True)
    elif design.precondition == "version" and route.template.startswith("/produtos/{id}"):
        add("header", "If-Match", STRING, "Se vier, precisa corresponder à versão atual.")
    if route.handler is sales.create_order and design.complete:
        key = STRING | {"minLength": 1, "maxLength": sales.MAX_KEY_LENGTH}
        replay = f"Por {KEPT_SECONDS // 3600} horas, a mesma chave com os mesmos itens repete a resposta."
        add("header", "Idempotency-Key", key, replay)
    return found


def _failures(operation: Operation, parameters: set[str], design: Design) -> Json:
    kinds = {*operation.failures, *(_BODY_FAILURES if operation.body else ())}
    kinds |= {"nao-encontrado"} if "id" in parameters else set()
    kinds |= {"versao-desatualizada"} if "If-Match" in parameters else set()
    kinds |= {"chave-em-andamento", "chave-reutilizada"} if "Idempotency-Key" in parameters else set()
    responses: Json = {}
    for kind in (kind for kind in KINDS if kind in kinds):
        # The model says which status and body this failure gets in this design.
        status, _, body = Failure(kind).response(design, "", "")
        response = responses.setdefault(str(status), {"description": ""})
        label = f"`/problemas/{kind}`" if design.complete else "sem corpo" if body is None else "em texto"
        response["description"] = f"{response['description']}\n\n{KINDS[kind].title}: {label}".lstrip()
        if kind == "chave-em-andamento":
            response["headers"] = {"Retry-After": _header("Retry-After")}
        if isinstance(body, dict):
            response["content"] = {PROBLEM_MEDIA_TYPE: {"schema": _named("Problema")}}
        elif body is not None:
            response["content"] = {JSON_MEDIA_TYPE: {"schema": STRING}}
    return dict(sorted(responses.items()))


def _bound(kind: Any, design: Design, schemas: Json) -> Json:
    """The schema of a member's type. Each record that it meets is added to `schemas`."""
    if isinstance(kind, list):
        return list_of(_bound(kind[0], design, schemas))
    if not isinstance(kind, Record):
        return _SCALARS[kind]
    members = {name: _bound(member, design, schemas) for name, member in kind.members.items()}
    optional = {name: or_null(members.pop(name)) for name in sorted(kind.optional)}
    schemas[kind.name] = record(members, optional)
    if not design.complete:
        schemas[kind.name]["description"] = "Um campo que falte não dá 400: ele vira 0 ou null."
    return _named(kind.name)


def _response_schemas(design: Design) -> Json:
    printed_only = {"description": "Só um livro impresso tem."}
    items = {"itens": list_of(_named("Produto"))}
    shapes: Json = {
        "Produto": {
            "id": _INT32,
            "tipo": STRING,
            "titulo": STRING,
            "preco": _MONEY,
            "estoque": or_null(_INT32) | printed_only,
            "autor": or_null(STRING),
            "isbn": or_null(STRING) | printed_only,
            "generos": list_of(STRING if design.complete else or_null(STRING)),
        },
        "Pagina": items | dict.fromkeys(("pagina", "tamanho", "total", "totalDePaginas"), _INT32),
        "Pedido": {"id": _INT32, "total": _MONEY, "itens": list_of(_named("ItemDoPedido"))},
        "ItemDoPedido": {"produtoId": _INT32, "quantidade": _INT32, "precoUnitario": _MONEY},
    }
    schemas = {name: record(members, closed=True) for name, members in shapes.items()}
    if design.complete:
        cursor = or_null(_INT32) | {"description": "O próximo `depoisDe`. É null na última página."}
        schemas["PaginaPorCursor"] = record(items | {"proximoCursor": cursor}, closed=True)
        problem: Json = PROBLEM_SCHEMA
        schemas["Problema"] = record(problem["properties"], {"detail": STRING}, closed=True)
    return schemas


def _header(name: str) -> Json:
    return {"description": _HEADERS[name], "schema": STRING}


def _named(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}
