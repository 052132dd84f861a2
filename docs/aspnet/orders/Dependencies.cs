using System.Collections.Concurrent;

namespace Orders;

public interface IOrderStore
{
    Task<Order?> Find(int id);
    Task<Order> Add(NewOrder wanted);
    Task<Order> Save(Order order);
}

public interface IInventory
{
    /// <summary>Only reads, so abandoning a slow call leaves nothing half done.</summary>
    Task Probe(int quantity, CancellationToken aborted);
}

public sealed class MemoryOrderStore : IOrderStore
{
    readonly ConcurrentDictionary<int, Order> orders = new() { [1] = new Order(1, "desk-1", 1) };
    int lastId = 1;

    public Task<Order?> Find(int id) => Task.FromResult(orders.GetValueOrDefault(id));

    public Task<Order> Add(NewOrder wanted) =>
        Save(new Order(Interlocked.Increment(ref lastId), wanted.CustomerReference, wanted.Quantity));

    public Task<Order> Save(Order order) => Task.FromResult(orders[order.Id] = order);
}

public sealed class AlwaysInStock : IInventory
{
    public Task Probe(int quantity, CancellationToken aborted) => Task.CompletedTask;
}
