catalogue: {pt: o catálogo}
product: {pt: um produto}
books: {pt: cadastro de livros}
orders: {pt: as vendas}
order: {pt: um pedido}
restocks: {pt: entradas de estoque}
only_final: {pt: "Tracejado: só no design final"}
ana: {pt: Ana}
bruno: {pt: Bruno}
book: {pt: Livro 7}
mends: {pt: corrige o título}
lowers: {pt: baixa o preço}
old_title: {pt: com o título antigo}
lost: {pt: A correção de Ana sumiu}
absent: {pt: Ausente}
in_progress: {pt: Em andamento}
done: {pt: Concluída}
expired: {pt: Expirada}
reserve: {pt: reserva atômica}
store: {pt: guarda a resposta}
hours: {pt: $hours horas depois}
same_body: {pt: mesmo corpo}
other_body: {pt: outro corpo}
replay: {pt: a mesma resposta}
as_new: {pt: vale como nova}
retry: {pt: Se chega um reenvio}
if_match: {pt: "Com If-Match, Bruno recebe 412"}
kept: {pt: e a correção fica}
