"""Canonical JSON (sorted keys, compact, unescaped UTF-8; not RFC 8785), and what is built on it."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

from apilab.core.pointer import child

_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False, allow_nan=False)


def canonical(value: Any) -> str:
    return _ENCODER.encode(value)


def digest(value: Any) -> str:
    return hashlib.sha256(canonical(value).encode()).hexdigest()


def same(left: Any, right: Any) -> bool:
    """JSON equality: unlike `==`, it tells 1 from 1.0 and from true."""
    return canonical(left) == canonical(right)


def differing(expected: Any, observed: Any, at: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Yield (pointer, expected, observed) for each deepest difference. An absent member shows as None."""
    if same(expected, observed):
        return
    if isinstance(expected, dict) and isinstance(observed, dict):
        for name in {**expected, **observed}:
            if name in expected and name in observed:
                yield from differing(expected[name], observed[name], child(at, name))
            else:
                yield child(at, name), expected.get(name), observed.get(name)
    elif isinstance(expected, list) and isinstance(observed, list) and len(expected) == len(observed):
        for index, (left, right) in enumerate(zip(expected, observed, strict=True)):
            yield from differing(left, right, child(at, index))
    else:
        yield at, expected, observed
