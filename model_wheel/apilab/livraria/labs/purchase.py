"""A client that means to buy once, on a network that loses responses."""

from apilab.core.schema import Json
from apilab.livraria.labs.lab import Fields, Lab, said
from apilab.livraria.races import json_request
from apilab.livraria.session import Exchange

BOOK, KEY, WAIT_HOURS = 1, "compra-1", 12
HOUR = 3600


def example() -> list[Json]:
    return [{"do": move, "fields": {"quantity": "1"}} for move in ("lose", "send")]


class Purchase(Lab):
    def __init__(self, with_key: bool) -> None:
        super().__init__("final")
        self.headers = {"Idempotency-Key": KEY} if with_key else {}
        self.paused: Exchange | None = None

    def allowed(self) -> list[str]:
        return ["lose", "send", "wait", "resume" if self.paused else "pause"]

    def slots(self) -> dict[str, Json]:
        shop = self.session.shop
        return {
            "orders": said("count", count=len(shop.store.orders)),
            "stock": said("count", count=shop.store.products[BOOK].estoque),
            "key": said(f"key_{shop.keys.state(KEY) if self.headers else 'unused'}"),
            "clock": said("hours", hours=self.session.now // HOUR),
        }

    def make(self, move: str, fields: Fields) -> list[Json]:
        if move == "wait":
            self.session.apply({"do": "clock", "seconds": WAIT_HOURS * HOUR})
            return [said("waited", hours=WAIT_HOURS)]
        if move == "resume" and self.paused:
            exchange, self.paused = self.paused, None
            self.resume(exchange)
            return self._outcome(exchange)
        expired = [said("expired", "warn")] if self.session.shop.keys.state(KEY) == "expired" else []
        body = {"itens": [{"produtoId": BOOK, "quantidade": int(fields["quantity"])}]}
        exchange = self.send(json_request("POST", "/pedidos", body, self.headers), pause=move == "pause")
        return expired + self._outcome(exchange) + ([said("lost", "warn")] if move == "lose" else [])

    def _outcome(self, exchange: Exchange) -> list[Json]:
        response = exchange.response
        if not response:
            self.paused = exchange
            return [said("paused")]
        if response.status != 201:
            return [said(response.body["type"].removeprefix("/problemas/"), "warn", status=response.status)]
        order = response.body["id"]
        if not exchange.writes:
            return [said("replayed", "good", order=order)]
        orders = len(self.session.shop.store.orders)
        return [
            said("created", order=order),
            *([said("duplicate", "bad", count=orders)] if orders > 1 else []),
        ]
