"""The shop's database, in memory. Each method is one atomic statement; handlers pause between them."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable
from typing import NamedTuple

from apilab.core.schema import Json
from apilab.livraria.domain import Product


class Write(NamedTuple):
    before: Product | None
    after: Product | None


class Store:
    def __init__(self, products: Iterable[Product]) -> None:
        self.products = {product.id: product for product in products}
        self.orders: dict[int, Json] = {}
        self.writes: list[Write] = []
        self.rows_read = 0
        """By the listings, as a database with an index on the id would read them."""
        self._index = sorted(self.products)
        self._last_id = max(self.products, default=0)

    def next_id(self) -> int:
        """The id of a deleted product is never given out again."""
        self._last_id += 1
        while self._last_id in self.products:
            self._last_id += 1
        return self._last_id

    def put(self, product: Product) -> Product:
        if product.id not in self.products:
            insort(self._index, product.id)
        self.writes.append(Write(self.products.get(product.id), product))
        self.products[product.id] = product
        return product

    def remove(self, id: int) -> None:
        self.writes.append(Write(self.products.pop(id), None))
        del self._index[bisect_left(self._index, id)]

    def by_offset(self, skip: int, take: int) -> list[Product]:
        self.rows_read += min(skip + take, len(self._index))
        return [self.products[id] for id in self._index[skip : skip + take]]

    def after(self, cursor: int, take: int) -> list[Product]:
        start = bisect_right(self._index, cursor)
        ids = self._index[start : start + take]
        self.rows_read += len(ids)
        return [self.products[id] for id in ids]

    def add_order(self, order: Json) -> Json:
        id = len(self.orders) + 1
        self.orders[id] = {"id": id, **order}
        return self.orders[id]
