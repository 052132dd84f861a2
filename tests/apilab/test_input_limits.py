"""Small inputs that would otherwise cost far more than their size."""

import json

import pytest

from apilab.api import livraria
from apilab.commands.terminal import table
from apilab.core.errors import InputError
from apilab.evidence.lesson import MAX_POINTER, read_fixture


def test_a_large_product_cannot_be_read_without_end():
    book = json.dumps({"id": 1, "titulo": "x" * 900_000, "autor": "a", "isbn": "1"})
    text = f"POST /produtos\nContent-Type: application/json\n\n{book}" + "\n###\nGET /produtos/1" * 20
    with pytest.raises(InputError, match=r"session\.too_large"):
        livraria.send(design="entidade", events=[], text=text)


def test_a_fixture_with_an_endless_name_is_refused(load_fixture, tmp_path):
    path = tmp_path / "fixture.json"
    path.write_text(json.dumps(load_fixture("baseline") | {"k" * (MAX_POINTER - 1): []}))
    read_fixture(path)
    path.write_text(json.dumps(load_fixture("baseline") | {"k" * MAX_POINTER: []}))
    with pytest.raises(InputError, match=r"shape\.too_long"):
        read_fixture(path)


def test_one_long_cell_does_not_pad_the_other_rows():
    *others, long = table(("case", "result"), [("a", "match"), ("b" * 5000, "match")])
    assert "b" * 5000 in long
    assert max(map(len, others)) < 200
