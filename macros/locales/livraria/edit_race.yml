title: {pt: Dois PUTs ao mesmo tempo}
variant.sem-precondicao: {pt: Sem `If-Match`}
variant.artigo: {pt: ETag de hash}
variant.final: {pt: ETag de versão}
task.0: {pt: Ana}
task.1: {pt: Bruno}
point.start: {pt: envia o PUT}
point.product.read: {pt: o servidor lê o livro}
point.product.write: {pt: o servidor tenta gravar}
state.title: {pt: "Título: $value"}
state.price: {pt: "Preço: $value"}
broken: {pt: "Os dois receberam 200, e a segunda gravação apagou a primeira."}
sound: {pt: "Só um gravou. O outro recebeu 412 e sabe que precisa ler de novo."}
census: {pt: "Sequências possíveis: $total. Com atualização perdida: $broken."}
