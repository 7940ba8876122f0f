// Starts a Pyodide that can import the page's Python, for the page and for the bots' worker.

// Pyodide fetches its own files, and hangs if one fails. So it is given an address that exists nowhere,
// and its requests are answered from what the asset loader has already fetched and checked.
const INDEX_URL = "https://pyodide.invalid/";

function answerRequests(files) {
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (resource, options) => {
    if (!String(resource).startsWith(INDEX_URL)) return realFetch(resource, options);
    const name = String(resource).slice(INDEX_URL.length);
    const content = files[name];
    delete files[name];
    return new Response(await content);
  };
}

// Resolves never; rejects if the module cannot be instantiated, which Pyodide would only log.
function lendCompiledModule(module) {
  const realInstantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      WebAssembly.instantiateStreaming = realInstantiate;
      const instantiated = WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }));
      instantiated.catch(reject);
      return instantiated;
    };
  });
}

// `packages` holds wheels for `pyodide.loadPackage`, by file name.
export async function startPython(assets, packages = {}) {
  const [{ loadPyodide }, factory, module, stdlib, lockFileContents, web] = await Promise.all([
    assets.module("pyodide/pyodide.mjs"),
    assets.module("pyodide/pyodide.asm.mjs"),
    assets.wasm("pyodide/pyodide.asm.wasm"),
    assets.bytes("pyodide/python_stdlib.zip.pack"),
    assets.text("pyodide/pyodide-lock.json"),
    assets.bytes("python/web.zip.pack"),
  ]);
  answerRequests({ "python_stdlib.zip": stdlib, ...packages });
  const pyodide = await Promise.race([
    lendCompiledModule(module),
    loadPyodide({
      indexURL: INDEX_URL,
      packageBaseUrl: INDEX_URL,
      lockFileContents,
      createPyodideModule: factory.default,
    }),
  ]);
  unpack(pyodide, web);
  return pyodide;
}

export function unpack(pyodide, archive) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(archive, "zip", { extractDir });
}
