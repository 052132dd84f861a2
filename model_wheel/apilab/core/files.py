"""Reads input files and uploads through the one strict parser. No model imports this."""

from pathlib import Path
from typing import Any

from apilab.core import strict_json
from apilab.core.errors import InputError, in_file


def read_json(path: Path) -> Any:
    with in_file(path.name or str(path)):
        try:
            with path.open("rb") as file:
                content = file.read(strict_json.MAX_BYTES + 1)
        except FileNotFoundError:
            raise InputError("file.missing", file=str(path)) from None
        except OSError as error:
            raise InputError("file.unreadable", cause=error.strerror) from None
        return strict_json.parse(content)


def read_upload(base64_text: str) -> Any:
    import binascii  # Few readers upload a file, so the page does not import this at start.

    try:
        content = binascii.a2b_base64(base64_text)
    except ValueError:
        raise InputError("file.not_base64") from None
    return strict_json.parse(content)
