"""Runs the lesson's cases on the Orders model. Try --help."""

from pathlib import Path

from apilab.commands.pipeline_demo import main

if __name__ == "__main__":
    raise SystemExit(main(Path(__file__).parent))
