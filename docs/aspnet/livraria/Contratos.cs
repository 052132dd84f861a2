namespace Livraria;

// --8<-- [start:entrada]
public record NovoLivro(
    string Titulo, string Autor, string Isbn, decimal Preco,
    int PesoGramas, int Estoque, string[]? Generos);

public record AlteracaoProduto(string Titulo, decimal Preco);
// --8<-- [end:entrada]

// --8<-- [start:saida]
public record ProdutoResposta(
    int Id, string Tipo, string Titulo, decimal Preco,
    int? Estoque, string? Autor, string? Isbn, string[] Generos)
{
    public static ProdutoResposta De(Produto p) =>
        new(p.Id, p.Tipo, p.Titulo, p.Preco, p.Estoque, p.Autor, p.Isbn, p.Generos);
}
// --8<-- [end:saida]

// --8<-- [start:pagina]
public record PaginaDe<T>(T[] Itens, int Pagina, int Tamanho, int Total)
{
    public int TotalDePaginas => (Total + Tamanho - 1) / Tamanho;
}
// --8<-- [end:pagina]

// --8<-- [start:pedido]
public record NovoPedido(ItemSolicitado[]? Itens);
public record ItemSolicitado(int ProdutoId, int Quantidade);

public record PedidoResposta(int Id, decimal Total, ItemResposta[] Itens)
{
    public static PedidoResposta De(Pedido p) => new(p.Id, p.Total,
        [.. p.Linhas.Select(l => new ItemResposta(l.ProdutoId, l.Quantidade, l.Preco))]);
}
public record ItemResposta(int ProdutoId, int Quantidade, decimal PrecoUnitario);
// --8<-- [end:pedido]
