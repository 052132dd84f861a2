"""Reads short text as a person meant it, whatever their keyboard or clipboard added."""

import re
from datetime import date

from apilab.core.errors import InputError

_INVISIBLE = (
    "\u061c\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"
)
_AS_MEANT = str.maketrans("۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩", "0123456789" * 2, _INVISIBLE)
_SOLAR_HIJRI = re.compile(r"1[2-5][0-9]{2}[-/.][0-9]{1,2}[-/.][0-9]{1,2}")
_ISO_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")


def as_meant(text: str) -> str:
    return text.translate(_AS_MEANT).strip()


def trimmed(text: str) -> str:
    """Without the spaces and direction marks at its ends. The rest is left as typed."""
    return text.strip().strip(f"{_INVISIBLE} \t").strip()


def is_filled(value: object) -> bool:
    return isinstance(value, str) and bool(as_meant(value))


def parse_date(text: str) -> date:
    meant = as_meant(text)
    if _SOLAR_HIJRI.fullmatch(meant):
        raise InputError("date.not_gregorian", text=meant)
    # Not date.fromisoformat: what it accepts grew in Python 3.11.
    if parts := _ISO_DATE.fullmatch(meant):
        try:
            return date(*map(int, parts.groups()))
        except ValueError:
            pass
    raise InputError("date.invalid", text=meant)
