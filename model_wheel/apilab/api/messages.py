"""Every message code of the package, with its English wording."""

from typing import Any

from apilab.core import messages as core
from apilab.evidence import messages as evidence
from apilab.orders import messages as orders

MESSAGES = core.MESSAGES | orders.MESSAGES | evidence.MESSAGES


def in_english(code: str, values: dict[str, Any]) -> str:
    shown = {
        name: ", ".join(map(str, value)) if isinstance(value, list) else value
        for name, value in values.items()
    }
    shown |= {name: "the top level" for name in ("pointer", "nearest") if values.get(name) == ""}
    wording = MESSAGES[code].format_map(shown)
    return f"{values['file']}: {wording}" if "file" in values else wording
