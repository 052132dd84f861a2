using System.Text.Json;
using Microsoft.AspNetCore.Http.Json;
using Microsoft.Extensions.Options;
using Microsoft.Net.Http.Headers;

namespace Orders;

/// <summary>
/// The built-in body binding lets routing answer 415, before anyone is authenticated.
/// Binding here moves that check to where the contract has it.
/// </summary>
public static class JsonBody
{
    public static async ValueTask<T?> Read<T>(HttpContext context, string mediaType)
    {
        if (!Has(context.Request, mediaType))
            throw new BadHttpRequestException($"Send {mediaType}.", StatusCodes.Status415UnsupportedMediaType);

        var json = context.RequestServices.GetRequiredService<IOptions<JsonOptions>>().Value.SerializerOptions;
        try
        {
            return await JsonSerializer.DeserializeAsync<T>(context.Request.Body, json, context.RequestAborted);
        }
        catch (JsonException error)
        {
            throw new BadHttpRequestException("The body does not fit the contract.", error);
        }
    }

    static bool Has(HttpRequest request, string mediaType) =>
        MediaTypeHeaderValue.TryParse(request.ContentType, out var sent)
        && sent.MediaType.Equals(mediaType, StringComparison.OrdinalIgnoreCase)
        && sent.Parameters.All(parameter => parameter.Name.Equals("charset", StringComparison.OrdinalIgnoreCase));
}
