/** The page's Python. It is bundled into head.js, so that it can start while the page is still parsed. */

import type * as errors from "./errors";
import type * as client from "./python";

declare const darsgahPython: typeof errors & typeof client;

export const { python, PythonFailure, Refusal } = darsgahPython;
export type PythonFailure = errors.PythonFailure;
export type Refusal = errors.Refusal;
