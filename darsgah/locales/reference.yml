paths: {en: Operations, fa: عملیات‌ها, pt: Operações}
webhooks: {en: Webhooks, fa: وب‌هوک‌ها, pt: Webhooks}
schemas: {en: Schemas, fa: ساختارهای داده, pt: Esquemas}
download: {en: Download the OpenAPI document, fa: دریافت سند OpenAPI, pt: Baixar o documento OpenAPI}
server: {en: Server, fa: سرور, pt: Servidor}
scheme: {en: Security scheme, fa: روش احراز هویت, pt: Esquema de segurança}
operation_id: {en: Identifier, fa: شناسه, pt: Identificador}
security: {en: Security, fa: دسترسی, pt: Acesso}
anonymous: {en: no credentials needed, fa: بدون نیاز به هویت, pt: sem credenciais}
and: {en: and, fa: و, pt: e}
or: {en: or, fa: یا, pt: ou}
parameters: {en: Parameters, fa: پارامترها, pt: Parâmetros}
body: {en: Request body, fa: بدنهٔ درخواست, pt: Corpo}
responses: {en: Responses, fa: پاسخ‌ها, pt: Respostas}
header: {en: Header, fa: هدر, pt: Cabeçalho}
callback: {en: Callback, fa: فراخوان برگشتی, pt: Callback}
required: {en: required, fa: الزامی, pt: obrigatório}
optional: {en: optional, fa: اختیاری, pt: opcional}
deprecated: {en: Deprecated, fa: منسوخ, pt: Obsoleta}
example: {en: Example, fa: نمونه, pt: Exemplo}
closed: {en: No other member is allowed., fa: هیچ عضو دیگری پذیرفته نمی‌شود., pt: Nenhum outro membro é aceito.}
oneOf: {en: "Exactly one of:", fa: "دقیقاً یکی از این‌ها:", pt: "Exatamente um destes:"}
anyOf: {en: "At least one of:", fa: "دست‌کم یکی از این‌ها:", pt: "Pelo menos um destes:"}
allOf: {en: "All of:", fa: "همهٔ این‌ها با هم:", pt: "Todos estes:"}
items: {en: "Each item:", fa: "هر عنصر:", pt: "Cada item:"}
