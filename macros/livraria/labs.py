"""The Livraria lesson's labs and races."""

from collections.abc import Callable
from typing import Any

from apilab.api import livraria, livraria_labs
from apilab.livraria.labs import editors, paging, purchase
from darsgah.macros import macro
from darsgah.page import Page
from macros.race import race_widget

EDITING_DESIGNS = ["sem-precondicao", "artigo", "final"]
RETRY_VARIANTS = ["without_key", "with_key"]


@macro
def edit_race(page: Page) -> str:
    """Every order in which Ana's and Bruno's saves can run."""
    return race_widget(page, livraria.edit_race, "edit_race", EDITING_DESIGNS)


@macro
def last_copy_race(page: Page) -> str:
    """Two sales of a book that has one copy."""
    return race_widget(page, livraria.last_copy_race, "last_copy_race", ["unguarded", "guarded"])


@macro
def retry_race(page: Page) -> str:
    """A sale against its own retry."""
    return race_widget(page, livraria.retry_race, "retry_race", RETRY_VARIANTS)


@macro
def two_editors(page: Page) -> str:
    """Ana's and Bruno's forms on the same book."""
    examples = {design: editors.example(design) for design in EDITING_DESIGNS}
    return _lab(page, livraria_labs.two_editors, examples, names=editors.NAMES)


@macro
def lost_response(page: Page) -> str:
    """A purchase and its retries, with and without a key."""
    examples = dict.fromkeys(RETRY_VARIANTS, purchase.example())
    return _lab(page, livraria_labs.lost_response, examples, hours=purchase.WAIT_HOURS)


@macro
def paging_lab(page: Page) -> str:
    """Offset against keyset."""
    chosen = {"products": 1_000, "deleted": 3}
    return page.embed(
        "livraria/paging.html",
        sizes=paging.SHOP_SIZES,
        page_size=paging.PAGE_SIZE,
        chosen=chosen,
        report=livraria_labs.compare_paging(**chosen),
    )


def _lab(page: Page, function: Callable[..., Any], examples: dict[str, Any], **context: object) -> str:
    """The function's name is also its template's and its catalogue's."""
    name = function.__name__
    return page.embed(
        f"livraria/{name}.html",
        config={"target": f"{function.__module__}:{name}", "name": name, "examples": examples},
        start=function(variant=next(iter(examples)), moves=[]),
        runs={variant: function(variant=variant, moves=moves) for variant, moves in examples.items()},
        **context,
    )
