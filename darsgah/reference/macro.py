"""The `openapi` macro: a static reference, with Markdown headings so that the contents list them."""

import re
from functools import partial

from markdown_it import MarkdownIt
from markupsafe import Markup

from darsgah.errors import BuildError
from darsgah.markup.direction import HAS_RTL
from darsgah.page import Page
from darsgah.reference.document import Document
from darsgah.reference.schemas import shape

# A description is someone else's text: no raw HTML, and no image from another origin.
COMMONMARK = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


def openapi(
    page: Page, file: str, try_it: dict[str, str] | None = None, translations: dict[str, str] | None = None
) -> str:
    """`file` is given from the site's folder. `try_it` puts a widget under each operationId that it names."""
    path = page.project.root / file
    document = Document(path)
    try_it, wording = dict(try_it or {}), translations or {}
    prefix = page.unique_id("api")
    anchors: dict[tuple[str, str], str] = {}

    def anchor(kind: str, name: str) -> str:
        if (kind, name) not in anchors:
            plain = f"{prefix}-{kind}-" + re.sub(r"[^\w-]+", "-", name).strip("-")
            anchors[kind, name] = page.unique_id(plain) if plain in anchors.values() else plain
        return anchors[kind, name]

    def prose(text: object) -> Markup:
        text = wording.get(str(text), str(text))
        direction = "rtl" if HAS_RTL.search(text) else "ltr"
        html = Markup(COMMONMARK.render(text).replace("<pre>", '<pre tabindex="0">'))
        return Markup('<div class="prose" dir="{}">{}</div>').format(direction, html) if text else Markup()

    embed = partial(page.embed, document=document, prose=prose, anchor=anchor, shape=partial(shape, document))
    parts = [embed("reference/overview.html", download=page.offer(path.name, path.read_bytes()))]
    for section in ("paths", "webhooks"):
        if operations := list(document.operations(document.root.get(section, {}))):
            parts.append(f"## {page.t(f'reference.{section}')} {{#{prefix}-{section}}}")
        for operation in operations:
            parts.append(heading(f"{operation.method} {operation.path}", anchor(section, operation.name)))
            parts += [embed("reference/operation.html", operation=operation), try_it.pop(operation.name, "")]
    if schemas := document.components("schemas"):
        parts.append(f"## {page.t('reference.schemas')} {{#{prefix}-schemas}}")
    for name, schema in schemas.items():
        parts += [heading(name, anchor("schema", name)), embed("reference/schema.html", schema=schema)]
    if try_it:
        raise BuildError(f"{path.name} has no operation {', '.join(try_it)}. Use an operationId that it has.")
    return "\n\n".join(parts)


def heading(code: str, anchor: str) -> str:
    """As character references, no character of the document can be read as Markdown."""
    escaped = re.sub(r"[^A-Za-z0-9 ]", lambda character: f"&#{ord(character[0])};", code)
    return f"### <code>{escaped}</code> {{#{anchor}}}"
