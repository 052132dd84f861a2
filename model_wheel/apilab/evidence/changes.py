"""What a fixture changes in the baseline, as steps that rebuild it when taken in order."""

from collections.abc import Iterator
from typing import Any

from apilab.core.canonical import same
from apilab.core.pointer import child
from apilab.core.schema import Json


def changes(before: Any, after: Any, at: str = "") -> Iterator[Json]:
    """Yield {"pointer", "before", "after"}. An addition has no "before", and a removal no "after"."""
    if same(before, after):
        return
    if type(before) is not type(after) or not isinstance(before, dict | list):
        yield {"pointer": at, "before": before, "after": after}
        return
    old, new = (dict(enumerate(value)) if isinstance(value, list) else value for value in (before, after))
    for name, value in new.items():
        if name in old:
            yield from changes(old[name], value, child(at, name))
        else:
            yield {"pointer": child(at, name), "after": value}
    # Last first, so that removing an item moves none that is still to be removed.
    for name in reversed(old):
        if name not in new:
            yield {"pointer": child(at, name), "before": old[name]}
