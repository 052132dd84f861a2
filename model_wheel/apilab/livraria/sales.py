"""The handlers under /pedidos."""

from collections import Counter

from apilab.core.http import Response
from apilab.core.scheduler import Point
from apilab.core.schema import Json
from apilab.livraria import contracts
from apilab.livraria.call import Call
from apilab.livraria.domain import Product, priced, quantities
from apilab.livraria.failures import Failure, malformed, refused
from apilab.livraria.wire import json_response

ATTEMPTS = 3
MAX_KEY_LENGTH = 255


async def create_order(call: Call) -> Response:
    items = call.body(contracts.NEW_ORDER)["itens"]

    async def sell() -> Response:
        try:
            order = await _sell(call, quantities(items))
        except Failure as failure:
            return call.answer(failure)
        return json_response(201, order, {"Location": f"/pedidos/{order['id']}"})

    key = call.header("Idempotency-Key") if call.design.complete else None
    if key is None:
        return await sell()
    if not 0 < len(key) <= MAX_KEY_LENGTH:
        raise malformed(f"Idempotency-Key precisa ter de 1 a {MAX_KEY_LENGTH} caracteres.")
    # The bound items, not the bytes: spacing and member order do not make another intent.
    return await call.keys.once(key, items, sell)


async def get_order(call: Call) -> Response:
    await Point("order.read")
    if call.id not in call.store.orders:
        raise Failure("nao-encontrado", f"Não existe o pedido {call.id}.")
    return json_response(200, call.store.orders[call.id])


async def _sell(call: Call, wanted: Counter[int]) -> Json:
    rows = call.store.products
    for _ in range(ATTEMPTS):
        await Point("stock.read")
        read = _in_stock(rows, wanted)
        order = priced(wanted, read)
        await Point("stock.write")
        # One transaction, on the condition that each stock is still the one that was read.
        unchanged = all(row.id in rows and rows[row.id].estoque == row.estoque for row in read)
        if unchanged or not call.design.guards_stock:
            for row in read:
                if row.estoque is not None:
                    call.store.put(rows[row.id].changed(estoque=row.estoque - wanted[row.id]))
            return call.store.add_order(order)
    raise Failure("conflito-de-concorrencia", f"O estoque mudou nas {ATTEMPTS} tentativas.")


def _in_stock(rows: dict[int, Product], wanted: Counter[int]) -> list[Product]:
    for id in wanted:
        if id not in rows:
            raise refused(f"Não existe o produto {id}.")
    for id, quantity in wanted.items():
        stock = rows[id].estoque
        if stock is not None and stock < quantity:
            detail = f"Estoque insuficiente para o produto {id}: há {stock}, e o pedido é de {quantity}."
            raise Failure("estoque-insuficiente", detail)
    return [rows[id] for id in wanted]
