import pytest

from tests.aspnet import pairs
from tests.aspnet.hosts import PROJECTS, built, started


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="write the recording that the lessons show")


@pytest.fixture(scope="session")
def logs(tmp_path_factory):
    return tmp_path_factory.mktemp("logs")


@pytest.fixture(scope="session")
def orders(logs):
    tokens = pairs.made_up_tokens()
    assembly = built(PROJECTS / "orders", "Orders.cs")
    with started(assembly, logs / "orders", **pairs.token_settings(tokens)) as host:
        yield pairs.Orders(host, tokens)


@pytest.fixture(scope="session")
def livraria(logs):
    with started(built(PROJECTS / "livraria", "Livraria.cs"), logs / "livraria") as host:
        yield pairs.Livraria(host)
