"""Collect what the reader's code prints, up to a cap."""

import io
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

MAX_OUTPUT_BYTES = 200_000


class OutputFull(BaseException):
    """Ends a run that prints without end."""


class Output(io.BytesIO):
    cut = False

    def write(self, data: Any) -> int:
        room = MAX_OUTPUT_BYTES - self.tell()
        super().write(data[:room])
        if len(data) > room:
            self.cut = True
            raise OutputFull
        return len(data)

    def close(self) -> None:
        """The text outlives the stream that wrote it."""

    @property
    def text(self) -> str:
        return self.getvalue().decode(errors="replace")


@contextmanager
def captured() -> Iterator[Output]:
    output = Output()
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = io.TextIOWrapper(output, "utf-8", "backslashreplace", write_through=True)
    try:
        yield output
    except OutputFull:
        pass
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


def readers_traceback(error: BaseException) -> str:
    """The traceback without the frames that led to the reader's code."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals.get("__name__", "").partition(".")[0] in ("darsgah", "runpy"):
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))
