// Compiled beside docs/aspnet/livraria by the comparison, and never shipped. It resets the shop.
using Livraria;

[assembly: HostingStartup(typeof(Seam))]

public sealed class Seam : IHostingStartup, IStartupFilter
{
    LojaEmMemoria shop = new();

    public void Configure(IWebHostBuilder builder) => builder.ConfigureServices(services => services
        .AddSingleton<IStartupFilter>(this)
        .AddScoped<ILoja>(_ => shop));

    public Action<IApplicationBuilder> Configure(Action<IApplicationBuilder> rest) => app =>
    {
        app.Map("/_test/reset", branch => branch.Run(context =>
        {
            shop = new();
            return Task.CompletedTask;
        }));
        rest(app);
    };
}
