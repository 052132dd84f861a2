"""Reads input files and uploads. No model imports this."""

import json
from pathlib import Path
from typing import Any

from apilab.core import strict_json
from apilab.core.errors import InputError, in_file

MAX_TEXT_BYTES = 4_000_000


def read_bytes(path: Path, limit: int) -> bytes:
    """At most one byte past `limit`, which is enough for the caller to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise InputError("file.missing", file=str(path)) from None
    except OSError as error:
        raise InputError("file.unreadable", cause=error.strerror, file=path.name or str(path)) from None


def read_json(path: Path) -> Any:
    with in_file(path.name):
        return strict_json.parse(read_bytes(path, strict_json.MAX_BYTES))


def read_text(path: Path) -> str:
    with in_file(path.name):
        return _text(read_bytes(path, MAX_TEXT_BYTES))


def read_upload(base64_text: str) -> Any:
    return strict_json.parse(upload_bytes(base64_text))


def upload_text(base64_text: str) -> str:
    return _text(upload_bytes(base64_text))


def upload_bytes(base64_text: str) -> bytes:
    import binascii  # Few readers upload a file, so the page does not import this at start.

    try:
        return binascii.a2b_base64(base64_text)
    except ValueError:
        raise InputError("file.not_base64") from None


def _text(content: bytes) -> str:
    if len(content) > MAX_TEXT_BYTES:
        raise InputError("file.too_large", limit=MAX_TEXT_BYTES)
    return decoded(content, "file.encoding")


def decoded(content: bytes, refusal: str) -> str:
    """UTF-8, or the UTF-16 of PowerShell's `>` and Excel's "Unicode Text"."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        raise InputError(refusal) from None
