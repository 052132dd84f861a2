"""Show which source files make up the Orders model, and the digest that binds captures to them."""

from argparse import Namespace
from collections.abc import Sequence

from apilab.commands.terminal import Parser, say
from apilab.evidence.bindings import MODEL_SOURCES, source_digest


def main(argv: Sequence[str] | None = None) -> int:
    return Parser(prog="api_model.py", description=__doc__).run(_show, argv)


def _show(options: Namespace) -> bool:
    say(*(f"apilab/{name}" for name in MODEL_SOURCES), "", f"test_host_source_sha256: {source_digest()}")
    return True
