title: {pt: A resposta que não chegou}
variant.without_key: {pt: Sem chave}
variant.with_key: {pt: "Com `Idempotency-Key: compra-1`"}
try.without_key:
  pt: O cliente quer comprar uma vez só. Envie e perca a resposta; depois envie de novo, como ele faria, e conte os pedidos.
try.with_key:
  pt: Perca a resposta e envie de novo. Depois mude a quantidade, ou avance o relógio até a chave expirar. Para ver o 409, recomece, pause um envio e faça outro.
client: {pt: Cliente}
quantity: {pt: Exemplares de *Dom Casmurro*}
move.lose: {pt: Enviar e perder a resposta}
move.send: {pt: Enviar}
move.pause: {pt: Enviar e pausar}
move.resume: {pt: Retomar}
move.wait: {pt: Avançar $hours h}
slot.orders: {pt: Pedidos}
slot.stock: {pt: Estoque}
slot.key: {pt: Chave}
slot.clock: {pt: Relógio}
count: {pt: $count}
hours: {pt: +$hours h}
key_unused: {pt: não enviada}
key_absent: {pt: ausente}
key_in_progress: {pt: em andamento}
key_done: {pt: concluída}
key_expired: {pt: expirada}
waited: {pt: Passaram-se $hours horas.}
paused: {pt: A requisição leu o estoque e está parada logo antes de gravar a venda.}
created: {pt: "**HTTP 201.** O servidor criou o pedido $order."}
replayed: {pt: "**HTTP 201.** O servidor repetiu a resposta guardada, a do pedido $order, sem vender de novo."}
duplicate: {pt: "**Pedido duplicado:** o cliente queria uma compra e já tem $count pedidos."}
lost: {pt: A resposta se perdeu no caminho. O cliente só viu um timeout e não sabe se comprou.}
expired: {pt: "A chave tinha expirado, e o servidor a tratou como nova."}
chave-em-andamento: {pt: "**HTTP $status.** Outra requisição com esta chave ainda está em andamento. O cliente deve esperar e repetir."}
chave-reutilizada: {pt: "**HTTP $status.** Esta chave já pertence a um pedido com outro corpo. Nada foi vendido."}
estoque-insuficiente: {pt: "**HTTP $status.** Não há estoque para este pedido."}
