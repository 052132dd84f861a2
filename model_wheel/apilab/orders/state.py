"""What the model remembers between requests, and what it knows about one request."""

from typing import Any

from apilab.core.http import Request, Response
from apilab.core.scheduler import Lock
from apilab.core.schema import Json

ERROR_KINDS = (
    "bad_request",
    "unauthenticated",
    "forbidden",
    "not_found",
    "method_not_allowed",
    "key_conflict",
    "unsupported_media_type",
    "validation_failed",
    "internal_error",
    "dependency_timeout",
)


class Refusal(Exception):
    """Ends a request with one kind of error. The reason is for the learner, never for the HTTP body."""

    def __init__(self, kind: str, code: str, /, headers: dict[str, str] | None = None, **values: Any) -> None:
        super().__init__(kind, code)
        self.kind = kind
        self.headers = headers or {}
        self.reason = {"code": code, "values": values}


class Store:
    """In memory and in one process: a restart forgets the replay keys along with the orders."""

    def __init__(self, orders: list[Json], *, locked: bool) -> None:
        self.orders = {order["id"]: dict(order) for order in orders}
        self.replays: dict[tuple[str | None, ...], tuple[str, Response]] = {}
        self.lock = Lock() if locked else None


class Exchange:
    """One request on its way through the stages. The principal and the fault are test inputs."""

    def __init__(self, request: Request, principal: Json | None, fault: str | None) -> None:
        self.request = request
        self.principal = principal
        self.fault = fault
        self.endpoint: Json = {}
        self.order_id: int | None = None
        self.caller: Json | None = None
        self.key: str | None = None
        self.body: Json = {}
        self.trace: list[str] = []
        self.writes = 0
        self.probes = 0
