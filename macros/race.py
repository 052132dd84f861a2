"""The race explorer, for any model whose facade returns `apilab.core.race.race_report`."""

from collections.abc import Callable
from operator import call
from typing import Any

from darsgah.page import Page


def race_widget(
    page: Page,
    function: Callable[..., Any],
    name: str,
    variants: list[str],
    pack: str | None = None,
    ask: Callable[..., Any] = call,
) -> str:
    """`function(variant=, schedule=)` runs the race. The catalogue `name` words it.

    That catalogue has `title`, `broken`, `sound`, `census`, and `task.N`, `variant.NAME`, `point.LABEL`
    and `state.NAME` for each that the model has. A function that takes a pack's folder first needs
    that `pack`, and an `ask` that passes the folder during the build.
    """
    recorded = {}
    for variant in variants:
        census = ask(function, variant=variant, schedule=[])["census"]
        examples = [census[kind] for kind in ("broken_example", "sound_example") if census[kind]]
        runs = [ask(function, variant=variant, schedule=example) for example in examples]
        for step in (step for run in runs for step in run["steps"]):
            page.t(f"{name}.point.{step['point']}")
        recorded[variant] = runs[0]
    config = {"target": f"{function.__module__}:{function.__name__}", "name": name}
    if pack:
        config["pack"] = pack
    return page.embed("race.html", config=config, name=name, runs=recorded)
