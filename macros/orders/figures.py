"""The Orders lesson's figures, drawn from its data."""

from apilab.api import orders
from darsgah.figures import framed
from darsgah.macros import macro
from darsgah.page import Page
from macros.orders.lesson import ask, inventory


@macro
def pipeline_figure(page: Page, caption: str, text: str = "") -> str:
    """The stages, each with the statuses of the contract's refusals that end there."""
    stages = ask(orders.fixture, name="baseline")["implementation"]["stages"]
    statuses: dict[str, set[int]] = {stage: set() for stage in stages}
    for case in inventory()["cases"]:
        for response in case["expected"]["responses"]:
            if response["status"] >= 400:
                # An unexpected failure is thrown in a later stage and answered by the first.
                statuses[response["trace"][0 if response["status"] == 500 else -1]].add(response["status"])
    return framed(page, page.render("figures/pipeline.svg", statuses=statuses), caption, text)
