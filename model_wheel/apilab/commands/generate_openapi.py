"""Write the OpenAPI 3.1.1 document that some implementation metadata describes."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from apilab.commands.output_files import existing_object, json_text, write_file
from apilab.commands.terminal import Parser, say
from apilab.evidence.lesson import Lesson, read_implementation
from apilab.orders.openapi import GENERATOR, generate


def main(folder: Path, argv: Sequence[str] | None = None) -> int:
    parser = Parser(prog="generate_openapi.py", description=__doc__)
    parser.add_argument("implementation", type=Path, help="the metadata to describe")
    parser.add_argument("output", type=Path, help="a new file, or an earlier output of this command")
    return parser.run(lambda options: _generate(Lesson(folder), options), argv)


def _generate(lesson: Lesson, options: Namespace) -> bool:
    document = generate(read_implementation(options.implementation), lesson.contracts["errors"])
    write_file(options.output, json_text(document), replace=_is_earlier_output(options.output))
    say(
        f"Wrote {options.output} (OpenAPI {document['openapi']}). A document enforces nothing: run the cases."
    )
    return True


def _is_earlier_output(path: Path) -> bool:
    existing = existing_object(path)
    return existing.get("x-generator") == GENERATOR and "endpoints" not in existing
