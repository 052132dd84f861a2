"""A multiple-choice question. Its key is in the page, so it needs no Python."""

import re
from textwrap import dedent
from typing import Any

from darsgah.lessons.blocks import Block, block

CHOICE = re.compile(r"^[-*] \[([ xX])\] +(.+)$", re.MULTILINE)
MEANT_AS_CHOICE = re.compile(r"[-*+] *\[.?\](?![(\[])")


@block("markdown", "quiz")
class Quiz(Block):
    OPTIONS = ("id", "title")

    def render(self, results: list[Any]) -> str:
        for number, line in enumerate(self.content.split("\n"), self.lines.start + 1):
            if MEANT_AS_CHOICE.match(line) and not CHOICE.match(line):
                raise self.error("write this choice as `- [ ] text` or `- [x] text`.", number)
        question, *rest = CHOICE.split(self.content)
        choices = [
            {"right": mark != " ", "text": text, "why": dedent(why).strip()}
            for mark, text, why in zip(rest[0::3], rest[1::3], rest[2::3], strict=True)
        ]
        if not question.strip() or len(choices) < 2:
            raise self.error("write a question, then at least two choices, each as `- [ ] text`.")
        if len({choice["text"] for choice in choices}) < len(choices):
            raise self.error("two choices have the same text. Reword one.")
        right = sum(1 for choice in choices if choice["right"])
        if not right:
            raise self.error("no choice is right. Mark one as `- [x] text`.")
        return self.lesson.page.embed(
            "quiz.html", block=self, question=question, choices=choices, several=right > 1
        )
