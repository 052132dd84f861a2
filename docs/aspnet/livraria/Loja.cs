using System.Text.Json;

namespace Livraria;

public interface ILoja
{
    Task<Produto?> Buscar(int id);
    Task<(Produto[] Produtos, int Total)> Fatiar(long pular, int pegar);
    Task<Produto> Incluir(Produto produto);
    Task<bool> Gravar(Produto produto);
    Task<bool> Excluir(int id);
    Task<Pedido?> Vender(Produto[] lidos, Pedido pedido);
}

/// <summary>Each method is one transaction. The stock is the only concurrency token.</summary>
public class LojaEmMemoria : ILoja
{
    readonly Lock trava = new();
    readonly SortedDictionary<int, Produto> produtos;
    readonly List<Pedido> pedidos = [];
    int ultimoId;

    public LojaEmMemoria()
    {
        var arquivo = File.ReadAllBytes(Path.Combine(AppContext.BaseDirectory, "catalogo.json"));
        produtos = new(JsonSerializer.Deserialize<Produto[]>(arquivo, JsonSerializerOptions.Web)!.ToDictionary(p => p.Id));
        ultimoId = produtos.Keys.Max();
    }

    public Task<Produto?> Buscar(int id) => Transacao(() => produtos.GetValueOrDefault(id));

    public Task<(Produto[] Produtos, int Total)> Fatiar(long pular, int pegar) => Transacao(() =>
        (produtos.Values.Skip(int.CreateSaturating(pular)).Take(pegar).ToArray(), produtos.Count));

    public Task<Produto> Incluir(Produto produto) => Transacao(() =>
        produtos[++ultimoId] = produto with { Id = ultimoId });

    public Task<bool> Gravar(Produto produto) => Transacao(() =>
    {
        if (!MesmoEstoque(produto)) return false;
        produtos[produto.Id] = produto;
        return true;
    });

    public Task<bool> Excluir(int id) => Transacao(() => produtos.Remove(id));

    public Task<Pedido?> Vender(Produto[] lidos, Pedido pedido) => Transacao(() =>
    {
        if (!lidos.All(MesmoEstoque)) return null;
        foreach (var (id, quantidade, _) in pedido.Linhas)
            produtos[id] = produtos[id] with { Estoque = produtos[id].Estoque - quantidade };
        pedidos.Add(pedido with { Id = pedidos.Count + 1 });
        return (Pedido?)pedidos[^1];
    });

    bool MesmoEstoque(Produto lido) =>
        produtos.TryGetValue(lido.Id, out var atual) && atual.Estoque == lido.Estoque;

    Task<T> Transacao<T>(Func<T> trabalho)
    {
        lock (trava) return Task.FromResult(trabalho());
    }
}
