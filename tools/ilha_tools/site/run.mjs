// node run.mjs JOB: runs JOB/script.py with the Pyodide in JOB/pyodide. The script reads input.zip and writes
// output.zip. If it ends on a text, that is a fault to report.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const job = process.argv[2];
const indexURL = join(job, "pyodide");
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")).href);
// Leaving out column numbers makes the bytecode a quarter smaller.
// A traceback without source has no use for them.
const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });

pyodide.FS.writeFile("input.zip", readFileSync(join(job, "input.zip")));
const faults = await pyodide.runPythonAsync(readFileSync(join(job, "script.py"), "utf-8")).catch(String);
if (faults) {
  console.error(faults);
  process.exit(1);
}
writeFileSync(join(job, "output.zip"), pyodide.FS.readFile("output.zip"));
