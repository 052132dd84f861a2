"""This site's own macros: each function marked with `darsgah.macros.macro`."""
