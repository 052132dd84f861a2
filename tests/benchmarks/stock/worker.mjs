// Pyodide as its manual sets it up, running the lesson's first case from the same wheel.
import { loadPyodide } from "./pyodide.mjs";

const data = fetch("data.json").then((response) => response.json());
const pyodide = await loadPyodide();
const { wheel, files } = await data;
await pyodide.loadPackage(new URL(wheel, location.href).href);
pyodide.FS.mkdirTree("/lesson/fixtures");
for (const [name, text] of Object.entries(files)) pyodide.FS.writeFile(`/lesson/${name}`, text);
postMessage(
  pyodide.runPython(`
import json, pathlib
from apilab.api.orders import run_cases
json.dumps(run_cases(pathlib.Path("/lesson"), fixture="authorization_removed", case_ids=["post_unauthenticated"]))
`),
);
