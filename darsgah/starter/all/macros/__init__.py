"""Functions that a lesson calls as {{ name(...) }} while the site is built."""

import postage

from darsgah.macros import macro
from darsgah.page import Page


@macro
def grams_per_stamp(page: Page) -> str:
    return page.number(postage.GRAMS_PER_STAMP)
