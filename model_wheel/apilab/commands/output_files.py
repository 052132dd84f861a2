"""Writes a file whole or not at all."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from apilab.core.errors import InputError


def json_text(value: Any) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False) + "\n"


def write_file(path: Path, text: str, *, replace: bool = False) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        draft.write_bytes(text.encode())
        if not replace:
            path.touch(exist_ok=False)  # Claims the name, or fails, in one step.
        draft.replace(path)
    except FileExistsError:
        raise InputError("file.exists", file=str(path)) from None
    except OSError as error:
        raise InputError("file.unwritable", file=str(path), cause=error.strerror) from None
    finally:
        with suppress(OSError):
            draft.unlink()
