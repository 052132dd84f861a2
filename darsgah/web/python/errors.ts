/** Python could not answer. */
export class PythonFailure extends Error {
  constructor(
    readonly kind: "download_failed" | "no_wasm" | "crashed" | "stopped",
    detail = "",
  ) {
    super(detail);
  }
}

/** Python answered that the input cannot be used. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly values: Record<string, unknown>,
  ) {
    super(code);
  }
}
