"""Problem Details (RFC 9457), cut down to a fixed set of members that can leak nothing."""

import re

from apilab.core.http import Response
from apilab.core.schema import INTEGER, STRING, Json, record

PROBLEM_MEDIA_TYPE = "application/problem+json"
PROBLEM_SCHEMA = {"title": "Problem"} | record(
    {"type": STRING, "title": STRING, "status": INTEGER, "instance": STRING, "traceId": STRING}, closed=True
)


_NOT_IN_A_PATH = re.compile(r"[^\w.~!$&'()*+,;=:@/%-]|%(?![0-9A-Fa-f]{2})", re.ASCII)


def problem(kind: Json, path: str, trace_id: str, headers: dict[str, str]) -> Response:
    """`kind` gives the members that are fixed for one kind of error: type, title and status."""
    body = {name: kind[name] for name in ("type", "title", "status")}
    # The instance is a URI reference (section 3.1.5), and a typed path may hold any character.
    body |= {"instance": _NOT_IN_A_PATH.sub(_percent_encoded, path), "traceId": trace_id}
    return Response(kind["status"], {"Content-Type": PROBLEM_MEDIA_TYPE, **headers}, body)


def _percent_encoded(found: re.Match[str]) -> str:
    return "".join(f"%{byte:02X}" for byte in found[0].encode("utf-8", "replace"))
