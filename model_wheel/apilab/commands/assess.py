"""Give the rules' verdict on a fixture, with every cause and its evidence."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from apilab.commands.terminal import Parser, limits_line, say, say_json, table
from apilab.core.errors import InputError
from apilab.evidence.lesson import CONTRACTS, Lesson, read_fixture
from apilab.evidence.rules import assess

_POINTERS_SHOWN = 3


def main(argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="python -m apilab.assess", description=__doc__)
    parser.add_argument("fixture", type=Path)
    parser.add_argument("--as-of", metavar="DATE", help="the assessment date (default: the lesson's)")
    parser.add_argument("--json", action="store_true", help="print the verdict and all its evidence as JSON")
    return parser.run(_assess, argv)


def _assess(options: Namespace) -> bool:
    fixture = read_fixture(options.fixture)
    lesson = _nearest_lesson(options.fixture)
    verdict = assess(lesson, fixture, lesson.assessment_date(options.as_of))
    if options.json:
        say_json(verdict)
        return not verdict["issues"]
    rows = []
    for issue in verdict["issues"]:
        first, *others = issue["pointers"][:_POINTERS_SHOWN]
        if hidden := len(issue["pointers"][_POINTERS_SHOWN:]):
            others.append(f"and {hidden} more (see --json)")
        rows += [(issue["code"], issue["state"], first), *(("", "", other) for other in others)]
    say(f"{verdict['readiness_state']} as of {verdict['as_of']}")
    if rows:
        say("", *table(("code", "state", "evidence"), rows), "")
    say(limits_line(verdict))
    return not rows


def _nearest_lesson(fixture: Path) -> Lesson:
    for folder in (*fixture.resolve().parents, Path.cwd()):
        if (folder / CONTRACTS).is_file():
            return Lesson(folder)
    raise InputError("lesson.not_found")
