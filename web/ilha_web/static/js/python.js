// Starts a Pyodide and gives it packs of Python, for the page and for the bots' worker.
/** @import { FileSystem, Plan, Pyodide } from "../types.js" */
/** @import { Assets } from "./assets.js" */
import { LOCK_FILE } from "./plan.js";

// Pyodide fetches its own files, and hangs if one fails. So it is given an address that exists nowhere,
// and gets everything from the asset loader instead.
const INDEX_URL = "https://pyodide.invalid/";
const NEWLINE = 10;

/** For a library that would not catch a failure: it waits for ever, and the failure is reported elsewhere.
 * @template T @param {Promise<T>} promise @param {(error: unknown) => void} [report] @returns {Promise<T>} */
export const hanging = (promise, report) => promise.catch((error) => new Promise(() => report?.(error)));

function answerRequestsWithNothing() {
  const realFetch = globalThis.fetch;
  globalThis.fetch = async (resource, options) =>
    String(resource).startsWith(INDEX_URL) ? new Response() : realFetch(resource, options);
}

/** Resolves never; rejects if the module cannot be instantiated, which Pyodide would only log.
 * @param {Promise<WebAssembly.Module>} compiling @returns {Promise<never>} */
function lendCompiledModule(compiling) {
  const realInstantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      WebAssembly.instantiateStreaming = realInstantiate;
      const instantiated = compiling.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      return hanging(instantiated, reject);
    };
  });
}

/** Writes out the files of a pack, as site/archives.py makes it.
 * @param {FileSystem} disk @param {Uint8Array} pack */
function writePack(disk, pack) {
  let start = pack.indexOf(NEWLINE) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  const folders = new Set(Object.keys(sizes).map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) disk.mkdirTree(folder);
  for (const [path, size] of Object.entries(sizes)) {
    disk.writeFile(path, pack.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/** The garbage collector is off at first, since a start makes little garbage.
 * @param {Assets} assets @param {Plan} plan @param {Promise<WebAssembly.Module>} module @returns {Promise<Pyodide>} */
export async function startPython(assets, plan, module) {
  const core = assets.bytes(plan.core);
  answerRequestsWithNothing();
  // Pyodide's JavaScript gets ready while the large files are still arriving.
  const started = Promise.all([
    assets.module("pyodide/pyodide.js"),
    assets.module("pyodide/pyodide.asm.js"),
    assets.text(LOCK_FILE),
  ]).then(([{ loadPyodide }, factory, lockFileContents]) =>
    Promise.race([
      lendCompiledModule(module),
      loadPyodide({
        indexURL: INDEX_URL,
        packageBaseUrl: INDEX_URL,
        lockFileContents,
        createPyodideModule: factory.default,
        env: { PYTHONPATH: plan.library },
        /** @param {FileSystem} disk */
        async fsInit(disk) {
          writePack(disk, await hanging(core));
        },
      }),
    ]),
  );
  const [pyodide] = await Promise.all([started, module, core]);
  return pyodide;
}

/** Makes them importable. @param {Pyodide} pyodide @param {Uint8Array[]} packs */
export function addPacks(pyodide, packs) {
  for (const pack of packs) writePack(pyodide.FS, pack);
  pyodide.runPython("__import__('importlib').invalidate_caches()");
}
