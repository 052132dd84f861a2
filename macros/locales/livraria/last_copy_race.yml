title: {pt: Dois clientes e o último exemplar}
variant.unguarded: {pt: Grava sem conferir o estoque}
variant.guarded: {pt: Grava só se o estoque não mudou}
task.0: {pt: Cliente A}
task.1: {pt: Cliente B}
point.start: {pt: envia o pedido}
point.stock.read: {pt: lê o estoque}
point.stock.write: {pt: tenta gravar a venda}
state.stock: {pt: "Estoque: $value"}
state.orders: {pt: "Pedidos: $value"}
broken: {pt: O mesmo exemplar foi vendido duas vezes.}
sound: {pt: "Um cliente levou o livro, e o outro recebeu 409."}
census: {pt: "Sequências possíveis: $total. Com venda em dobro: $broken."}
