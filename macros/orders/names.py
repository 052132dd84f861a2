"""A case, fixture or pointer that the lesson's prose names must exist."""

import re

from apilab.api import orders
from apilab.core.errors import InputError
from apilab.core.pointer import resolve
from darsgah.errors import BuildError
from darsgah.lessons.prose import code_check
from darsgah.page import Page
from macros.orders.lesson import ask, fixture_names, inventory

CASE = re.compile(r"(get|post|patch)_[a-z_]+")
FIXTURE_FILE = re.compile(r"fixtures/(\w+)\.json")
POINTER = re.compile(r"/(context|implementation|openapi|captures|review)(/[^\s*…]*)?")


@code_check
def names_exist(page: Page, code: str) -> None:
    if page.meta.get("pack") != "NET-002":
        return
    if CASE.fullmatch(code) and code not in {case["id"] for case in inventory()["cases"]}:
        raise BuildError(f"contracts.json has no case `{code}`.")
    if file := FIXTURE_FILE.fullmatch(code):
        ask(orders.fixture, name=file[1])
    if POINTER.fullmatch(code) and not any(resolves(name, code) for name in fixture_names()):
        raise BuildError(f"the pointer `{code}` leads nowhere in any fixture.")


def resolves(fixture: str, pointer: str) -> bool:
    try:
        resolve(ask(orders.fixture, name=fixture), pointer)
    except InputError:
        return False
    return True
