"""The one exception for unusable input. It holds a code and values; each front end words them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class InputError(Exception):
    def __init__(self, code: str, /, **values: Any) -> None:
        super().__init__(code, values)
        self.code = code
        self.values = values


@contextmanager
def in_file(name: str) -> Iterator[None]:
    """Add `file` to the values of an InputError that does not name its file yet."""
    try:
        yield
    except InputError as error:
        error.values.setdefault("file", name)
        raise
