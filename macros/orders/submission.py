"""The widget in which a learner answers."""

from apilab.api import orders
from darsgah.macros import macro
from darsgah.page import Page
from macros.orders.lesson import ask, widget


@macro
def submission(page: Page, fixture: str) -> str:
    ask(orders.fixture, name=fixture)
    return widget(page, "submission", fixture=fixture)
