"""Seeded requests: mostly sound, with each part sometimes odd in a way that a curious reader might try."""

import json
import random

from apilab.core.http import Request
from apilab.livraria.etags import etag

JSON = "application/json"
PATCH = "application/vnd.maknow.order-patch+json"
ODD_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"]
ODD_IDS = [
    "0",
    "001",
    "+1",
    "-1",
    "abc",
    "99",
    "1.0",
    "%201",
    "%31",
    "1%0A",
    "2147483647",
    "2147483648",
    "%DB%B1",
]
ODD_TYPES = [None, "", "text/plain", "text/json", JSON, PATCH, "application/problem+json", "json", "*/*"]
ODD_PARAMETERS = ["; charset=utf-8", ";CHARSET=UTF-8", '; charset="utf-8"', "; v=1", "; charset=latin1", ";"]
ODD_NUMBERS = [
    "0",
    "-0",
    "-1",
    "21",
    "2.0",
    "2.5",
    "1e1",
    "1.50E+1",
    "-0.0",
    "2147483647",
    "2147483648",
    "02",
]
ODD_NUMBERS += [
    '"2"',
    '"+2"',
    '"02"',
    '" 2"',
    '"2.50"',
    '"2,5"',
    '".5"',
    '"5."',
    '"1e2"',
    '""',
    '"NaN"',
    "NaN",
]
ODD_NUMBERS += ["1e-30", "1e28", "1e29", "0." + "3" * 35, "79228162514264337593543950335", "9" * 120]
ODD_TEXTS = [
    "",
    " ",
    "\t\n",
    "\u00a0",
    "\u200c",
    "\x1c",
    "x" * 40,
    "x" * 41,
    "😀" * 40,
    " é<&'+`\"\\\x7f ",
    "میز ۷",
]
ODD_VALUES = ["null", "true", "[]", "{}", "1", '"a"', "[null]", "[1]", r'"\ud800"']
ODD_BODIES = ["", " ", "null", "[]", "1", '"x"', "{", "{}", "{} {}", "{'a': 1}", "[" * 70 + "]" * 70]


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice

    def mostly(self, usual, odd, chance=0.1):
        return self.pick(odd) if self.random.random() < chance else usual

    def number(self, *usual):
        return self.mostly(self.mostly(str(self.pick(usual)), ODD_NUMBERS, 0.15), ODD_VALUES, 0.03)

    def text(self, *usual):
        text = self.mostly(self.pick(usual), ODD_TEXTS, 0.15)
        return self.mostly(json.dumps(text, ensure_ascii=self.pick([True, False])), ODD_VALUES, 0.03)

    def members(self, **values):
        pairs = [(self.mostly(name, [name.upper()], 0.02), value) for name, value in values.items()]
        extra = [("extra", self.pick(ODD_VALUES)), ("id", "1"), (self.pick(pairs)[0], self.number(3))]
        pairs = self.mostly(pairs, [pairs[1:], pairs[:-1], *([*pairs, pair] for pair in extra)])
        self.random.shuffle(pairs)
        return "{" + ", ".join(f'"{name}": {value}' for name, value in pairs) + "}"

    def dressed(self, method, path, media_type, body):
        odd_paths = [f"{path}/", path.upper(), f"{path}//", f"{path}/x", f"{path}?a=1", "/", "/nada"]
        odd_bodies = [*ODD_BODIES, f"\ufeff{body}", f"{body[:-1]},}}", f"{body} // x", f"\r\n{body}\r\n"]
        if media_type:
            media_type = self.mostly(media_type, [*ODD_TYPES, media_type.upper()], 0.06)
            body = self.mostly(body, odd_bodies, 0.06)
        headers = {} if media_type is None else {"Content-Type": media_type + self.mostly("", ODD_PARAMETERS)}
        return self.mostly(method, ODD_METHODS, 0.04), self.mostly(path, odd_paths, 0.05), headers, body

    def orders(self, pair):
        one = f"/orders/{self.mostly(self.pick('1112'), ODD_IDS)}"
        new = self.members(customerReference=self.text("desk-7"), quantity=self.number(2, 2, 20))
        post = ("POST", "/orders", JSON, new)
        patch = ("PATCH", one, PATCH, self.members(quantity=self.number(1, 5, 20)))
        method, path, headers, body = self.dressed(
            *self.pick([("GET", one, None, ""), post, post, patch, patch])
        )
        if (key := self.mostly(self.pick(["k1", "k2", "K1"]), [None, "", "a, b"])) is not None:
            headers["Idempotency-Key"] = key
        name, permissions = self.pick(list(pair.tokens))
        permissions = self.mostly(["Orders.Read", "Orders.Write"], [list(permissions)], 0.15)
        principal = self.mostly({"name": name, "permissions": permissions}, [None], 0.06)
        fault = self.mostly(None, ["failure", "timeout"], 0.06)
        return {
            "method": method,
            "path": path,
            "headers": headers,
            "body": body,
            "principal": principal,
            "fault": fault,
        }

    def livraria(self, pair):
        id = self.pick([1, 7, 10, 12, 26])
        one = f"/produtos/{self.mostly(id, ODD_IDS)}"
        query = "&".join(
            self.mostly(name, [name.upper(), "pagina"])
            + f"={self.mostly(self.pick([1, 2, 7, 200]), [*ODD_IDS, ''], 0.3)}"
            for name in self.random.sample(["pagina", "tamanho"], self.pick([0, 1, 2, 2]))
        )
        edit = {"titulo": self.text("Helena", "Úrsula"), "preco": self.number("39.9", "39.90", 5)}
        book = edit | {"autor": self.text("Machado"), "isbn": self.text("978"), "estoque": self.number(0, 3)}
        book |= {
            "pesoGramas": self.number(300),
            "generos": self.mostly(f"[{self.text('conto')}]", ODD_VALUES),
        }
        items = [
            self.mostly(
                self.members(produtoId=self.number(id, 1), quantidade=self.number(1, 1, 6)), ODD_VALUES, 0.03
            )
            for _ in range(self.pick([1, 1, 2, 3]))
        ]
        put = ("PUT", one, JSON, self.members(**edit))
        sale = (
            "POST",
            "/pedidos",
            JSON,
            self.members(itens=self.mostly(f"[{', '.join(items)}]", ODD_VALUES, 0.05)),
        )
        reads = [("GET", one, None, ""), ("GET", f"/produtos?{query}", None, ""), ("DELETE", one, None, "")]
        create = ("POST", "/produtos/livros", JSON, self.members(**book))
        method, path, headers, body = self.dressed(*self.pick([*reads, create, create, put, put, sale, sale]))
        if product := pair.model.store.products.get(id):
            tag = etag(pair.model.design, product)
            if (
                if_match := self.mostly(tag, [None, "", "*", f"W/{tag}", f'"x", {tag}', tag.lower()], 0.25)
            ) is not None:
                headers["If-Match"] = if_match
        return Request(method, path, headers, body)
