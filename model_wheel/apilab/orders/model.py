"""The Orders API as an in-process model: a request goes in and an observation comes out."""

from apilab.core.http import Request, Response
from apilab.core.problem import problem
from apilab.core.scheduler import Scheduler
from apilab.core.schema import Json
from apilab.orders.handlers import handle
from apilab.orders.stages import CHECKS
from apilab.orders.state import Exchange, Refusal, Store


class OrdersApi:
    """`contracts` supplies the first orders and the errors' fixed members. `locked=False` shows the race."""

    def __init__(self, metadata: Json, contracts: Json, *, locked: bool = True) -> None:
        self._metadata = metadata
        self._errors = contracts["errors"]
        self._store = Store(contracts["initial_orders"], locked=locked)
        self._received = 0

    @property
    def orders(self) -> list[Json]:
        return [dict(order) for order in self._store.orders.values()]

    def run(self, case: Json) -> Json:
        """Send a case's requests, together or in turn; return {"responses", "orders", "timeline"}."""
        scheduler = Scheduler()
        for request in case["requests"]:
            scheduler.spawn(self.send(request))
            if not case.get("concurrent"):
                scheduler.run()
        scheduler.run()
        return {
            "responses": [scheduler.results[task] for task in sorted(scheduler.results)],
            "orders": self.orders,
            "timeline": [step._asdict() for step in scheduler.timeline],
        }

    async def send(self, given: Json) -> Json:
        """Answer one request, given as in a case file."""
        request = Request(given["method"], given["path"], given.get("headers") or {}, given.get("body") or "")
        exchange = Exchange(request, given.get("principal"), given.get("fault"))
        self._received += 1
        trace_id = f"trace-{self._received:04}"
        try:
            response, reason = await self._pipeline(exchange), None
        except Refusal as refusal:
            response, reason = self._refuse(exchange, refusal, trace_id), refusal.reason
        effects = {"trace": exchange.trace, "writes": exchange.writes, "probes": exchange.probes}
        return response._asdict() | effects | {"reason": reason}

    async def _pipeline(self, exchange: Exchange) -> Response:
        for stage in self._metadata["stages"]:
            exchange.trace.append(stage)
            if stage in CHECKS:
                CHECKS[stage](exchange, self._metadata)
        return await handle(exchange, self._store)

    def _refuse(self, exchange: Exchange, refusal: Refusal, trace_id: str) -> Response:
        kind = self._errors[refusal.kind]
        if refusal.kind == "internal_error" and "exception_handling" not in exchange.trace:
            return Response(kind["status"], {})  # No stage is there to write a body.
        return problem(kind, exchange.request.path, trace_id, refusal.headers)
