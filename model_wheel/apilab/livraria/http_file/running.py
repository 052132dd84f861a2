"""Send a file's requests to a session. A fault in one step leaves the others to run."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from apilab.core.errors import InputError
from apilab.core.http import Request
from apilab.core.http_text import read_headers
from apilab.core.schema import Json
from apilab.livraria.http_file.parsing import HttpFile, Step
from apilab.livraria.http_file.variables import Variables
from apilab.livraria.session import Exchange, Session

_ORIGIN = re.compile(r"(?:[a-z]+://)?[^/?]*", re.IGNORECASE)
_DURATION = re.compile(r"\+?\s*([0-9]{1,4})\s*([smhd])")
_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}


class Outcome(NamedTuple):
    """An exchange that was sent or resumed, a problem, or neither for a move of the clock."""

    step: Step
    exchange: Exchange | None = None
    problem: InputError | None = None


def run(file: HttpFile, session: Session, steps: list[Step], pause: bool = False) -> Iterator[Outcome]:
    variables = Variables(file, session)
    for step in steps:
        try:
            if step.problem:
                raise step.problem
            for control in step.controls:
                yield Outcome(step, session.apply(_control(session, *control)))
            if step.method:
                request = _request(step, variables)._asdict()
                labels = {"name": step.name, "title": step.title, "pause": pause or step.pause}
                yield Outcome(step, session.apply({"do": "send", "request": request, **labels}))
        except InputError as problem:
            # A problem with no line is a limit on the whole run.
            if "line" not in problem.values:
                raise
            yield Outcome(step, problem=problem.with_traceback(None))


def _control(session: Session, line: int, word: str, value: str) -> Json:
    if word == "clock":
        if not (duration := _DURATION.fullmatch(value)):
            raise InputError("http.duration", line=line)
        return {"do": "clock", "seconds": int(duration[1]) * _SECONDS[duration[2]]}
    exchange = session.named.get(value)
    if exchange is None or exchange.response:
        raise InputError("http.not_paused", line=line, name=value[:80])
    return {"do": "resume", "number": exchange.number}


def _request(step: Step, variables: Variables) -> Request:
    variables.next_request()
    address = "".join(variables.expand(text, line) for line, text in step.address)
    # The host is dropped: a request goes to the model and nowhere else.
    target = _ORIGIN.sub("", address.partition("#")[0], count=1)
    headers = read_headers((line, variables.expand(text, line)) for line, text in step.headers)
    body = "\n".join(variables.expand(text, line) for line, text in step.body or ())
    return Request(step.method, target if target.startswith("/") else f"/{target}", headers, body.strip())
