import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from apilab.api import orders
from apilab.api.messages import in_english
from apilab.core.errors import InputError
from apilab.core.scheduler import explore
from apilab.orders.metadata import STAGES, read_metadata
from apilab.orders.model import OrdersApi

SARA = {"name": "sara", "permissions": ["Orders.Read", "Orders.Write"]}
JSON = "application/json"
PATCH = "application/vnd.maknow.order-patch+json"


def order(quantity="2", reference='"desk-7"'):
    return f'{{"customerReference": {reference}, "quantity": {quantity}}}'


def post(body=None, media=JSON, key="k1", **changes):
    headers = {"content-TYPE": media, "idempotency-key": key}
    request = {"method": "POST", "path": "/orders", "headers": headers, "principal": SARA}
    return request | {"body": order() if body is None else body} | changes


def patch(body, **changes):
    return post(body, PATCH, method="PATCH", path="/orders/1") | changes


def get(path, **changes):
    return {"method": "GET", "path": path, "principal": SARA} | changes


def send(api, *requests):
    return api.run({"requests": requests})["responses"]


@pytest.mark.parametrize(("profile", "count"), [("GET_POST_R1", 19), ("GET_POST_PATCH_R2", 31)])
def test_a_correct_implementation_matches_every_case(folder, profile, count):
    report = orders.run_cases(folder, fixture=None, profile=profile)
    assert [(case["differences"], case["matches"]) for case in report["cases"]] == [([], True)] * count


REQUESTS = [
    (get("/orders/000000001?x=1"), 200, None),
    *((get(f"/orders/{id}"), 404, "refusal.no_route") for id in ("۱", "-1", "1" * 10, "1\n", "1/", "")),
    (get("/orders"), 405, "refusal.wrong_method"),
    (get("/orders/1", fault="timeout"), 500, "refusal.dependency_failed"),
    (post(fault="timeout"), 500, "refusal.dependency_failed"),
    (post(principal=None, headers={"Authorization": "Bearer sara"}), 401, "refusal.no_principal"),
    (post(media="Application/JSON; Charset=UTF-8"), 201, None),
    (post("{", headers={}), 415, "refusal.media_type"),
    (post(key=" "), 400, "refusal.no_key"),
    *((post(order(quantity)), 400, "shape.type") for quantity in ('"2"', "true", "2.0", "null")),
    (post(order(reference="null")), 400, "shape.type"),
    (post("[]"), 400, "shape.type"),
    (post(order(2**31)), 400, "shape.int32"),
    (post(order(2**31 - 1)), 422, "shape.maximum"),
    (post(order("۲")), 400, "json.non_ascii_digit"),
    (post(order("NaN")), 400, "json.not_a_number"),
    (post(order("1e999")), 400, "json.number_too_large"),
    (post(order("9" * 5000)), 400, "json.number_too_large"),
    (post("[" * 100_000), 400, "json.too_deep"),
    (post(order(reference='"\\ud800"')), 400, "json.lone_surrogate"),
    (post(order(reference='"\ud800"')), 400, "json.lone_surrogate"),
    (post(order('2, "quantity": 2')), 400, "json.repeated_member"),
    (post(order(20, f'"{"😀" * 40}"')), 201, None),
    (post(order(1, f'" {"a" * 39} "')), 422, "shape.too_long"),
    (post(order('"2"', '" "')), 400, "shape.type"),
    (patch('{"quantity": null}'), 422, "refusal.null_member"),
    (patch('{"customerReference": null}'), 400, "shape.unknown"),
    (patch("null"), 400, "shape.type"),
    (patch("{}", fault="timeout"), 200, None),
]


@pytest.mark.parametrize(("given_request", "status", "reason"), REQUESTS)
def test_the_contract_at_its_edges(new_api, given_request, status, reason):
    [response] = send(new_api(), given_request)
    assert (response["status"], response["reason"] and response["reason"]["code"]) == (status, reason)


def test_a_wrong_method_is_told_the_right_ones(new_api):
    [response] = send(new_api(), get("/orders/1", method="DELETE"))
    assert response["headers"]["Allow"] == "GET, PATCH"


def test_a_reference_is_stored_unchanged(new_api):
    _, read = send(new_api(), post(order(reference='" میز "')), get("/orders/2"))
    assert read["body"]["customerReference"] == " میز "


def test_only_a_created_order_uses_up_a_key_and_replay_comes_before_a_fault(new_api):
    requests = [post(order(0)), post(order(3), fault="failure"), post()]
    requests += [post(fault="failure"), post(order(3), fault="failure")]
    assert [each["status"] for each in send(new_api(), *requests)] == [422, 500, 201, 201, 409]


@pytest.mark.parametrize(("locked", "new_orders"), [(True, {1}), (False, {1, 2})])
def test_the_concurrent_pair_under_every_interleaving(lesson, new_api, locked, new_orders):
    [case] = lesson.cases("GET_POST_R1", ["post_concurrent"])

    def set_up(scheduler):
        api = new_api(locked=locked)
        for request in case["requests"]:
            scheduler.spawn(api.send(request))
        return api

    runs, cut_short = explore(set_up)
    assert not cut_short
    assert {len(api.orders) - 1 for _, api in runs} == new_orders
    assert len(new_api(locked=locked).run(case)["orders"]) - 1 == max(new_orders)


@pytest.mark.parametrize(
    ("stage", "given_request", "status"),
    [
        ("authentication", post(), 401),
        ("authorization", post(principal={"name": "nima"}), 201),
        ("binding", post(media="text/plain"), 422),
        ("validation", post(order(0)), 201),
    ],
)
def test_a_stage_left_out_of_the_metadata_does_not_run(lesson, load_fixture, stage, given_request, status):
    metadata = load_fixture("baseline")["implementation"]
    metadata["stages"].remove(stage)
    [response] = send(OrdersApi(read_metadata(metadata), lesson.contracts), given_request)
    assert response["status"] == status


def test_metadata_sets_limits_and_statuses(lesson, load_fixture):
    metadata = load_fixture("baseline")["implementation"]
    metadata["endpoints"][1]["success_status"] = 202
    metadata["endpoints"][1]["request_schema"]["properties"]["quantity"]["maximum"] = 50
    assert send(OrdersApi(metadata, lesson.contracts), post(order(50)))[0]["status"] == 202


@pytest.mark.parametrize("stages", [[], STAGES[:2], STAGES[2:], STAGES[::-1]])
def test_stages_that_cannot_run_are_refused(load_fixture, stages):
    with pytest.raises(InputError, match="stage_order"):
        read_metadata(load_fixture("baseline")["implementation"] | {"stages": list(stages)})


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text()
valid_orders = st.fixed_dictionaries(
    {"customerReference": st.text(max_size=39).map("d{}".format), "quantity": st.integers(1, 20)}
)
bodies = st.text() | st.one_of(
    valid_orders, st.dictionaries(st.sampled_from(["quantity", "customerReference", "x"]), scalars)
).map(json.dumps)
changes = st.lists(
    st.one_of(
        st.tuples(st.just("method"), st.sampled_from(["GET", "POST", "PATCH"]) | st.text()),
        st.tuples(st.just("path"), st.text() | st.text("0129۱/?").map("/orders/{}".format)),
        st.tuples(st.just("headers"), st.dictionaries(st.just("Content-Type") | st.text(), st.text())),
        st.tuples(st.just("body"), bodies),
        st.tuples(st.just("principal"), st.sampled_from([None, {"name": "nima"}])),
        st.tuples(st.just("fault"), st.sampled_from(["timeout", "failure"])),
    ),
    max_size=2,
).map(dict)
# Good requests with a part or two changed: wholly random ones would all stop at routing.
requests = st.builds(
    lambda good, changed: good | changed,
    st.sampled_from([get("/orders/1"), post(), post(key="k2"), patch('{"quantity": 9}')]),
    changes,
)


@given(st.lists(requests, max_size=4), st.booleans())
def test_no_request_crashes_the_model(new_api, sent, concurrent):
    responses = new_api().run({"requests": sent, "concurrent": concurrent})["responses"]
    for request, response in zip(sent, responses, strict=True):
        assert response["status"] < 500 or request.get("fault")
        assert response["trace"] == list(STAGES[: len(response["trace"])])
        assert response["status"] < 400 or in_english(**response["reason"])


@given(st.lists(requests, max_size=6))
def test_a_refused_request_never_writes(new_api, sent):
    api = new_api()
    for request in sent:
        before = api.orders
        [response] = send(api, request)
        assert response["writes"] == (api.orders != before)
        assert response["status"] < 400 or api.orders == before


@given(valid_orders, st.lists(requests, max_size=3), st.none() | st.integers(0, 4))
def test_a_replay_never_adds_an_order(new_api, body, in_between, indent):
    api = new_api()
    first, *_ = send(api, post(json.dumps(body), key="mine"), *in_between)
    before = api.orders
    [again] = send(api, post(json.dumps(dict(reversed(body.items())), indent=indent), key="mine"))
    assert first["status"] == 201
    assert again == first | {"writes": 0}
    assert api.orders == before
