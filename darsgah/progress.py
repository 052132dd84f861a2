"""The `saved_work` macro: the reader's progress, with export, import and reset."""

from darsgah.page import Page


def saved_work(page: Page, tasks: dict[str, str] | None = None) -> str:
    """`tasks` maps the name under which a widget reports success to a label for the reader."""
    return page.embed("saved_work.html", tasks=tasks or {})
