"""List the pack, make or check an answer or a matrix, or sign a review."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from apilab.api.messages import in_english
from apilab.commands.matrix import check_matrix, write_matrix
from apilab.commands.output_files import json_text, write_file
from apilab.commands.terminal import Parser, limits_line, say, table
from apilab.core.errors import in_file
from apilab.core.files import read_json
from apilab.evidence.bindings import LIMITS
from apilab.evidence.capture import sign_review
from apilab.evidence.inventory import take_inventory
from apilab.evidence.lesson import Lesson, read_fixture
from apilab.evidence.submission import check_structure, make_template


def main(folder: Path, argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="run_checks.py", description=__doc__)
    action = parser.add_mutually_exclusive_group(required=True)
    action.add_argument("--inventory", action="store_true", help="list the profiles, cases and fixtures")
    for option, purpose in (("--template", "write an empty answer"), ("--check", "check an answer")):
        action.add_argument(option, nargs=2, type=Path, metavar=("FIXTURE", "SUBMISSION"), help=purpose)
    for option, purpose in (("--matrix", "write a matrix to fill in"), ("--check-matrix", "check a matrix")):
        action.add_argument(option, nargs=2, type=Path, metavar=("FIXTURE", "CSV"), help=purpose)
    action.add_argument(
        "--review", nargs=2, type=Path, metavar=("FIXTURE", "NEW_FIXTURE"), help="sign a synthetic review"
    )
    parser.add_argument("--owner", metavar="NAME", help="who signs the review")
    parser.add_argument(
        "--as-of", metavar="DATE", help="a template's or review's date (default: the lesson's)"
    )

    def dispatch(options: Namespace) -> bool:
        lesson = Lesson(folder)
        if (options.review is None) != (options.owner is None):
            parser.error("--review and --owner go together")
        if options.review:
            return _review(lesson, *options.review, owner=options.owner, as_of=options.as_of)
        if options.template:
            return _template(lesson, *options.template, as_of=options.as_of)
        if options.as_of is not None:
            parser.error("--as-of goes with --template or --review")
        if options.matrix:
            return write_matrix(lesson, *options.matrix)
        if options.check_matrix:
            return check_matrix(lesson, *options.check_matrix)
        return _check(lesson, *options.check) if options.check else _inventory(lesson)

    return parser.run(dispatch, argv)


def _inventory(lesson: Lesson) -> bool:
    found = take_inventory(lesson)
    profiles = [(each["name"], len(each["cases"]), each["contract_digest"]) for each in found["profiles"]]
    cases = [(each["id"], each["case_sha256"]) for each in found["cases"]]
    fixtures = [(each["name"], each["profile"], each["fixture_sha256"]) for each in found["fixtures"]]
    whole = [(name, found[name]) for name in ("contracts_sha256", "policy_sha256", "test_host_source_sha256")]
    say(*table(("profile", "cases", "contract_digest"), profiles), "")
    say(*table(("case", "case_sha256"), cases), "")
    say(*table(("fixture", "profile", "fixture_sha256"), fixtures), "")
    say(*table(("input", "digest"), whole), "", limits_line(found))
    return True


def _template(lesson: Lesson, fixture: Path, output: Path, /, *, as_of: str | None) -> bool:
    template = make_template(lesson, read_fixture(fixture), lesson.assessment_date(as_of))
    write_file(output, json_text(template))
    say(
        f"Wrote {output}. Fill in readiness_state, issues, reasoning, minimal_repair and review_trigger.",
        'Each issue is {"code": ..., "state": ..., "pointer": ...}; policy.json lists the codes and states.',
    )
    return True


def _review(lesson: Lesson, source: Path, output: Path, /, *, owner: str, as_of: str | None) -> bool:
    fixture = read_fixture(source)
    review = sign_review(lesson, fixture, owner, lesson.assessment_date(as_of))
    write_file(output, json_text(fixture | {"review": review}))
    say(
        f"Wrote {output}, with a synthetic review dated {review['reviewed_on']}, due {review['review_due']}.",
        "A signature is not a verdict: the document and the captures are as they were.",
        limits_line(LIMITS),
    )
    return True


def _check(lesson: Lesson, fixture: Path, submission: Path, /) -> bool:
    with in_file(submission.name):
        result = check_structure(lesson, read_fixture(fixture), read_json(submission))
    problems = [
        f"  {each['field']}: {in_english(each['code'], each['values'])}" for each in result["problems"]
    ]
    say(result["status"], *problems)
    return not problems
