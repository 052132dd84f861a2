"""The Livraria lesson's labs and races."""

from apilab.api import livraria
from darsgah.macros import macro
from darsgah.page import Page
from macros.race import race_widget


@macro
def edit_race(page: Page) -> str:
    """Every order in which Ana's and Bruno's saves can run."""
    return race_widget(page, livraria.edit_race, "edit_race", ["sem-precondicao", "artigo", "final"])


@macro
def last_copy_race(page: Page) -> str:
    """Two sales of a book that has one copy."""
    return race_widget(page, livraria.last_copy_race, "last_copy_race", ["unguarded", "guarded"])


@macro
def retry_race(page: Page) -> str:
    """A sale against its own retry."""
    return race_widget(page, livraria.retry_race, "retry_race", ["without_key", "with_key"])


@macro
def two_editors(page: Page) -> str:
    return ""


@macro
def lost_response(page: Page) -> str:
    return ""


@macro
def paging_lab(page: Page) -> str:
    return ""
