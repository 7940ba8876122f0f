// Has PyScript install the engine's wheel with micropip and run the page's Python.
/** @import { Pyodide } from "../types.js" */
/** @import { Assets } from "./assets.js" */
import { provide } from "./interpreter.js";
import { hanging } from "./python.js";

const MAIN = "from ilha_web.main import start; start()";
const PLUGINS = [
  "codemirror",
  "deprecations-manager",
  "donkey",
  "error",
  "py-editor",
  "py-game",
  "py-terminal",
];

/** @param {string} tag @param {Record<string, string>} attributes @param {string} text */
function addElement(tag, attributes, text) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  document.head.append(element);
  return element;
}

// PyScript opens IndexedDB even with its cache off, and does not start where storage is blocked. It gets an
// empty stand-in that answers its few calls. Returns a function that puts the real one back.
function withoutIndexedDb() {
  /** @param {unknown} [result] */
  const answer = (result) => {
    /** @type {{result: unknown, onsuccess?: (event: object) => void}} */
    const request = { result };
    queueMicrotask(() => request.onsuccess?.({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => answer(database) };
  Object.defineProperty(globalThis, "indexedDB", { configurable: true, value });
  return () =>
    real
      ? Object.defineProperty(globalThis, "indexedDB", real)
      : Reflect.deleteProperty(globalThis, "indexedDB");
}

/** PyScript tells nobody when micropip fails. Any other script's rejection, such as an extension's, is not ours.
 * @param {Pyodide} pyodide @param {(error: Error) => void} report */
function watchForPythonErrors(pyodide, report) {
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof pyodide.ffi.PythonError) report(reason);
  });
}

/** Resolves when the page's Python has started. `prepare` is the last thing to happen before it runs.
 * @param {Assets} assets @param {Promise<Pyodide>} python @param {string} wheelPath
 * @param {() => Promise<void>} prepare */
export async function runPage(assets, python, wheelPath, prepare) {
  provide(hanging(python));
  const plugins = PLUGINS.map((name) => `!${name}`);
  const config = {
    interpreter: assets.url("js/interpreter.js"),
    packages: [`emfs:${wheelPath}`],
    packages_cache: "never",
    index_urls: [], // no package may come from anywhere else
    plugins,
  };
  addElement("py-config", {}, JSON.stringify(config));
  addElement("mpy-config", {}, JSON.stringify({ plugins })); // or PyScript loads them for MicroPython
  const script = addElement("script", { type: "py", async: "false" }, MAIN);

  const restoreIndexedDb = withoutIndexedDb();
  const { hooks } = await assets.module("pyscript/core.js");
  return new Promise((resolve, reject) => {
    script.addEventListener("py:done", resolve);
    python.then((pyodide) => watchForPythonErrors(pyodide, reject), reject);
    hooks.main.onReady.add((/** @type {{io: {stderr: (error: Error) => void}}} */ { io }) => {
      restoreIndexedDb();
      io.stderr = reject; // PyScript reports an exception in the script as output
      return hanging(prepare(), reject);
    });
  });
}
