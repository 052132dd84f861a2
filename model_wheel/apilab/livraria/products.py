"""The handlers under /produtos."""

from decimal import Decimal

from apilab.core.http import Response
from apilab.core.scheduler import Point
from apilab.livraria import contracts
from apilab.livraria.binding import query_int
from apilab.livraria.call import Call
from apilab.livraria.domain import PRINTED, Product, require_valid
from apilab.livraria.etags import etag, matches
from apilab.livraria.failures import Failure, refused
from apilab.livraria.wire import json_response

DEFAULT_HOST = "localhost:5080"
DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE = 20, 100


async def list_products(call: Call) -> Response:
    number, asked = query_int(call.request, "pagina"), query_int(call.request, "tamanho")
    cursor = query_int(call.request, "depoisDe") if call.design.complete else None
    page = max(number or 1, 1)
    size = DEFAULT_PAGE_SIZE if asked is None else min(max(asked, 1), MAX_PAGE_SIZE)
    await Point("products.read")
    if cursor is not None:
        # One row more than the page tells whether another page follows, with no count.
        rows = call.store.after(cursor, size + 1)
        following = rows[size - 1].id if len(rows) > size else None
        return json_response(200, {"itens": [row.shown() for row in rows[:size]], "proximoCursor": following})
    items = [row.shown() for row in call.store.by_offset((page - 1) * size, size)]
    total = len(call.store.products)
    counts = {"pagina": page, "tamanho": size, "total": total, "totalDePaginas": -(-total // size)}
    return json_response(200, {"itens": items, **counts})


async def get_product(call: Call) -> Response:
    await Point("product.read")
    return _tagged(call, _current(call))


async def create_book(call: Call) -> Response:
    entity = call.design.binds_entity
    given = call.body(contracts.BOOK_ENTITY, "omit") if entity else call.body(contracts.NEW_BOOK)
    # An entity is filled through its setters, so a member that was left out meets no rule.
    require_valid(given)
    await Point("product.write")
    book = Product(
        id=given.get("id") or call.store.next_id(),
        tipo=PRINTED,
        titulo=given.get("titulo", ""),
        preco=given.get("preco", Decimal(0)),
        estoque=given.get("estoque", 0),
        autor=given.get("autor"),
        isbn=given.get("isbn"),
        generos=tuple(given.get("generos") or ()),
    )
    location = f"http://{call.header('Host') or DEFAULT_HOST}/produtos/{book.id}"
    return json_response(201, call.store.put(book).shown(), {"Location": location})


async def update_product(call: Call) -> Response:
    entity = call.design.binds_entity
    given = call.body(contracts.ENTITY_CHANGE, "omit") if entity else call.body(contracts.PRODUCT_CHANGE)
    await Point("product.read")
    read = _found(call)
    if_match = call.header("If-Match") or ""
    if not if_match and call.design.precondition != "none":
        raise Failure("precondicao-obrigatoria", "Envie em If-Match o ETag que você leu.")
    if not matches(call.design, if_match, read):
        raise _stale()
    if "ajusteDeEstoque" in given or "estoque" in given:
        given["estoque"] = given.get("estoque", read.stock_plus(0)) + given.pop("ajusteDeEstoque", 0)
    require_valid(given)
    await Point("product.write")
    current = call.store.products.get(call.id)
    if current is None or not _may_write(call, if_match, read, current):
        raise _stale()
    return _tagged(call, call.store.put(current.changed(**given)))


def _may_write(call: Call, if_match: str, read: Product, current: Product) -> bool:
    """The WHERE of the UPDATE. Without a version, only the stock is a concurrency token."""
    if call.design.precondition == "version":
        return matches(call.design, if_match, current)
    return current.estoque == read.estoque


async def delete_product(call: Call) -> Response:
    await Point("product.write")
    call.store.remove(_current(call).id)
    return Response(204, {})


async def restock(call: Call) -> Response:
    amount = call.body(contracts.RESTOCK)["quantidade"]
    await Point("stock.write")
    product = _current(call)
    if amount < 1:
        raise refused("A quantidade mínima é 1.")
    return _tagged(call, call.store.put(product.changed(estoque=product.stock_plus(amount))))


def _found(call: Call) -> Product:
    if call.id not in call.store.products:
        raise Failure("nao-encontrado", f"Não existe o produto {call.id}.")
    return call.store.products[call.id]


def _current(call: Call) -> Product:
    """RFC 9110 binds every method to an If-Match that was sent, not only PUT."""
    product, if_match = _found(call), call.header("If-Match")
    if call.design.precondition != "version" or if_match is None:
        return product
    if not matches(call.design, if_match, product):
        raise _stale()
    return product


def _stale() -> Failure:
    return Failure("versao-desatualizada", "O produto mudou. Leia-o de novo antes de salvar.")


def _tagged(call: Call, product: Product) -> Response:
    return json_response(200, product.shown(), {"ETag": etag(call.design, product)})
