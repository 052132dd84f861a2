using System.Security.Claims;
using Microsoft.AspNetCore.Http.HttpResults;
using Microsoft.AspNetCore.Mvc;

namespace Orders;

/// <summary>A handler only picks an error's status. <see cref="Problems"/> writes every error's body.</summary>
public static class Handlers
{
    static readonly TimeSpan ProbeBudget = TimeSpan.FromMilliseconds(100);

    public static async Task<Results<Ok<Order>, NotFound>> Find(int id, IOrderStore store) =>
        await store.Find(id) is { } order ? TypedResults.Ok(order) : TypedResults.NotFound();

    public static async Task<Results<Created<Order>, BadRequest, UnprocessableEntity, Conflict>> Place(
        NewOrder wanted, [FromHeader(Name = "Idempotency-Key")] string? key,
        ClaimsPrincipal caller, Replays replays, IOrderStore store)
    {
        if (string.IsNullOrWhiteSpace(key)) return TypedResults.BadRequest();
        if (!wanted.IsValid()) return TypedResults.UnprocessableEntity();

        var first = await replays.Once(caller.Identity!.Name!, key, wanted, () => store.Add(wanted));
        if (first.Body != wanted) return TypedResults.Conflict();
        return TypedResults.Created($"/orders/{first.Order.Id}", first.Order);
    }

    public static async Task<Results<Ok<Order>, UnprocessableEntity, NotFound>> Change(
        int id, OrderPatch patch, IOrderStore store, IInventory inventory, CancellationToken aborted)
    {
        if (patch.HasQuantity && !Order.Allows(patch.Quantity)) return TypedResults.UnprocessableEntity();
        if (await store.Find(id) is not { } order) return TypedResults.NotFound();
        if (patch.Quantity is not { } quantity || quantity == order.Quantity) return TypedResults.Ok(order);

        // A TimeoutException ends the request here, before the write.
        await inventory.Probe(quantity, aborted).WaitAsync(ProbeBudget, aborted);
        return TypedResults.Ok(await store.Save(order with { Quantity = quantity }));
    }
}
