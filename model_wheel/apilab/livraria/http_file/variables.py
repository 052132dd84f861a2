"""Expand `{{name}}`: a file's variables, `$guid`, and values from named requests."""

import hashlib
import re
from bisect import bisect_right
from typing import Any

from apilab.core.errors import InputError
from apilab.core.http import header
from apilab.livraria.http_file.parsing import HttpFile
from apilab.livraria.session import Session
from apilab.livraria.wire import dumps

MAX_DEPTH = 50
MAX_VALUE = 1_000_000
MAX_TOTAL = 20_000_000
# What one look-up counts towards MAX_TOTAL, so that a flood of empty values ends as well.
LOOK_UP_COST = 25

_USE = re.compile(r"\{\{([^{}]*)\}\}")
_FROM_REQUEST = re.compile(r"([^.]+)\.(request|response)\.(headers|body)\.(.+)")
_PATH_STEP = re.compile(r"\.([\w-]+)|\[([0-9]{1,9})\]|\[['\"]([^'\"]*)['\"]\]")


class Variables:
    def __init__(self, file: HttpFile, session: Session) -> None:
        self.file, self.session = file, session
        self._names = {step.name for step in file.steps}
        self._known: dict[str, str] = {}
        self._spent = 0
        self._guids = 0

    def next_request(self) -> None:
        """As in Visual Studio, a variable that holds `{{$guid}}` is new for each request."""
        self._known.clear()

    def expand(self, text: str, line: int, within: tuple[str, ...] = ()) -> str:
        size = 0

        def value(use: re.Match[str]) -> str:
            nonlocal size
            found = self._value(use[1].strip(), line, within)
            size += len(found)
            self._spent += len(found) + LOOK_UP_COST
            if self._spent > MAX_TOTAL:
                raise InputError("http.expands_too_far", limit=MAX_TOTAL)
            if size > MAX_VALUE:
                raise InputError("http.value_too_large", line=line, limit=MAX_VALUE)
            return found

        self._spent += len(text) if within else 0
        return _USE.sub(value, text)

    def _value(self, name: str, line: int, within: tuple[str, ...]) -> str:
        if name in within:
            raise InputError("http.cycle", line=line, names=" → ".join((*within[within.index(name) :], name)))
        if len(within) > MAX_DEPTH:
            raise InputError("http.too_deep", line=line, limit=MAX_DEPTH)
        if definitions := self.file.variables.get(name):
            if name not in self._known:
                # The nearest definition above, or else the first one below.
                _, text = definitions[max(bisect_right(definitions, (line, "")) - 1, 0)]
                self._known[name] = self.expand(text, line, (*within, name))
            return self._known[name]
        if name in ("$guid", "$uuid", "$random.uuid"):
            return self._guid()
        if name.startswith("$"):
            raise InputError("http.unsupported", line=line, construct=f"{{{{{name[:40]}}}}}")
        parts = _FROM_REQUEST.fullmatch(name)
        if parts and (parts[1] in self._names or parts[1] in self.session.named):
            return self._from_request(line, *parts.groups())
        raise InputError("http.unknown_variable", line=line, name=name[:80])

    def _guid(self) -> str:
        """Never the same twice in a session, yet the same in each run of a file."""
        self._guids += 1
        digits = hashlib.sha256(f"{len(self.session.events)}:{self._guids}".encode()).hexdigest()
        return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-8{digits[17:20]}-{digits[20:32]}"

    def _from_request(self, line: int, name: str, side: str, part: str, path: str) -> str:
        if (side, part) == ("request", "body"):
            raise InputError("http.unsupported", line=line, construct="request.body")
        exchange = self.session.named.get(name)
        message = None if exchange is None else exchange.request if side == "request" else exchange.response
        if message is None:
            raise InputError("http.not_sent", line=line, name=name)
        try:
            found = _at(message.body, path) if part == "body" else header(message.headers, path)
        except (LookupError, TypeError):
            raise InputError("http.no_value", line=line, name=name, path=path[:80]) from None
        if found is None and part == "headers":
            raise InputError("http.no_value", line=line, name=name, path=path[:80])
        return found if isinstance(found, str) else dumps(found)


def _at(body: Any, path: str) -> Any:
    """The part of JSONPath that names one value: `$.itens[0].id`."""
    if path == "*":
        return body
    if _PATH_STEP.sub("", path) != "$":
        raise LookupError
    for name, index, quoted in _PATH_STEP.findall(path):
        if isinstance(body, str):
            raise LookupError
        body = body[int(index) if index else name or quoted]
    return body
