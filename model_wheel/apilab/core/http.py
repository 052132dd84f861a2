"""HTTP messages as plain values: nothing here opens a connection."""

from collections.abc import Mapping
from typing import Any, NamedTuple

JSON_MEDIA_TYPE = "application/json"


class Request(NamedTuple):
    method: str
    target: str
    headers: Mapping[str, str]
    body: str = ""

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]


class Response(NamedTuple):
    status: int
    headers: dict[str, str]
    body: Any = None


def header(headers: Mapping[str, str], name: str) -> str | None:
    """Names ignore case, and repeated fields join with commas (RFC 9110, sections 5.1 and 5.3)."""
    values = [value.strip(" \t") for key, value in headers.items() if key.lower() == name.lower()]
    return ", ".join(values) if values else None


def split_media_type(content_type: str) -> tuple[str, set[str]]:
    """The media type and the names of its parameters, in lower case."""
    essence, *parameters = (part.strip() for part in content_type.lower().split(";"))
    return essence, {parameter.partition("=")[0] for parameter in parameters if parameter}
