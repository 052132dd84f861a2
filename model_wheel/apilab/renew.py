"""Entry point of `python -m apilab.renew`."""

from apilab.commands.renew import main

if __name__ == "__main__":
    raise SystemExit(main())
