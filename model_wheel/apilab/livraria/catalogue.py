"""The products that the shop opens with. They ship in the package, so its commands run from any folder."""

import json
from decimal import Decimal
from functools import cache
from itertools import cycle
from pathlib import Path

from apilab.livraria.domain import Product


@cache
def catalogue() -> tuple[Product, ...]:
    rows = json.loads(Path(__file__).with_name("catalogo.json").read_bytes(), parse_float=Decimal)
    return tuple(Product(**row | {"generos": tuple(row["generos"])}) for row in rows)


def repeated_catalogue(size: int) -> list[Product]:
    return [product._replace(id=id) for id, product in zip(range(1, size + 1), cycle(catalogue()))]
