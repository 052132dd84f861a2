// Compiled beside docs/aspnet/orders by the comparison, and never shipped. It resets the state,
// injects faults and counts effects, while the project's own Program.cs runs unchanged.
using Orders;

[assembly: HostingStartup(typeof(Seam))]

public sealed class Seam : IHostingStartup, IStartupFilter, IOrderStore, IInventory
{
    static readonly HttpContextAccessor Current = new();
    MemoryOrderStore store = new();
    Replays replays = new();

    static string? Fault => Current.HttpContext!.Request.Headers["X-Test-Fault"];

    public void Configure(IWebHostBuilder builder) => builder.ConfigureServices(services => services
        .AddHttpContextAccessor()
        .AddSingleton<IStartupFilter>(this)
        .AddSingleton<IOrderStore>(this)
        .AddSingleton<IInventory>(this)
        .AddScoped(_ => replays));

    public Action<IApplicationBuilder> Configure(Action<IApplicationBuilder> rest) => app =>
    {
        app.Map("/_test/reset", branch => branch.Run(async context =>
        {
            List<Order> orders = [];
            while (await store.Find(orders.Count + 1) is { } order) orders.Add(order);
            (store, replays) = (new(), new());
            await context.Response.WriteAsJsonAsync(orders);
        }));
        app.Use((context, next) =>
        {
            context.Response.OnStarting(() =>
            {
                foreach (var effect in new[] { "Writes", "Probes" })
                    context.Response.Headers[$"X-Test-{effect}"] = $"{context.Items[effect] ?? 0}";
                return Task.CompletedTask;
            });
            return next(context);
        });
        rest(app);
    };

    public Task<Order?> Find(int id) =>
        Fault is not null && Current.HttpContext!.Request.Method == "GET" ? throw Secret() : store.Find(id);

    public async Task<Order> Add(NewOrder wanted)
    {
        if (Fault is not null) throw Secret();
        // Long enough for the other half of a concurrent pair to arrive.
        if (Current.HttpContext!.Request.Headers.ContainsKey("X-Test-Slow")) await Task.Delay(200);
        Count("Writes");
        return await store.Add(wanted);
    }

    public Task<Order> Save(Order order)
    {
        Count("Writes");
        return store.Save(order);
    }

    public Task Probe(int quantity, CancellationToken aborted)
    {
        Count("Probes");
        return Fault switch
        {
            null => Task.CompletedTask,
            "timeout" => Task.Delay(Timeout.Infinite, aborted),
            _ => throw Secret(),
        };
    }

    static void Count(string effect)
    {
        var items = Current.HttpContext!.Items;
        items[effect] = (int)(items[effect] ?? 0) + 1;
    }

    static Exception Secret() => new InvalidOperationException("A private detail that no response may show.");
}
