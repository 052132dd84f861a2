using Microsoft.AspNetCore.Http.HttpResults;

namespace Livraria;

public static class Pedidos
{
    public static void MapPedidos(this WebApplication app) => app.MapPost("/pedidos", Comprar).WithTags("Vendas");

    // --8<-- [start:comprar]
    static async Task<Results<Created<PedidoDto>, Conflict<string>>> Comprar(
        NovoPedido novo, Caixa caixa)
    {
        var itens = (novo.Itens ?? []).Select(item => (item.ProdutoId, item.Quantidade));
        try
        {
            var vendido = PedidoDto.De(await caixa.Vender(itens));
            return TypedResults.Created($"/pedidos/{vendido.Id}", vendido);
        }
        catch (SemEstoqueException falta)
        {
            return TypedResults.Conflict(falta.Message);
        }
    }
    // --8<-- [end:comprar]
}
