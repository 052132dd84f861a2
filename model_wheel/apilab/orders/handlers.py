"""The three operations, and the replay policy that can wrap one. Each await is a place to interleave."""

from contextlib import nullcontext

from apilab.core.canonical import canonical
from apilab.core.http import Response
from apilab.core.scheduler import Point
from apilab.core.schema import Json
from apilab.orders.state import Exchange, Refusal, Store

_WRITABLE = ("customerReference", "quantity")


async def handle(exchange: Exchange, store: Store) -> Response:
    operation = _OPERATIONS[exchange.endpoint["operation_id"]]
    if exchange.key is None:
        return await operation(exchange, store)

    caller = exchange.caller["name"] if exchange.caller else None
    scope = (caller, exchange.request.method, exchange.request.path, exchange.key)
    body = canonical(exchange.body)
    # One lock spans look-up, creation and recording; otherwise two requests can both miss the key.
    async with store.lock or nullcontext():
        await Point("replay.lookup")
        if scope in store.replays:
            first_body, first_response = store.replays[scope]
            if body != first_body:
                raise Refusal("key_conflict", "refusal.key_reused")
            return first_response
        response = await operation(exchange, store)
        await Point("replay.record")
        store.replays[scope] = (body, response)
        return response


async def get_order(exchange: Exchange, store: Store) -> Response:
    await Point("store.read")
    _fail_on_fault(exchange)
    return _success(exchange, _find(exchange, store))


async def create_order(exchange: Exchange, store: Store) -> Response:
    for name in _WRITABLE:
        if name not in exchange.body:
            raise Refusal("internal_error", "refusal.unbound_member", name=name)
    await Point("store.insert")
    _fail_on_fault(exchange)
    order = {"id": max(store.orders, default=0) + 1} | {name: exchange.body[name] for name in _WRITABLE}
    store.orders[order["id"]] = order
    exchange.writes += 1
    return _success(exchange, order, Location=f"/orders/{order['id']}")


async def patch_order(exchange: Exchange, store: Store) -> Response:
    await Point("store.read")
    order = _find(exchange, store)
    changes = {name: value for name, value in exchange.body.items() if name in _WRITABLE}
    if order | changes != order:
        await Point("inventory.probe")
        exchange.probes += 1
        if exchange.fault == "timeout":
            raise Refusal("dependency_timeout", "refusal.dependency_timed_out")
        _fail_on_fault(exchange)
        await Point("store.update")
        order.update(changes)
        exchange.writes += 1
    return _success(exchange, order)


_OPERATIONS = {"GetOrder": get_order, "CreateOrder": create_order, "PatchOrder": patch_order}


def _fail_on_fault(exchange: Exchange) -> None:
    if exchange.fault:
        raise Refusal("internal_error", "refusal.dependency_failed")


def _find(exchange: Exchange, store: Store) -> Json:
    if exchange.order_id not in store.orders:
        raise Refusal("not_found", "refusal.no_order")
    return store.orders[exchange.order_id]


def _success(exchange: Exchange, order: Json, **headers: str) -> Response:
    endpoint = exchange.endpoint
    body = {name: value for name, value in order.items() if name in endpoint["response_schema"]["properties"]}
    headers = {"Content-Type": endpoint["response_media_type"], **headers}
    return Response(endpoint["success_status"], headers, body)
