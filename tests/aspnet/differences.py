"""Every known difference between a model and its host. The tests hold this table both ways."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote


class Difference(NamedTuple):
    api: str
    name: str
    reason: str
    example: dict
    """What to change in a sound POST to show it."""
    applies: Callable


def respelt(request, model, host):
    path = request["path"].partition("?")[0]
    return model["status"] == 404 and path != unquote(path).lower().removesuffix("/")


def method_before_constraint(request, model, host):
    statuses = (model["status"], host["status"])
    return statuses == (404, 405) and bool(
        re.fullmatch(r"/orders/(?![0-9]{1,9}$)[^/]+", request["path"].partition("?")[0])
    )


def separator_is_blank(request, model, host):
    return model["status"] == 422 and host["status"] in (201, 409, 500) and '"\\u001c"' in request["body"]


def quoted_charset(request, model, host):
    return host["status"] == 500 and 'charset="' in request.headers.get("Content-Type", "")


def other_charset(request, model, host):
    return "charset=latin1" in request.headers.get("Content-Type", "") and not request.body.isascii()


def skipped_surrogate(request, model, host):
    return model["status"] == 400 and '"extra": "\\ud800"' in request.body


DIFFERENCES = [
    Difference(
        "orders",
        "path spelling",
        "The framework ignores a path's letter case and a trailing slash, and decodes `%31`. "
        "The contract names one spelling, and the model answers 404 to any other.",
        {"path": "/ORDERS/"},
        respelt,
    ),
    Difference(
        "orders",
        "method before constraint",
        "The framework picks the method before it tries a route's constraint, "
        "so `POST /orders/abc` is a 405. In the model that path does not exist: 404.",
        {"path": "/orders/abc"},
        method_before_constraint,
    ),
    Difference(
        "orders",
        "control characters as space",
        "A reference of only U+001C to U+001F is blank to Python's `\\S` (422), "
        "but not to `string.IsNullOrWhiteSpace`.",
        {"body": '{"customerReference": "\\u001c", "quantity": 2}'},
        separator_is_blank,
    ),
    Difference(
        "livraria",
        "quoted charset",
        'The framework answers 500 to `charset="utf-8"`, which RFC 9110 allows. The model accepts it.',
        {"headers": {"Content-Type": 'application/json; charset="utf-8"'}},
        quoted_charset,
    ),
    Difference(
        "livraria",
        "other charsets",
        "The framework decodes a body in the charset that it names. The model always reads UTF-8.",
        {"headers": {"Content-Type": "application/json; charset=latin1"}},
        other_charset,
    ),
    Difference(
        "livraria",
        "half a surrogate pair",
        "The framework skips an unknown member without decoding it. "
        "The model answers 400 to a lone surrogate anywhere in a body.",
        {"body": '{"extra": "\\ud800"}'},
        skipped_surrogate,
    ),
]
