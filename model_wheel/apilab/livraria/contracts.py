"""The bodies that the API takes."""

from decimal import Decimal

from apilab.livraria.binding import Record

NEW_BOOK = Record(
    "NovoLivro",
    {
        "titulo": str,
        "autor": str,
        "isbn": str,
        "preco": Decimal,
        "pesoGramas": int,
        "estoque": int,
        "generos": [str],
    },
    frozenset({"generos"}),
)
PRODUCT_CHANGE = Record("AlteracaoProduto", {"titulo": str, "preco": Decimal})
RESTOCK = Record("Reposicao", {"quantidade": int})
NEW_ORDER = Record("NovoPedido", {"itens": [Record("ItemSolicitado", {"produtoId": int, "quantidade": int})]})

# What the `entidade` design binds in their place.
BOOK_ENTITY = Record("LivroImpresso", NEW_BOOK.members | {"id": int})
ENTITY_CHANGE = Record("LivroImpresso", PRODUCT_CHANGE.members | {"estoque": int, "ajusteDeEstoque": int})
