// node compile.mjs JOB: compiles JOB/sources.zip into JOB/compiled.zip with the Pyodide in JOB/pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [job, optimize] = process.argv.slice(2);
const indexURL = join(job, "pyodide");
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } });

pyodide.FS.writeFile("sources.zip", readFileSync(join(job, "sources.zip")));
const faults = pyodide.runPython(`
import importlib.util, marshal, zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little")
faults = []
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        source = sources.read(name)
        try:
            code = compile(source, name, "exec", dont_inherit=True, optimize=${Number(optimize)})
        except SyntaxError as error:
            faults.append(f"{name}, line {error.lineno}: {error.msg}")
            continue
        header = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + importlib.util.source_hash(source)
        compiled.writestr(name, header + marshal.dumps(code))
"\\n".join(faults)
`);
if (faults) {
  console.error(faults);
  process.exit(1);
}
writeFileSync(join(job, "compiled.zip"), pyodide.FS.readFile("compiled.zip"));
