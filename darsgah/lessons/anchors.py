"""Name a repeated heading after its section. A number would change when a heading is inserted above."""

from collections.abc import Iterator
from itertools import count, pairwise

from pymdownx.slugs import slugify

from darsgah.lessons.reading import Lesson

SLUG = slugify(case="lower")


def repeated_headings(lesson: Lesson) -> Iterator[tuple[int, str]]:
    """The line and the anchor of each heading whose words an earlier one has."""
    taken: set[str] = set()
    sections: dict[int, str] = {}
    for heading, inline in pairwise(lesson.tokens):
        if heading.type != "heading_open" or not heading.map:
            continue
        level, (words, _, given) = int(heading.tag[1]), inline.content.partition("{#")
        anchor = given.strip("} ") or SLUG(words.strip(), "-")
        sections = {above: name for above, name in sections.items() if above < level}
        if anchor in taken and not given:
            stem = "-".join([*[*sections.values()][-1:], anchor])
            names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
            anchor = next(name for name in names if name not in taken)
            yield heading.map[0], anchor
        taken.add(anchor)
        sections[level] = anchor
