namespace Orders;

/// <summary>Every error has the same five members, and none comes from an exception.</summary>
public static class Problems
{
    static readonly Dictionary<int, (string Name, string Title)> Kinds = new()
    {
        [400] = ("bad-request", "The request could not be bound"),
        [401] = ("unauthenticated", "Authentication is required"),
        [403] = ("forbidden", "Permission is missing"),
        [404] = ("not-found", "Not found"),
        [405] = ("method-not-allowed", "Method not allowed"),
        [409] = ("key-conflict", "The key was used with another body"),
        [415] = ("unsupported-media-type", "Unsupported media type"),
        [422] = ("validation-failed", "The order breaks a rule"),
        [500] = ("internal-error", "Unexpected failure"),
        [503] = ("dependency-timeout", "A dependency did not answer in time"),
    };

    // --8<-- [start:exceptions]
    public static readonly ExceptionHandlerOptions ForExceptions = new()
    {
        ExceptionHandler = Write,
        StatusCodeSelector = error => error switch
        {
            BadHttpRequestException bad => bad.StatusCode,
            TimeoutException => StatusCodes.Status503ServiceUnavailable,
            _ => StatusCodes.Status500InternalServerError,
        },
        SuppressDiagnosticsCallback = handled => handled.Exception is BadHttpRequestException,
    };
    // --8<-- [end:exceptions]

    // --8<-- [start:write]
    public static Task Write(HttpContext context)
    {
        var status = context.Response.StatusCode;
        var (name, title) = Kinds.GetValueOrDefault(status, ("other", "The request failed"));
        var problem = new
        {
            type = $"https://orders.example/problems/{name}",
            title,
            status,
            instance = context.Request.Path.ToUriComponent(),
            traceId = context.TraceIdentifier,
        };
        return Results.Json(problem, contentType: "application/problem+json").ExecuteAsync(context);
    }
    // --8<-- [end:write]
}
