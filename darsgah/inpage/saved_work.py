"""Read a file of saved work that the reader opens."""

import base64
import json
from typing import Any

FORMAT = 1
MAX_ITEMS = 5000
MAX_DEPTH = 100


def read(*, upload: str) -> dict[str, Any]:
    """Return {"work": {key: value}}, or {"problem": the key of a string}."""
    try:
        file = json.loads(base64.b64decode(upload), parse_constant=refuse)
        if file["format"] > FORMAT:
            return {"problem": "saved.newer"}
        work = file["work"]
        if isinstance(work, dict) and len(work) <= MAX_ITEMS and is_shallow(work):
            return {"work": work}
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    return {"problem": "saved.not_work"}


def refuse(constant: str) -> None:
    raise ValueError(constant)


def is_shallow(value: Any, room: int = MAX_DEPTH) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return room > 0 and all(is_shallow(item, room - 1) for item in inner)
