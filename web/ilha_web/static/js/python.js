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
    return new Response(content && (await hanging(content)));
  };
}

// Resolves never; rejects if the module cannot be instantiated, which Pyodide would only log.
function lendCompiledModule(compiling) {
  const realInstantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      WebAssembly.instantiateStreaming = realInstantiate;
      const instantiated = compiling.then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }));
      return hanging(instantiated, reject);
    };
  });
}

// For a library that would not catch a failure: it waits for ever, and the failure is reported elsewhere.
export const hanging = (promise, report = () => {}) => promise.catch((error) => new Promise(() => report(error)));

// `packages` holds wheels for `pyodide.loadPackage`, by file name.
export async function startPython(assets, packages = {}) {
  const module = assets.wasm("pyodide/pyodide.asm.wasm");
  const stdlib = assets.bytes("pyodide/python_stdlib.zip.pack");
  answerRequests({ "python_stdlib.zip": stdlib, ...packages });
  // Pyodide's JavaScript gets ready while the two large files are still arriving.
  const started = Promise.all([
    assets.module("pyodide/pyodide.mjs"),
    assets.module("pyodide/pyodide.asm.mjs"),
    assets.text("pyodide/pyodide-lock.json"),
  ]).then(([{ loadPyodide }, factory, lockFileContents]) =>
    Promise.race([
      lendCompiledModule(module),
      loadPyodide({ indexURL: INDEX_URL, packageBaseUrl: INDEX_URL, lockFileContents, createPyodideModule: factory.default }),
    ]),
  );
  const [pyodide, web] = await Promise.all([started, assets.bytes("python/web.zip.pack"), module, stdlib]);
  unpack(pyodide, web);
  return pyodide;
}

export function unpack(pyodide, archive) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(archive, "zip", { extractDir });
}
