"""The route table, matched in the order that ASP.NET Core uses: shape, method, media type, constraint."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple
from urllib.parse import unquote

from apilab.core.http import Response
from apilab.livraria import products, sales
from apilab.livraria.binding import is_json
from apilab.livraria.call import Call
from apilab.livraria.designs import Design
from apilab.livraria.dotnet import parse_int
from apilab.livraria.failures import Failure

Handler = Callable[[Call], Awaitable[Response]]
WITH_BODY = ("POST", "PUT")


class Route(NamedTuple):
    method: str
    template: str
    handler: Handler
    offered: Callable[[Design], bool] = lambda design: True


ROUTES = [
    Route("GET", "/produtos", products.list_products),
    Route("POST", "/produtos", products.create_book, lambda design: design.binds_entity),
    Route("POST", "/produtos/livros", products.create_book),
    Route("GET", "/produtos/{id}", products.get_product),
    Route("PUT", "/produtos/{id}", products.update_product),
    Route("DELETE", "/produtos/{id}", products.delete_product),
    Route("POST", "/produtos/{id}/reposicoes", products.restock, lambda design: design.complete),
    Route("POST", "/pedidos", sales.create_order),
    Route("GET", "/pedidos/{id}", sales.get_order, lambda design: design.complete),
]


def route(call: Call) -> tuple[Handler, int]:
    """The handler, and the path's {id}."""
    segments = [unquote(part) for part in call.request.path.lower().removesuffix("/").split("/")]
    fitting = [found for found in ROUTES if found.offered(call.design) and _fits(found.template, segments)]
    fitting = [found for found in fitting if "{" not in found.template] or fitting
    if not fitting:
        raise Failure("nao-encontrado")
    chosen = next((found for found in fitting if found.method == call.request.method.upper()), None)
    if chosen is None:
        allowed = ", ".join(sorted(found.method for found in fitting))
        raise Failure("metodo-nao-permitido", headers={"Allow": allowed})
    content_type = call.header("Content-Type")
    if chosen.method in WITH_BODY and content_type and not is_json(content_type):
        raise Failure("tipo-de-midia")
    id = parse_int(segments[2]) if "{" in chosen.template else 0
    if id is None:
        raise Failure("nao-encontrado")
    return chosen.handler, id


def _fits(template: str, segments: list[str]) -> bool:
    parts = template.split("/")
    return len(parts) == len(segments) and all(
        bool(segment) if part == "{id}" else part == segment.lower()
        for part, segment in zip(parts, segments, strict=True)
    )
