// Run one Python script on Pyodide. The build passes the job as JSON.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const job = JSON.parse(process.argv[2]);
try {
  const { loadPyodide } = await import(pathToFileURL(job.pyodide).href);
  const pyodide = await loadPyodide(job.options);
  for (const [inside, outside] of Object.entries(job.mounts)) pyodide.mountNodeFS(inside, outside);
  pyodide.runPython(readFileSync(job.script, "utf8"));
} catch (error) {
  // Left uncaught, Node would print Pyodide's whole minified source line.
  console.error(error.message);
  process.exit(1);
}
