// Has PyScript install the engine's wheel with micropip and run the page's Python.
import { provide } from "./interpreter.js";
import { hanging } from "./python.js";

const MAIN = "from ilha_web.main import start; start()";
const PLUGINS = ["codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"];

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
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  Object.defineProperty(globalThis, "indexedDB", { configurable: true, value: { open: () => answer(database) } });
  return () => (real ? Object.defineProperty(globalThis, "indexedDB", real) : delete globalThis.indexedDB);
}

// Resolves when the page's Python has started.
export async function runPage(assets, python, wheelPath) {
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
    // PyScript reports an exception in the script as output, and one of its own to nobody.
    hooks.main.onReady.add(({ io }) => {
      restoreIndexedDb();
      io.stderr = reject;
    });
    addEventListener("unhandledrejection", (event) => reject(event.reason));
  });
}
