"""HTTP headers as a person types them."""

import re
from collections.abc import Iterable

from apilab.core.errors import InputError
from apilab.core.typed_text import as_meant

MAX_HEADERS = 200
_FIELD_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


def read_headers(numbered_lines: Iterable[tuple[int, str]]) -> dict[str, str]:
    """A repeated field's values join with commas (RFC 9110, section 5.3)."""
    headers: dict[str, str] = {}
    for count, (number, line) in enumerate(pair for pair in numbered_lines if as_meant(pair[1])):
        if count == MAX_HEADERS:
            raise InputError("header.too_many", line=number, limit=MAX_HEADERS)
        typed_name, colon, value = line.partition(":")
        name, value = as_meant(typed_name), value.strip()
        if not colon or not _FIELD_NAME.fullmatch(name):
            raise InputError("header.syntax", line=number)
        headers[name] = f"{headers[name]}, {value}" if name in headers else value
    return headers
