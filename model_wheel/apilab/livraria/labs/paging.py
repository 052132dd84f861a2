"""Offset against keyset: what each reads, and what each shows after a deletion."""

from apilab.core.http import Request
from apilab.core.schema import Json
from apilab.livraria.catalogue import catalogue, repeated_catalogue
from apilab.livraria.designs import DESIGNS
from apilab.livraria.model import Bookshop

WAYS = ("offset", "keyset")
SHOP_SIZES = (25, 1_000, 100_000)
PAGE_SIZE, PAGES_MEASURED, PAGES_WALKED = 5, 5, 3


def _ids(shop: Bookshop, way: str, page: int, cursor: int) -> list[int]:
    query = f"pagina={page}" if way == "offset" else f"depoisDe={cursor}"
    response = shop.answer(Request("GET", f"/produtos?{query}&tamanho={PAGE_SIZE}", {}, ""))
    return [item["id"] for item in response.body["itens"]]


def costs(products: int) -> list[Json]:
    """The rows read for a few pages, evenly spread from the first to the last."""
    shop = Bookshop(DESIGNS["final"], repeated_catalogue(products))

    def rows_read(way: str, page: int) -> int:
        before = shop.store.rows_read
        _ids(shop, way, page, cursor=(page - 1) * PAGE_SIZE)
        return shop.store.rows_read - before

    last = products // PAGE_SIZE
    pages = [1 + (last - 1) * index // (PAGES_MEASURED - 1) for index in range(PAGES_MEASURED)]
    return [{"page": page, **{way: rows_read(way, page) for way in WAYS}} for page in pages]


def walk(way: str, deleted: int | None) -> Json:
    """The first pages, with a product deleted once page 1 has been read."""
    shop = Bookshop(DESIGNS["final"], catalogue())
    pages = [_ids(shop, way, 1, cursor=0)]
    if deleted:
        shop.answer(Request("DELETE", f"/produtos/{deleted}", {}, ""))
    for page in range(2, PAGES_WALKED + 1):
        pages.append(_ids(shop, way, page, cursor=pages[-1][-1]))
    seen = [id for page in pages for id in page]
    return {"pages": pages, "skipped": [id for id in shop.store.products if id < seen[-1] and id not in seen]}
