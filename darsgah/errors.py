"""The one error that the command line prints without a traceback."""

from collections.abc import Iterable


class BuildError(Exception):
    """Something that the author can mend. The message says where and how."""


def raise_all(problems: Iterable[str]) -> None:
    """Report every problem at once, so that one run is enough to find them."""
    if found := list(problems):
        raise BuildError("\n".join(found))
