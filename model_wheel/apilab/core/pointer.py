"""JSON Pointer (RFC 6901)."""

import re
from typing import Any

from apilab.core.errors import InputError

_INDEX = re.compile(r"0|[1-9][0-9]{0,8}")


def child(pointer: str, token: str | int) -> str:
    return f"{pointer}/{str(token).replace('~', '~0').replace('/', '~1')}"


def tokens(pointer: str) -> list[str]:
    if pointer[:1] not in ("", "/") or re.search(r"~(?![01])", pointer):
        raise InputError("pointer.syntax", pointer=pointer)
    return [token.replace("~1", "/").replace("~0", "~") for token in pointer.split("/")[1:]]


def resolve(document: Any, pointer: str) -> Any:
    reached, value = _walk(document, pointer)
    if reached != pointer:
        raise InputError("pointer.unresolved", pointer=pointer, nearest=reached)
    return value


def nearest(document: Any, pointer: str) -> str:
    """The pointer itself if it resolves, else its closest ancestor that does."""
    return _walk(document, pointer)[0]


def _walk(value: Any, pointer: str) -> tuple[str, Any]:
    reached = ""
    for token in tokens(pointer):
        if isinstance(value, dict) and token in value:
            value = value[token]
        elif isinstance(value, list) and _INDEX.fullmatch(token) and int(token) < len(value):
            value = value[int(token)]
        else:
            break
        reached = child(reached, token)
    return reached, value
