"""Products and orders, and the rules that hold whatever the design."""

from collections import Counter
from decimal import Decimal, localcontext
from typing import Any, NamedTuple

from apilab.core.schema import Json
from apilab.livraria.dotnet import EXACT, INT32, fitted, is_blank
from apilab.livraria.failures import refused

PRINTED = "Impresso"


class Product(NamedTuple):
    """The API's own member names, so that a body and a row need no table between them."""

    id: int
    tipo: str
    titulo: str
    preco: Decimal
    estoque: int | None
    autor: str | None
    isbn: str | None
    generos: tuple[str | None, ...]
    versao: int = 1

    def shown(self) -> Json:
        members = self._asdict() | {"generos": [*self.generos]}
        del members["versao"]
        return members

    def changed(self, **members: Any) -> "Product":
        require_valid(members)
        return self._replace(**members, versao=self.versao + 1)

    def stock_plus(self, amount: int) -> int:
        if self.estoque is None:
            raise refused("Só livros impressos têm estoque.")
        return self.estoque + amount


def require_valid(members: Json) -> None:
    for name in ("titulo", "autor", "isbn"):
        if name in members and is_blank(members[name]):
            raise refused(f"O campo {name} não pode ficar em branco.")
    for name in ("preco", "estoque"):
        if members.get(name, 0) < 0:
            raise refused(f"O campo {name} não pode ser negativo.")
    if members.get("estoque", 0) not in INT32:
        raise refused("O estoque não cabe em 32 bits.")


def quantities(items: list[Json | None] | None) -> Counter[int]:
    """How many of each product a sale asks for."""
    if not items:
        raise refused("Um pedido precisa de pelo menos um item.")
    wanted: Counter[int] = Counter()
    for item in items:
        if item is None or item["quantidade"] < 1:
            raise refused("A quantidade mínima é 1.")
        wanted[item["produtoId"]] += item["quantidade"]
    if max(wanted.values()) not in INT32:
        raise refused("A quantidade não cabe em 32 bits.")
    return wanted


def priced(wanted: Counter[int], products: list[Product]) -> Json:
    """An order keeps the prices of the moment, so it outlives its products."""
    with localcontext(EXACT):
        total = fitted(sum((product.preco * wanted[product.id] for product in products), Decimal(0)))
    if total is None:
        raise refused("O total não cabe em um decimal.")
    items = [
        {"produtoId": product.id, "quantidade": wanted[product.id], "precoUnitario": product.preco}
        for product in products
    ]
    return {"total": total, "itens": items}
