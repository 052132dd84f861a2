"""Where C#'s `int`, `decimal` and `string` differ from Python's."""

import re
from decimal import ROUND_HALF_EVEN, Context, Decimal

INT32 = range(-(2**31), 2**31)
# Wide enough that only `fitted` ever rounds.
EXACT = Context(prec=400, rounding=ROUND_HALF_EVEN)
MAX_SCALE = 28
_DECIMAL_LIMIT = 2**96
_PARSABLE_INT = re.compile(r"[\t-\r ]*([+-]?)0*([0-9]{1,10})[\t-\r ]*")


def parse_int(text: str) -> int | None:
    """`int.TryParse`."""
    parts = _PARSABLE_INT.fullmatch(text)
    return int(parts[1] + parts[2]) if parts and int(parts[1] + parts[2]) in INT32 else None


def is_blank(text: str | None) -> bool:
    """`string.IsNullOrWhiteSpace`. Python alone counts four control characters as space."""
    return not re.search(r"[\S\x1c-\x1f]", text or "")


def fitted(exact: Decimal) -> Decimal | None:
    """The nearest `decimal`, or None if the value overflows."""
    if exact.copy_abs() >= _DECIMAL_LIMIT:
        return None
    written_scale = -int(exact.as_tuple().exponent)
    for scale in range(min(max(written_scale, 0), MAX_SCALE), -1, -1):
        rounded = exact.quantize(Decimal(1).scaleb(-scale), context=EXACT)
        if rounded.copy_abs().scaleb(scale, EXACT) < _DECIMAL_LIMIT:
            return rounded or rounded.copy_abs()
    return None
