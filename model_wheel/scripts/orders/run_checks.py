"""Lists the pack, makes an answer template and checks an answer. Try --help."""

from pathlib import Path

from apilab.commands.run_checks import main

if __name__ == "__main__":
    raise SystemExit(main(Path(__file__).parent))
