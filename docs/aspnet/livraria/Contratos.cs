namespace Livraria;

// --8<-- [start:entrada]
public record NovoLivro(
    string Isbn, string Titulo, string Autor, string[]? Generos,
    decimal Preco, int Estoque, int PesoGramas);

public record AlteracaoProduto(string Titulo, decimal Preco);
// --8<-- [end:entrada]

// --8<-- [start:saida]
public class ProdutoDto(Produto produto)
{
    public int Id => produto.Id;
    public string Tipo => produto.Tipo;
    public string Titulo => produto.Titulo;
    public decimal Preco => produto.Preco;
    public int? Estoque => produto.Estoque;
    public string? Autor => produto.Autor;
    public string? Isbn => produto.Isbn;
    public string[] Generos => produto.Generos;
}
// --8<-- [end:saida]

public record PaginaDe<T>(int Pagina, int Tamanho, int Total, T[] Itens)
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
