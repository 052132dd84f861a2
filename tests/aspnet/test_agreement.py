import json
from decimal import Decimal

import pytest

from apilab.core.http import Request
from apilab.livraria import products, sales
from apilab.livraria.http_file.parsing import parse
from apilab.livraria.http_file.running import run
from apilab.livraria.session import Session
from apilab.orders import handlers, stages
from macros.aspnet.recording import RECORDING, source_digests
from tests.aspnet.comparing import Tally, compare
from tests.aspnet.defaults import observe_defaults
from tests.aspnet.differences import DIFFERENCES
from tests.aspnet.generating import Generator
from tests.aspnet.hosts import HERE, framework_version
from tests.aspnet.pairs import PROFILE
from tests.support.answers import LESSON
from tests.support.sites import ROOT

SEED, GENERATED = 1, 3000
BOOKSHOP = ROOT / "fixtures/livraria"
HTTP_FILES = [
    HERE / "livraria.http",
    BOOKSHOP / "livraria.http",
    *(BOOKSHOP / f"exercicios/{n}.http" for n in "12345"),
]


def generated(pair, count=GENERATED):
    return compare(pair, getattr(Generator(SEED), pair.api), count)


@pytest.fixture(scope="module")
def orders_cases(orders):
    return {case["id"]: orders.run(case) for case in LESSON.cases(PROFILE, None)}


@pytest.fixture(scope="module")
def livraria_cases(livraria):
    files = {}
    for path in HTTP_FILES:
        file, session = parse(path.read_text("utf-8")), Session("artigo")
        livraria.reset()
        outcomes = run(file, session, file.steps)
        files[path] = [(outcome.step.title, *livraria.send(outcome.exchange.request)) for outcome in outcomes]
        files[path].append(("The catalogue at the end", *livraria.states()))
    return files


@pytest.fixture(scope="module")
def tallies(orders, livraria):
    return {pair.api: generated(pair) for pair in (orders, livraria)}


@pytest.fixture(scope="module")
def defaults(logs):
    return observe_defaults(logs / "defaults")


def test_all_31_orders_cases_agree(orders_cases):
    assert len(orders_cases) == 31
    assert {id: host for id, (_, host) in orders_cases.items()} == {
        id: model for id, (model, _) in orders_cases.items()
    }


def test_the_livraria_cases_agree(livraria_cases):
    for cases in livraria_cases.values():
        assert [(title, host) for title, _, host in cases] == [(title, model) for title, model, _ in cases]


@pytest.mark.parametrize("api", ["orders", "livraria"])
def test_generated_requests_agree_or_fall_under_a_listed_difference(tallies, api):
    assert tallies[api].unexplained[:3] == []
    assert tallies[api].agreed > 0.95 * GENERATED


@pytest.mark.parametrize("row", DIFFERENCES, ids=lambda row: row.name)
def test_each_listed_difference_is_real(row, request):
    pair = request.getfixturevalue(row.api)
    if row.api == "orders":
        shown = LESSON.cases(PROFILE, ["post_created"])[0]["requests"][0] | row.example
    else:
        book = '{"titulo": "Úrsula", "autor": "A", "isbn": "1"}'
        shown = Request("POST", "/produtos/livros", {"Content-Type": "application/json"}, book)._replace(
            **row.example
        )
    pair.reset()
    tally = Tally(row.api)
    tally.agrees(shown, *pair.send(shown))
    assert tally.listed == {row.name: 1}


@pytest.mark.parametrize(
    ("api", "module", "name", "fault"),
    [
        ("orders", stages, "_check_media_type", lambda exchange: None),
        ("orders", handlers, "canonical", lambda body: ""),
        ("orders", handlers, "_fail_on_fault", lambda exchange: None),
        ("livraria", products, "MAX_PAGE_SIZE", 101),
        ("livraria", products, "matches", lambda design, if_match, product: True),
        ("livraria", sales, "priced", lambda *given, real=sales.priced: real(*given) | {"total": Decimal(0)}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_planted_fault_is_found(request, monkeypatch, api, module, name, fault):
    monkeypatch.setattr(module, name, fault)
    assert generated(request.getfixturevalue(api), 400).unexplained


def test_the_defaults_are_as_the_lesson_teaches(defaults):
    assert defaults == {
        "media_type_first": 415,
        "quoted_number": 201,
        "unknown_member": 201,
        "validation": 400,
        "problem_members": ["status", "title", "traceId", "type"],
        "refusal_has_body": {"401": False, "403": False},
        "refusal_has_body_after_status_pages": {"401": True, "403": True},
        "emoji": {"20": 201, "21": 400},
        "omitted_and_null": [{"quantity": None}] * 2,
        "broken_json": 400,
        "broken_json_in_development": 500,
    }


def test_the_recording_is_what_the_hosts_do_now(request, orders_cases, livraria_cases, tallies, defaults):
    fresh = {
        "sources": source_digests(),
        "orders": {id: host for id, (_, host) in orders_cases.items()},
        "livraria": [{"title": title, **host} for title, _, host in livraria_cases[HTTP_FILES[1]][:-1]],
        "generated": {api: {"sent": GENERATED, "agreed": tally.agreed} for api, tally in tallies.items()},
        "differences": [
            {"api": row.api, "name": row.name, "reason": row.reason, "met": tallies[row.api].listed[row.name]}
            for row in DIFFERENCES
        ],
        "defaults": defaults,
    }
    if request.config.getoption("--record") and not request.session.testsfailed:
        text = json.dumps({"framework": framework_version(), **fresh}, ensure_ascii=False, indent=1)
        RECORDING.write_text(text + "\n", "utf-8", newline="\n")
    recorded = json.loads(RECORDING.read_bytes())
    # A later patch release may repeat the recording.
    assert recorded.pop("framework").startswith("10.")
    assert recorded == fresh, "Run: python3 build.py test --aspnet --record"
