// Runs `ilha_web.worker.work` in a second Pyodide, in slices, so that a cancellation is heard.
/** @import { Pyodide } from "../types.js" */
/** @import { Start } from "./bots.js" */
import { createAssets } from "./assets.js";
import { allPacks, WASM } from "./plan.js";
import { addPacks, startPython } from "./python.js";

const MAIN = "from ilha_web.worker import work; import gc; gc.freeze(); gc.enable(); work";
const SLICE_MS = 30;
const HEARTBEAT_MS = 500;

/** @typedef {Iterator<string | undefined> & {destroy(): void}} Steps */

/** @type {Pyodide} */
let pyodide;
/** @type {(request: string) => Steps} */
let work;
/** @type {{id: number, request: string, steps?: Steps} | null} */
let job = null;
let lastBeat = 0;

function beat() {
  if (performance.now() - lastBeat < HEARTBEAT_MS) return;
  lastBeat = performance.now();
  postMessage({ kind: "heartbeat" });
}

/** @param {Start & {maxTouchPoints: number}} message */
async function start({ table, base, plan, stored, module, maxTouchPoints }) {
  // Pyodide avoids a crash of iOS's, and knows an iPad from a Mac by this, which a worker's navigator lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const assets = createAssets(table, base, { stored, onBytes: beat });
  const [python, wheel, ...packs] = await Promise.all([
    startPython(assets, plan, module ? Promise.resolve(module) : assets.wasm(WASM)),
    ...[plan.wheel, ...allPacks(plan), ...plan.bots].map(assets.bytes),
  ]);
  pyodide = python;
  addPacks(pyodide, packs);
  pyodide.unpackArchive(wheel, "zip", { extractDir: `${plan.library}/site-packages` });
  work = /** @type {typeof work} */ (pyodide.runPython(MAIN));
  postMessage({ kind: "ready" });
}

function drop() {
  job?.steps?.destroy();
  job = null;
}

// Unlike a timer, a message comes back without delay, and still lets the page's messages in first.
const slices = new MessageChannel();
slices.port1.onmessage = ({ data: id }) => {
  if (!job || id !== job.id) return;
  try {
    if (runSlice(job)) return slices.port2.postMessage(id);
    postMessage({ kind: "done", id });
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError)) return die(error);
    postMessage({ kind: "error", id, text: error.message });
  }
  drop();
};

/** Returns whether there is more to do.
 * @param {NonNullable<typeof job>} current */
function runSlice(current) {
  current.steps ??= work(current.request);
  const deadline = performance.now() + SLICE_MS;
  do {
    const { done, value } = current.steps.next();
    if (done) return false;
    if (typeof value === "string") postMessage({ kind: "message", id: current.id, text: value });
  } while (performance.now() < deadline);
  beat();
  return true;
}

/** @param {unknown} error */
function die(error) {
  postMessage({ kind: "died", text: error instanceof Error ? error.message : String(error) });
}

self.onmessage = ({ data }) => {
  if (data.kind === "start") return void start(data).catch(die);
  drop();
  if (data.kind === "ask") {
    job = { id: data.id, request: data.request };
    slices.port2.postMessage(job.id);
  }
};
postMessage({ kind: "listening" });
