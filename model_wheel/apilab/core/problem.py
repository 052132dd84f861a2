"""Problem Details (RFC 9457), cut down to a fixed set of members that can leak nothing."""

from apilab.core.http import Response
from apilab.core.schema import INTEGER, STRING, Json, record

PROBLEM_MEDIA_TYPE = "application/problem+json"
PROBLEM_SCHEMA = {"title": "Problem"} | record(
    {"type": STRING, "title": STRING, "status": INTEGER, "instance": STRING, "traceId": STRING}, closed=True
)


def problem(kind: Json, instance: str, trace_id: str, headers: dict[str, str]) -> Response:
    """`kind` gives the members that are fixed for one kind of error: type, title and status."""
    body = {name: kind[name] for name in ("type", "title", "status")}
    body |= {"instance": instance, "traceId": trace_id}
    return Response(kind["status"], {"Content-Type": PROBLEM_MEDIA_TYPE, **headers}, body)
