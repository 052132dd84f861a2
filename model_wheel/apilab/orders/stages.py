"""The stages between exception handling and the handler. Each one adds to the exchange or refuses it."""

import re
from collections.abc import Callable

from apilab.core import strict_json
from apilab.core.errors import InputError
from apilab.core.http import header, split_media_type
from apilab.core.pointer import child
from apilab.core.schema import Json, violations
from apilab.orders.metadata import ID_PATTERN, KEY_HEADER, REPLAY
from apilab.orders.state import Exchange, Refusal

# Binding asks whether the body has the right shape; validation, whether its values are acceptable.
_SHAPE_CODES = {"shape.type", "shape.int32", "shape.missing", "shape.unknown"}


def routing(exchange: Exchange, metadata: Json) -> None:
    path, allowed = exchange.request.path, []
    for endpoint in metadata["endpoints"]:
        if match := re.fullmatch(endpoint["route"].replace("{id}", f"({ID_PATTERN})"), path):
            if endpoint["method"] == exchange.request.method:
                exchange.endpoint = endpoint
                exchange.order_id = int(match[1]) if match.groups() else None
                return
            allowed.append(endpoint["method"])
    if not allowed:
        raise Refusal("not_found", "refusal.no_route", path=path)
    allowed.sort()
    raise Refusal(
        "method_not_allowed", "refusal.wrong_method", {"Allow": ", ".join(allowed)}, allowed=allowed
    )


def authentication(exchange: Exchange, metadata: Json) -> None:
    exchange.caller = exchange.principal
    if exchange.endpoint["authorization_policy"]:
        _known_caller(exchange)


def authorization(exchange: Exchange, metadata: Json) -> None:
    permission = exchange.endpoint["authorization_policy"]
    if permission and permission not in _known_caller(exchange).get("permissions", ()):
        raise Refusal("forbidden", "refusal.no_permission", permission=permission)


def binding(exchange: Exchange, metadata: Json) -> None:
    if exchange.endpoint["request_schema"]:
        _check_media_type(exchange)
        exchange.body = _bind_body(exchange.request.body, exchange.endpoint["request_schema"])
    if exchange.endpoint["idempotency_policy"] == REPLAY:
        exchange.key = (header(exchange.request.headers, KEY_HEADER) or "").strip()
        if not exchange.key:
            raise Refusal("bad_request", "refusal.no_key")


def validation(exchange: Exchange, metadata: Json) -> None:
    for violation in violations(exchange.body, exchange.endpoint["request_schema"] or {}):
        if violation.values.get("found") == "null":
            raise Refusal("validation_failed", "refusal.null_member", pointer=violation.values["pointer"])
        raise Refusal("validation_failed", violation.code, **violation.values)


CHECKS: dict[str, Callable[[Exchange, Json], None]] = {
    stage.__name__: stage for stage in (routing, authentication, authorization, binding, validation)
}


def _known_caller(exchange: Exchange) -> Json:
    if exchange.caller is None:
        raise Refusal("unauthenticated", "refusal.no_principal", {"WWW-Authenticate": "Bearer"})
    return exchange.caller


def _check_media_type(exchange: Exchange) -> None:
    expected = exchange.endpoint["request_media_type"]
    media_type, parameters = split_media_type(header(exchange.request.headers, "Content-Type") or "")
    if media_type != expected.lower() or parameters - {"charset"}:
        raise Refusal("unsupported_media_type", "refusal.media_type", expected=expected)


def _bind_body(text: str, schema: Json) -> Json:
    # An optional member binds an explicit null, so that validation can tell it from an omitted one.
    optional = {child("", name) for name in schema["properties"] if name not in schema.get("required", ())}
    try:
        body: Json = strict_json.parse(text)
        for violation in violations(body, schema):
            binds = violation.values.get("found") == "null" and violation.values["pointer"] in optional
            if violation.code in _SHAPE_CODES and not binds:
                raise violation
    except InputError as error:
        raise Refusal("bad_request", error.code, **error.values) from None
    return body
