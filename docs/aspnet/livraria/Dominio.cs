namespace Livraria;

/// <summary>Only a printed book has stock and an ISBN.</summary>
public record Produto(
    int Id, string Tipo, string? Isbn, string? Autor, string[] Generos,
    string Titulo = "", decimal Preco = 0, int? Estoque = null)
{
    public static Produto Impresso(
        string titulo, string autor, string isbn, decimal preco, int estoque, string[] generos)
    {
        ArgumentException.ThrowIfNullOrWhiteSpace(autor);
        ArgumentException.ThrowIfNullOrWhiteSpace(isbn);
        ArgumentOutOfRangeException.ThrowIfNegative(estoque);
        return new Produto(0, "Impresso", isbn, autor, generos, Estoque: estoque).Com(titulo, preco);
    }

    public Produto Com(string titulo, decimal preco)
    {
        ArgumentException.ThrowIfNullOrWhiteSpace(titulo);
        ArgumentOutOfRangeException.ThrowIfLessThan(preco, 0);
        return this with { Titulo = titulo, Preco = preco };
    }
}

/// <summary>It keeps the price of the moment, so an order outlives its products.</summary>
public record Linha(int ProdutoId, int Quantidade, decimal Preco);

public record Pedido(int Id, decimal Total, Linha[] Linhas);

public class SemEstoqueException(Produto produto, int quantidade) : Exception(
    $"Estoque insuficiente para o produto {produto.Id}: há {produto.Estoque}, e o pedido é de {quantidade}.");
