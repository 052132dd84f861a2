"""Find indented code as Python-Markdown does: four spaces past the list, tab or admonition around it."""

import re
from collections.abc import Iterator

CONTAINER = re.compile(r"(?:!!!|\?\?\?\+?|===|[-*+:]|\d+\.|\[\^[^\]]+\]:)\s")


def indented_code(lines: list[str], prose: list[bool]) -> Iterator[int]:
    margin, may_start = 0, True
    for number, line in enumerate(lines):
        text = line.lstrip()
        indent = len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())
        if not text or not prose[number]:
            may_start = True
        elif may_start and indent >= margin + 4:
            yield number
        else:
            if CONTAINER.match(text):
                margin = indent // 4 * 4 + 4
            elif may_start:
                margin = min(margin, indent // 4 * 4)
            may_start = text.startswith("#")
