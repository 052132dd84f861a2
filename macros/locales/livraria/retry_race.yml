title: {pt: O reenvio chega antes da primeira resposta}
variant.without_key: {pt: Sem chave}
variant.with_key: {pt: Com `Idempotency-Key`}
task.0: {pt: Primeiro envio}
task.1: {pt: Reenvio}
point.start: {pt: chega ao servidor}
point.key.insert: {pt: tenta reservar a chave}
point.stock.read: {pt: lê o estoque}
point.stock.write: {pt: tenta gravar a venda}
point.key.save: {pt: guarda a resposta}
state.stock: {pt: "Estoque: $value"}
state.orders: {pt: "Pedidos: $value"}
broken: {pt: Uma compra virou dois pedidos.}
sound: {pt: "Uma compra, um pedido."}
census: {pt: "Sequências possíveis: $total. Com pedido duplicado: $broken."}
