"""The four designs: small policies over one model."""

from typing import Literal, NamedTuple


class Design(NamedTuple):
    precondition: Literal["none", "hash", "version"] = "hash"
    binds_entity: bool = False
    complete: bool = False
    """Keyset paging, restocking, idempotency keys, required members and Problem Details."""
    guards_stock: bool = True
    """Only the race for the last copy turns this off, to show what the guard is for."""


DESIGNS = {
    "artigo": Design(),
    "entidade": Design(precondition="none", binds_entity=True),
    "sem-precondicao": Design(precondition="none"),
    "final": Design(precondition="version", complete=True),
}
DEFAULT_DESIGN = "artigo"
