"""Every message code of the package, with its English wording."""

from importlib import import_module
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parents[1]


def messages_of(*layers: str) -> dict[str, str]:
    """The tables of every messages.py in these layers."""
    table: dict[str, str] = {}
    for path in (path for layer in layers for path in sorted((_PACKAGE / layer).rglob("messages.py"))):
        table |= import_module(".".join(path.relative_to(_PACKAGE.parent).with_suffix("").parts)).MESSAGES
    return table


MESSAGES = messages_of("core", "orders", "evidence", "livraria")


def in_english(code: str, values: dict[str, Any]) -> str:
    shown = {
        name: ", ".join(map(str, value)) if isinstance(value, list) else value
        for name, value in values.items()
    }
    shown |= {name: "the top level" for name in ("pointer", "nearest") if values.get(name) == ""}
    wording = MESSAGES[code].format_map(shown)
    return f"{values['file']}: {wording}" if "file" in values else wording
