"""Inline SVG figures, each with a caption and a text equivalent."""

import posixpath
import re
from textwrap import dedent

from markdown_it import MarkdownIt
from markupsafe import Markup

from darsgah.errors import BuildError
from darsgah.page import Page

MARKDOWN = MarkdownIt("commonmark", {"html": False})
SVG = re.compile(r"<svg\b.*</svg>", re.DOTALL)


def figure(page: Page, file: str, caption: str, text: str = "") -> str:
    """`file` is an SVG beside the page. `text` says in Markdown all that the drawing says."""
    path = page.project.docs / posixpath.dirname(page.path) / file
    if not path.is_file():
        raise BuildError(f"the figure `{file}` does not exist. Give its path from this page's folder.")
    return framed(page, path.read_text("utf-8"), caption, text)


def framed(page: Page, drawing: str, caption: str, text: str) -> str:
    if not text.strip():
        raise BuildError('this figure has no text equivalent. Add text="…" that says what the drawing says.')
    svg = SVG.search(drawing)
    if not svg:
        raise BuildError("a figure must be an SVG drawing.")
    return page.embed(
        "figure.html",
        svg=Markup(svg[0]),
        caption=Markup(MARKDOWN.renderInline(caption)),
        text=Markup(MARKDOWN.render(dedent(text))),
    )
