"""Strict JSON with stated limits, and errors that are the same on every Python version."""

import json
import re
from itertools import accumulate
from typing import Any, NoReturn

from apilab.core.errors import InputError

MAX_BYTES = 2_000_000
MAX_DEPTH = 64
MAX_DIGITS = 100

# The closing quote is optional so that an unclosed string is scanned only once.
_ALL_BUT_BRACKETS = re.compile(r'(?:"[^"\\]*(?:\\.[^"\\]*)*"?|[^"\[\]{}]+)', re.DOTALL)
_MAYBE_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_CURLY_CLOSER = re.compile(r"[“”](?=\s*(?:[,:}\]]|$))")
_WHITESPACE = " \t\r\n"
_STRAY_CHARACTERS = {
    "json.curly_quote": "“”„‘’«»",
    "json.single_quote": "'",
    "json.non_ascii_digit": "۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩",
    "json.non_ascii_comma": "،",
    "json.invisible": "\u00a0\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2069\ufeff",
}


def parse(source: bytes | str, **hooks: Any) -> Any:
    """`hooks` are those of `json.loads`, for a caller with its own rules for numbers and members."""
    text = _decode(source)
    if not text.strip(_WHITESPACE):
        raise InputError("json.empty")
    _refuse_deep_nesting(text)
    ours: dict[str, Any] = {"object_pairs_hook": _object, "parse_int": _integer, "parse_float": _fraction}
    try:
        value = json.loads(text, parse_constant=_constant, **ours | hooks)
    except json.JSONDecodeError as error:
        code, position = _diagnose(text, error.pos)
        line, column = text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
        raise InputError(code, line=line, column=column) from None
    if _MAYBE_SURROGATE.search(text):
        _encode(json.dumps(value, ensure_ascii=False))
    return value


def _encode(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise InputError("json.lone_surrogate") from None


def _decode(source: bytes | str) -> str:
    if len(_encode(source) if isinstance(source, str) else source) > MAX_BYTES:
        raise InputError("json.too_large", limit=MAX_BYTES)
    if isinstance(source, str):
        return source.removeprefix("\ufeff")
    try:
        # The step that json.loads takes on bytes, taken early because the checks need the text.
        return source.decode(json.detect_encoding(source))
    except UnicodeDecodeError:
        raise InputError("json.encoding") from None


def _refuse_deep_nesting(text: str) -> None:
    # Before parsing: in a browser, a stack overflow kills the interpreter instead of raising.
    brackets = _ALL_BUT_BRACKETS.sub("", text)
    if max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0) > MAX_DEPTH:
        raise InputError("json.too_deep", limit=MAX_DEPTH)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for name, value in pairs:
        if name in members:
            _encode(name)  # The name goes into a message, so it must be real text.
            raise InputError("json.repeated_member", name=name)
        members[name] = value
    return members


def _integer(text: str) -> int:
    if len(text) > MAX_DIGITS:
        raise InputError("json.number_too_large", limit=MAX_DIGITS)
    return int(text)


def _fraction(text: str) -> float:
    if len(text) > MAX_DIGITS or abs(float(text)) == float("inf"):
        raise InputError("json.number_too_large", limit=MAX_DIGITS)
    return float(text)


def _constant(text: str) -> NoReturn:
    raise InputError("json.not_a_number", text=text)


def _diagnose(text: str, position: int) -> tuple[str, int]:
    """Name the likely cause of a syntax error, and where it is."""
    before, rest = text[:position].rstrip(_WHITESPACE), text[position:].lstrip(_WHITESPACE)
    if not rest:
        return "json.unfinished", len(before)
    # Python 3.13 moved this error from the closing bracket to the comma.
    if rest[0] in "]}" and before.endswith(","):
        return "json.trailing_comma", len(before) - 1
    if re.match(r",[ \t\r\n]*[\]}]", rest) and not before.endswith(("[", "{", ",", ":")):
        return "json.trailing_comma", position
    if rest.startswith(("//", "/*")):
        return "json.comment", position
    for code, characters in _STRAY_CHARACTERS.items():
        if rest[0] in characters:
            return code, position
    # A string closed by a curly quote runs on, so the parser stumbles elsewhere in the line.
    line_start = text.rfind("\n", 0, position) + 1
    if closer := _CURLY_CLOSER.search(text[line_start:].partition("\n")[0]):
        return "json.curly_quote", line_start + closer.start()
    return "json.syntax", position
