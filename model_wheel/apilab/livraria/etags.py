"""Entity tags, and the If-Match test of each design."""

import hashlib
import re
from functools import lru_cache

from apilab.livraria.designs import Design
from apilab.livraria.domain import Product
from apilab.livraria.wire import dumps, html_safe

_TAG = re.compile(r'(?:^|,)[ \t]*((?:W/)?"[^"]*")[ \t]*(?=,|$)')


def etag(design: Design, product: Product) -> str:
    if design.precondition == "version":
        return f'"{product.versao}"'
    return _content_tag(product, str(product.preco))


@lru_cache(maxsize=1024)
def _content_tag(product: Product, price_as_written: str) -> str:
    """The price is in the cache's key as text too: 24.0 equals 24.00, yet their tags differ."""
    as_in_csharp = {name.capitalize(): value for name, value in product.shown().items()}
    digest = hashlib.sha256(dumps(as_in_csharp, string=html_safe).encode()).hexdigest()
    return f'"{digest[:16].upper()}"'


def matches(design: Design, if_match: str, product: Product) -> bool:
    if design.precondition == "version":
        # RFC 9110, section 13.1.1: any current version for *, else a strong comparison with a list.
        return if_match == "*" or etag(design, product) in _TAG.findall(if_match)
    return design.precondition == "none" or if_match == etag(design, product)
