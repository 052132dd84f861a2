"""One request on its way through a handler."""

from dataclasses import dataclass

from apilab.core.http import Request, Response, header
from apilab.core.schema import Json
from apilab.livraria import binding
from apilab.livraria.designs import Design
from apilab.livraria.failures import Failure
from apilab.livraria.idempotency import Keys
from apilab.livraria.store import Store


@dataclass
class Call:
    request: Request
    design: Design
    store: Store
    keys: Keys
    trace_id: str
    id: int = 0
    """The route's {id}."""

    def header(self, name: str) -> str | None:
        return header(self.request.headers, name)

    def body(self, record: binding.Record, missing: binding.Missing = "default") -> Json:
        return binding.body(self.request, record, "refuse" if self.design.complete else missing)

    def answer(self, failure: Failure) -> Response:
        return failure.response(self.design, self.request.path, self.trace_id)
