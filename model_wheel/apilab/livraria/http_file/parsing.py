"""Read the `.http` format that Visual Studio, Rider and REST Client share."""

import re
from dataclasses import dataclass, field

from apilab.core.errors import InputError
from apilab.core.typed_text import trimmed

MAX_CHARACTERS = 2_000_000
MAX_STEPS = 20_000
METHODS = ("GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS", "TRACE", "CONNECT")

Line = tuple[int, str]

_NEWLINE = re.compile(r"\r\n?|\n")
_VARIABLE = re.compile(r"@([\w.-]+)\s*=(.*)")
_DIRECTIVE = re.compile(r"(?:#|//)\s*@([\w-]+)\s*=?(.*)")
_VERSION = re.compile(r"HTTP/[0-9](?:\.[0-9])?", re.IGNORECASE)
_ADDRESS = re.compile(r"https?://|/|\{\{|\[|localhost\b|[\w-]+[.:]\w", re.IGNORECASE)
# Any other `# @word` is a comment, or an option that makes no difference to the model.
_OURS = ("resume", "clock")
_UNSUPPORTED = ("prompt", "ref", "forceRef", "import", "loop", "disabled")


@dataclass
class Step:
    """The text between two `###` lines: controls, then a request. Either may be missing."""

    first_line: int
    title: str = ""
    last_line: int = 0
    name: str = ""
    pause: bool = False
    controls: list[tuple[int, str, str]] = field(default_factory=list)
    line: int = 0
    """That of the request, or else of the first control."""
    method: str = ""
    address: list[Line] = field(default_factory=list)
    headers: list[Line] = field(default_factory=list)
    body: list[Line] | None = None
    problem: InputError | None = None


@dataclass
class HttpFile:
    steps: list[Step]
    variables: dict[str, list[Line]]


def parse(text: str) -> HttpFile:
    if len(text) > MAX_CHARACTERS:
        raise InputError("http.too_large", limit=MAX_CHARACTERS)
    file, step = HttpFile([], {}), Step(1)
    for number, written in enumerate([*_NEWLINE.split(text.removeprefix("\ufeff")), "###"], 1):
        line = trimmed(written)
        if line.startswith("###"):
            if step.line or step.problem:
                step.last_line = number - 1
                file.steps.append(step)
            if len(file.steps) > MAX_STEPS:
                raise InputError("http.too_many", limit=MAX_STEPS)
            step = Step(number, line.lstrip("#").strip())
        elif variable := _VARIABLE.fullmatch(line):
            file.variables.setdefault(variable[1], []).append((number, variable[2].strip()))
        elif not step.problem:
            try:
                _read_line(step, number, line, written)
            except InputError as problem:
                step.line, step.problem = step.line or number, problem
    return file


def _read_line(step: Step, number: int, line: str, written: str) -> None:
    if directive := _DIRECTIVE.fullmatch(line):
        _read_directive(step, number, directive[1], directive[2].strip())
    elif line.startswith(("#", "//")):
        return
    elif line.startswith(("< ", "<@", "<> ", "> ", ">>", ">{", "<{")):
        raise InputError("http.unsupported", line=number, construct=line[:40])
    elif not step.method:
        if line:
            _read_request_line(step, number, line)
    elif line.partition(" ")[0] in METHODS and _ADDRESS.match(line.partition(" ")[2]):
        raise InputError("http.no_separator", line=number)
    elif step.body is not None:
        step.body.append((number, written))
    elif not line:
        step.body = []
    elif line.startswith(("?", "&")) and not step.headers:
        step.address.append((number, _without_version(line)))
    elif line.startswith(("{", "[")) and not line.startswith("{{"):
        raise InputError("http.no_blank_line", line=number)
    else:
        step.headers.append((number, line))


def _read_directive(step: Step, number: int, word: str, value: str) -> None:
    if word in _UNSUPPORTED:
        raise InputError("http.unsupported", line=number, construct=f"@{word}")
    if step.method and word in ("name", "pause", *_OURS) and step.body is not None:
        raise InputError("http.no_separator", line=number)
    if word == "name":
        step.name = value
    elif word == "pause":
        step.pause = True
    elif word in _OURS:
        step.controls.append((number, word, value))
        step.line = step.line or number


def _read_request_line(step: Step, number: int, line: str) -> None:
    first, *rest = line.split(None, 1)
    method, address = (first.upper(), "".join(rest)) if first.upper() in METHODS else ("GET", line)
    if not _ADDRESS.match(address):
        raise InputError("http.request_line", line=number)
    step.line, step.method, step.address = number, method, [(number, _without_version(address))]


def _without_version(text: str) -> str:
    *address, last = text.rsplit(None, 1)
    return address[0] if address and _VERSION.fullmatch(last) else text
