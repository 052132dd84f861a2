// Pyodide refuses a classic worker, which it knows by this function. It needs nothing else of a
// module worker, and a page opened from a file can start no other kind. Import this first.
Object.assign(globalThis, { importScripts: undefined });
