openapi: 3.1.1
info:
  title: Library <img src=x onerror=alert(1)>
  version: "1.10"
  description: |
    # Welcome

    <img src=x onerror=alert(2)> <script>alert(3)</script> {{ 6 * 7 }}

    [plain](javascript:alert(4)) [mixed](JaVaScRiPt:alert(5)) [coded](&#106;avascript:alert(6))
    <javascript:alert(7)> ![picture](https://example.org/a.png) [guide](https://example.org/guide)

    | Plan | Limit |
    |---|---|
    | free | 10 |
security: [{key: []}]
paths:
  x-note: not a path
  /books/{id}:
    $ref: "#/components/pathItems/Book"
  /a_b_/*c*/`d`/[e](f)/{#g}/<img src=x onerror=alert(8)>/کتاب:
    get: {security: [], description: null}
  /copy:
    get:
      operationId: __copy__
      responses:
        default: {$ref: "#/components/pathItems/Book/get/responses/200"}
  /a-b: {get: {operationId: twin, summary: First twin}}
  /a/b: {get: {operationId: twin, summary: Second twin}}
webhooks:
  returned:
    post:
      requestBody: {$ref: "#/components/requestBodies/Loan"}
components:
  securitySchemes:
    key: {type: apiKey, in: header, name: X-Key}
  pathItems:
    Book:
      parameters:
        - $ref: "#/components/parameters/Id"
        - {name: lang, in: query, description: For every method}
      get:
        operationId: GetBook
        parameters:
          - {name: lang, in: query, description: For reading only, deprecated: true}
        responses:
          200:
            description: The book
            content:
              application/json:
                schema: {$ref: "#/components/schemas/Book"}
                examples:
                  items: {value: {title: "</code><img src=x onerror=alert(9)>"}}
              text/csv: {example: "id,title"}
              application/pdf:
          404: {$ref: "#/components/responses/Missing", description: No such book}
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: integer, minimum: 0}}
  responses:
    Missing:
      description: Nothing here
      headers:
        Retry-After: {schema: {type: integer}}
  requestBodies:
    Loan:
      content:
        application/json:
          schema:
            oneOf: [{$ref: "#/components/schemas/Book"}, {$ref: "#/components/schemas/Shelf%20mark"}]
  schemas:
    Book:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: "#/components/schemas/Book"}}
        description: {type: [string, "null"], maxLength: 80}
        anything: true
        nothing: false
    Shelf mark:
      properties:
        on: {enum: [yes, no, 12:30, 2026-02-30, true, 1e3]}
        tree: {$ref: "#/components/schemas/Shelf mark/$defs/node"}
      $defs:
        node:
          properties:
            child: {$ref: "#/components/schemas/Shelf mark/$defs/node"}
    404: {type: string}
