openapi: 3.1.0
info:
  title: Stamps
  version: "1.0"
paths:
  /stamps:
    get:
      operationId: CountStamps
      summary: Count the stamps for a letter
      parameters:
        - name: grams
          in: query
          required: true
          schema: { type: integer, minimum: 1 }
      responses:
        "200":
          description: The number of stamps.
          content:
            application/json:
              schema: { type: integer }
