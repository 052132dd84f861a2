"""Writes the OpenAPI document for some implementation metadata. Try --help."""

from pathlib import Path

from apilab.commands.generate_openapi import main

if __name__ == "__main__":
    raise SystemExit(main(Path(__file__).parent))
