"""The lesson's three races, set up for `core.race`."""

from collections.abc import Sequence

from apilab.core.http import JSON_MEDIA_TYPE, Request, Response
from apilab.core.race import Race, SetUp
from apilab.core.scheduler import Scheduler
from apilab.core.schema import Json
from apilab.livraria.catalogue import catalogue
from apilab.livraria.designs import Design
from apilab.livraria.etags import etag
from apilab.livraria.model import Bookshop
from apilab.livraria.wire import dumps

EDITED_BOOK, LAST_COPY = 7, 10


def json_request(method: str, target: str, body: Json, headers: dict[str, str] | None = None) -> Request:
    return Request(method, target, {"Content-Type": JSON_MEDIA_TYPE, **(headers or {})}, dumps(body))


def sale(product: int, headers: dict[str, str] | None = None) -> Request:
    return json_request("POST", "/pedidos", {"itens": [{"produtoId": product, "quantidade": 1}]}, headers)


def ana_and_bruno() -> list[Json]:
    """Ana mends the title. Bruno lowers the price, and sends back the title that he saw."""
    book = catalogue()[EDITED_BOOK - 1]
    return [
        {"titulo": "Quincas Borba", "preco": book.preco},
        {"titulo": book.titulo, "preco": book.preco - 5},
    ]


def two_edits(design: Design, bodies: Sequence[Json]) -> SetUp:
    """Both editors hold the same ETag, so two successes mean that one edit was lost."""

    def set_up(scheduler: Scheduler) -> Race:
        shop = Bookshop(design, catalogue())
        rows = shop.store.products
        headers = {"If-Match": etag(design, rows[EDITED_BOOK])}
        for body in bodies:
            scheduler.spawn(shop.send(json_request("PUT", f"/produtos/{EDITED_BOOK}", body, headers)))
        return Race(
            state=lambda: {"title": rows[EDITED_BOOK].titulo, "price": dumps(rows[EDITED_BOOK].preco)},
            status=_status,
            broken=lambda: len(shop.store.writes) > 1,
        )

    return set_up


def two_sales(design: Design, product: int, headers: dict[str, str] | None = None) -> SetUp:
    """For the last copy or with one key: either way, a second order breaks the promise."""

    def set_up(scheduler: Scheduler) -> Race:
        shop = Bookshop(design, catalogue())
        for _ in range(2):
            scheduler.spawn(shop.send(sale(product, headers)))
        return Race(
            state=lambda: {"stock": shop.store.products[product].estoque, "orders": len(shop.store.orders)},
            status=_status,
            broken=lambda: len(shop.store.orders) > 1,
        )

    return set_up


def _status(response: Response) -> int:
    return response.status
