"""The Livraria API: a request goes in and a response comes out."""

from collections.abc import Callable, Iterable
from itertools import count

from apilab.core.http import Request, Response
from apilab.core.scheduler import Scheduler
from apilab.livraria.call import Call
from apilab.livraria.designs import Design
from apilab.livraria.domain import Product
from apilab.livraria.failures import Failure
from apilab.livraria.idempotency import Keys
from apilab.livraria.routing import route
from apilab.livraria.store import Store


class Bookshop:
    def __init__(
        self, design: Design, products: Iterable[Product], clock: Callable[[], float] = lambda: 0
    ) -> None:
        self.design = design
        self.store = Store(products)
        self.keys = Keys(clock)
        self._numbers = count(1)

    async def send(self, request: Request) -> Response:
        call = Call(request, self.design, self.store, self.keys, f"{next(self._numbers):08}")
        try:
            handler, call.id = route(call)
            return await handler(call)
        except Failure as failure:
            return call.answer(failure)

    def answer(self, request: Request) -> Response:
        """Run one request to its end, with no other in flight."""
        scheduler = Scheduler()
        task = scheduler.spawn(self.send(request))
        scheduler.run()
        response: Response = scheduler.results[task]
        return response
