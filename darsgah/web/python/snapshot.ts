/**
 * Everything that uses Pyodide's private API. The version is pinned, and where any of this fails
 * the page starts Python the ordinary way.
 */

import type { PyodideAPI } from "pyodide";
import { expand } from "./sparse";

interface Private {
  makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  _module?: { HEAPU8?: Uint8Array };
}

/** Options for loadPyodide: restore this snapshot, or be ready to take one. */
export function options(saved?: Blob): object {
  return saved ? { _loadSnapshot: saved.arrayBuffer().then(expand) } : { _makeSnapshot: true };
}

/** Taken before any of the reader's code runs, so a return visit starts clean. */
export function take(pyodide: PyodideAPI): Uint8Array<ArrayBuffer> | undefined {
  try {
    return (pyodide as unknown as Private).makeMemorySnapshot();
  } catch {
    return undefined;
  }
}

export function heapBytes(pyodide: PyodideAPI): number | undefined {
  return (pyodide as unknown as Private)._module?.HEAPU8?.length;
}
