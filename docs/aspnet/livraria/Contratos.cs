namespace Livraria;

// --8<-- [start:entrada]
public record NovoLivro(
    string Titulo, string Autor, string Isbn, decimal Preco,
    int PesoGramas, int Estoque, string[]? Generos);

public record AlteracaoProduto(string Titulo, decimal Preco);
// --8<-- [end:entrada]

// --8<-- [start:saida]
public record ProdutoDto(
    int Id, string Tipo, string Titulo, decimal Preco,
    int? Estoque, string? Autor, string? Isbn, string[] Generos)
{
    public static ProdutoDto De(Produto p) =>
        new(p.Id, p.Tipo, p.Titulo, p.Preco, p.Estoque, p.Autor, p.Isbn, p.Generos);
}
// --8<-- [end:saida]

public record PaginaDe<T>(T[] Itens, int Pagina, int Tamanho, int Total)
{
    public int TotalDePaginas => (Total + Tamanho - 1) / Tamanho;
}

public record NovoPedido(ItemSolicitado[]? Itens);
public record ItemSolicitado(int ProdutoId, int Quantidade);

public record PedidoDto(int Id, decimal Total, ItemDto[] Itens)
{
    public static PedidoDto De(Pedido p) => new(p.Id, p.Total,
        [.. p.Linhas.Select(l => new ItemDto(l.ProdutoId, l.Quantidade, l.Preco))]);
}
public record ItemDto(int ProdutoId, int Quantidade, decimal PrecoUnitario);
