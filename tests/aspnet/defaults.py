"""What the framework does when its defaults are left alone."""

import json

from tests.aspnet.hosts import HERE, built, started

ORDER = {"customerReference": "desk-7", "quantity": 2}


def send(host, path, body=ORDER, method="POST", **headers):
    text = body if isinstance(body, str) else json.dumps(body)
    status, _, answer = host.send(method, path, {"Content-Type": "application/json", **headers}, text)
    return {"status": status, "body": json.loads(answer) if answer else None}


def refusals(host):
    bearer = "Bearer " + send(host, "/sign-in")["body"]["accessToken"]
    answers = [send(host, "/guarded"), send(host, "/guarded", Authorization=bearer)]
    return {str(answer["status"]): answer["body"] is not None for answer in answers}


def observe_defaults(log):
    assembly = built(HERE / "defaults")
    with started(assembly, log) as host:
        patches = [send(host, "/orders/1", body, "PATCH")["body"] for body in ({}, {"quantity": None})]
        seen = {
            "media_type_first": send(host, "/guarded", **{"Content-Type": "text/plain"})["status"],
            "quoted_number": send(host, "/orders", ORDER | {"quantity": "2"})["status"],
            "unknown_member": send(host, "/orders", ORDER | {"note": 1})["status"],
            "validation": send(host, "/orders", ORDER | {"quantity": 0})["status"],
            "problem_members": sorted(send(host, "/missing")["body"]),
            "refusal_has_body": refusals(host),
            "emoji": {
                str(count): send(host, "/orders", ORDER | {"customerReference": "😀" * count})["status"]
                for count in (20, 21)
            },
            "omitted_and_null": patches,
            "broken_json": send(host, "/orders", "{")["status"],
        }
    with started(assembly, log, ExplicitAuthentication="true", ASPNETCORE_ENVIRONMENT="Development") as host:
        seen["broken_json_in_development"] = send(host, "/orders", "{")["status"]
    with started(assembly, log, ExplicitAuthentication="true") as host:
        seen["refusal_has_body_after_status_pages"] = refusals(host)
    return seen
