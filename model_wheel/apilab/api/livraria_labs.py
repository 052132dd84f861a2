"""What the bookshop's labs ask. A lab travels as its variant and the reader's moves."""

from apilab.core.schema import Json, one_of, require
from apilab.livraria.labs import paging
from apilab.livraria.labs.editors import TwoEditors
from apilab.livraria.labs.purchase import Purchase


def two_editors(*, variant: str, moves: list[Json]) -> Json:
    """`variant` is a design."""
    return TwoEditors(variant).play(moves)


def lost_response(*, variant: str, moves: list[Json]) -> Json:
    """`variant` is "with_key" or "without_key"."""
    return Purchase(with_key=variant == "with_key").play(moves)


def compare_paging(*, products: int, deleted: int | None) -> Json:
    """{"costs": [{"page", "offset", "keyset"}], "walks": {way: {"pages", "skipped"}}}"""
    require(str(products), one_of([str(size) for size in paging.SHOP_SIZES]))
    return {"costs": paging.costs(products), "walks": {way: paging.walk(way, deleted) for way in paging.WAYS}}
