"""Checks on a lesson's prose, from its tokens."""

import re
from collections.abc import Callable, Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from darsgah.errors import BuildError
from darsgah.lessons.reading import Lesson
from darsgah.page import Page

INLINE = MarkdownIt("commonmark", {"html": False})
ARABIC_FORMS = re.compile("[يك]")
FORMULA = re.compile(r"\$\$.+?\$\$", re.DOTALL)
CODE_SPAN = re.compile(r"(`+).+?\1", re.DOTALL)
CodeCheck = Callable[[Page, str], None]
CODE_CHECKS: list[CodeCheck] = []


def code_check(function: CodeCheck) -> CodeCheck:
    """Have a site's function see each `code span`. It raises BuildError for a name that does not exist."""
    CODE_CHECKS.append(function)
    return function


def inline_tokens(lesson: Lesson) -> Iterator[tuple[int, Token]]:
    line = 0
    for block in lesson.tokens:
        line = block.map[0] if block.map else line
        if block.type == "inline":
            for token in INLINE.parseInline(block.content)[0].children or ():
                yield line, token
                line += token.type in ("softbreak", "hardbreak")


def prose_problems(lesson: Lesson) -> Iterator[str]:
    for line, token in inline_tokens(lesson):
        if token.type == "image" and not token.content.strip():
            yield f"{lesson.at(line)}: this image has no text equivalent. Write one in its [brackets]."
        for check in CODE_CHECKS if token.type == "code_inline" else ():
            try:
                check(lesson.page, token.content)
            except BuildError as error:
                yield f"{lesson.at(line)}: {error}"


def writing_notes(lesson: Lesson) -> Iterator[str]:
    yield from spelling_notes(lesson)
    for block in lesson.tokens:
        if block.type == "inline" and block.map and FORMULA.search(CODE_SPAN.sub("", block.content)):
            yield f"{lesson.at(block.map[0])}: a TeX formula is shown as typed. Write it as MathML or `code`."


def spelling_notes(lesson: Lesson) -> Iterator[str]:
    """Only notes: a Persian lesson may quote Arabic."""
    if lesson.page.lang == "fa" and ARABIC_FORMS.search(lesson.body):
        for line, token in inline_tokens(lesson):
            if token.type == "text" and (
                words := [w for w in token.content.split() if ARABIC_FORMS.search(w)]
            ):
                yield f"{lesson.at(line)}: Arabic ي or ك in {' '.join(words)}. Persian has ی and ک."
