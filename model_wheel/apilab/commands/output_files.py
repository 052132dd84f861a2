"""Writes a file whole or not at all."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from apilab.core.errors import InputError
from apilab.core.files import read_json
from apilab.core.schema import Json
from apilab.orders.cases import as_object


def json_text(value: Any) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def existing_object(path: Path) -> Json:
    """The JSON object that a write would replace, or an empty one. Reading a pipe could wait for ever."""
    with suppress(InputError, OSError):
        if path.is_file():
            return as_object(read_json(path))
    return {}


def write_file(path: Path, text: str, *, replace: bool = False) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        draft.write_bytes(text.encode())
        if not replace:
            path.touch(exist_ok=False)  # Claims the name, or fails, in one step.
        draft.replace(path)
    except UnicodeEncodeError:
        raise InputError("file.unwritable", file=str(path), cause="an argument is not UTF-8") from None
    except FileExistsError:
        raise InputError("file.exists", file=str(path)) from None
    except OSError as error:
        raise InputError("file.unwritable", file=str(path), cause=error.strerror) from None
    finally:
        with suppress(OSError):
            draft.unlink()
