"""Entry point of `python -m apilab.assess`."""

from apilab.commands.assess import main

if __name__ == "__main__":
    raise SystemExit(main())
