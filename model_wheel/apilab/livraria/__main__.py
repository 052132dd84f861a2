"""Entry point of `python -m apilab.livraria`."""

from apilab.commands.livraria import main

if __name__ == "__main__":
    raise SystemExit(main())
