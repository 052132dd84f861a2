"""The Orders lesson's data, through the same functions that the page calls."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from apilab.api import orders
from apilab.api.messages import in_english, messages_of
from apilab.core.errors import InputError
from darsgah.errors import BuildError
from darsgah.page import Page
from macros.messages import require_wordings

FOLDER = Path(__file__).parents[2] / "fixtures" / "orders"


def ask(function: Callable[..., Any], **arguments: object) -> Any:
    try:
        return function(FOLDER, **arguments)
    except InputError as error:
        raise BuildError(in_english(error.code, error.values)) from error


@cache
def inventory() -> Any:
    return ask(orders.inventory)


def fixture_names() -> list[str]:
    return sorted((entry["name"] for entry in inventory()["fixtures"]), key=lambda name: name != "baseline")


def widget(page: Page, template: str, **context: object) -> str:
    require_wordings(page, messages_of("core", "orders", "evidence"))
    return page.embed(f"orders/{template}.html", fixtures=fixture_names(), **context)
