using System.Net.Http.Headers;
using System.Security.Claims;
using System.Security.Cryptography;
using System.Text;
using System.Text.Encodings.Web;
using Microsoft.AspNetCore.Authentication;
using Microsoft.Extensions.Options;

namespace Orders;

public sealed record Caller(string Name, string Token, string[]? Permissions = null);

/// <summary>The tokens that were handed over at start. There is no built-in one to forget about.</summary>
public sealed class Callers(Caller[] known)
{
    public static Callers From(IConfiguration configuration)
    {
        if (configuration.GetSection("Callers").Get<Caller[]>() is { } given) return new Callers(given);

        var token = RandomNumberGenerator.GetHexString(32);
        Console.WriteLine($"For this run, send: Authorization: Bearer {token}");
        return new Callers([new Caller("developer", token, ["Orders.Read", "Orders.Write"])]);
    }

    public Caller? Holding(string token) => known.FirstOrDefault(caller =>
        CryptographicOperations.FixedTimeEquals(Encoding.UTF8.GetBytes(caller.Token), Encoding.UTF8.GetBytes(token)));
}

public sealed class BearerHandler(
    IOptionsMonitor<AuthenticationSchemeOptions> options, ILoggerFactory logger, UrlEncoder encoder, Callers callers)
    : AuthenticationHandler<AuthenticationSchemeOptions>(options, logger, encoder)
{
    protected override Task<AuthenticateResult> HandleAuthenticateAsync()
    {
        if (!AuthenticationHeaderValue.TryParse(Request.Headers.Authorization, out var sent)
            || !sent.Scheme.Equals("Bearer", StringComparison.OrdinalIgnoreCase)
            || sent.Parameter is not { } token)
            return Task.FromResult(AuthenticateResult.NoResult());
        if (callers.Holding(token) is not { } caller)
            return Task.FromResult(AuthenticateResult.Fail("Unknown token."));

        var identity = new ClaimsIdentity([new Claim(ClaimTypes.Name, caller.Name)], Scheme.Name);
        identity.AddClaims((caller.Permissions ?? []).Select(permission => new Claim("permission", permission)));
        return Task.FromResult(AuthenticateResult.Success(new(new ClaimsPrincipal(identity), Scheme.Name)));
    }

    protected override Task HandleChallengeAsync(AuthenticationProperties properties)
    {
        Response.Headers.WWWAuthenticate = "Bearer";
        return base.HandleChallengeAsync(properties);
    }
}
