"""Bind a query and a JSON body as Minimal APIs do with the web defaults."""

import re
from decimal import Decimal
from typing import Any, Literal, NamedTuple
from urllib.parse import parse_qsl

from apilab.core import strict_json
from apilab.core.errors import InputError
from apilab.core.http import JSON_MEDIA_TYPE, Request, header, split_media_type
from apilab.core.schema import Json
from apilab.livraria.dotnet import fitted, parse_int
from apilab.livraria.failures import Failure, malformed

_INTEGER = re.compile(r"[+-]?[0-9]+")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,9})?")
_DEFAULTS: dict[Any, Any] = {int: 0, Decimal: Decimal(0)}

Missing = Literal["default", "refuse", "omit"]


class Record(NamedTuple):
    """A C# record. A member's type is int, Decimal, str, a Record, or a list that holds one of these."""

    name: str
    members: dict[str, Any]
    optional: frozenset[str] = frozenset()


class _Number(str):
    """A JSON number as written."""


def is_json(content_type: str) -> bool:
    essence, _ = split_media_type(content_type)
    return essence == JSON_MEDIA_TYPE or (essence.startswith("application/") and essence.endswith("+json"))


def query_int(request: Request, name: str) -> int | None:
    pairs = parse_qsl(request.target.partition("?")[2], keep_blank_values=True)
    values = [value for key, value in pairs if key.lower() == name.lower()]
    if not values:
        return None
    number = parse_int(",".join(values))
    if number is None:
        raise malformed(f"O parâmetro {name} precisa ser um inteiro de 32 bits.")
    return number


def body(request: Request, record: Record, missing: Missing) -> Json:
    if request.body and not is_json(header(request.headers, "Content-Type") or ""):
        raise Failure("tipo-de-midia")
    try:
        value = strict_json.parse(
            request.body, object_pairs_hook=tuple, parse_int=_Number, parse_float=_Number
        )
    except InputError:
        raise malformed("O corpo não é um JSON válido.") from None
    if value is None:
        raise malformed("O corpo não pode ser null.")
    return dict(_bind(value, record, "$", missing))


def _bind(value: Any, kind: Any, place: str, missing: Missing) -> Any:
    # A number may come as a string, but a string may not come as a number.
    if kind is int:
        if isinstance(value, str) and _INTEGER.fullmatch(value) and (whole := parse_int(value)) is not None:
            return whole
    elif kind is Decimal:
        if (
            isinstance(value, str)
            and _DECIMAL.fullmatch(value)
            and (money := fitted(Decimal(value))) is not None
        ):
            return money
    elif (value is None and missing != "refuse") or (kind is str and type(value) is str):
        return value
    elif isinstance(kind, list) and isinstance(value, list):
        return [_bind(item, kind[0], f"{place}[{index}]", missing) for index, item in enumerate(value)]
    elif isinstance(kind, Record) and isinstance(value, tuple):
        return _bind_record(value, kind, place, missing)
    raise malformed(f"O valor de {place} não tem o tipo esperado.")


def _bind_record(pairs: tuple[tuple[str, Any], ...], record: Record, place: str, missing: Missing) -> Json:
    names = {name.lower(): name for name in record.members}
    bound: Json = {}
    for written, value in pairs:
        if name := names.get(written.lower()):
            left_empty = value is None and name in record.optional
            bound[name] = (
                None if left_empty else _bind(value, record.members[name], f"{place}.{name}", missing)
            )
    for name, kind in record.members.items():
        if name in bound or missing == "omit":
            continue
        if missing == "refuse" and name not in record.optional:
            raise malformed(f"Falta o campo {place}.{name}.")
        bound[name] = _DEFAULTS.get(kind) if isinstance(kind, type) else None
    return bound
