// Runs `ilha_web.thinking.work` in a second Pyodide, in slices, so that a cancellation is heard at once.
import { createAssets } from "./assets.js";
import { startPython, unpack } from "./python.js";

const SLICE_MS = 30;
const HEARTBEAT_MS = 500;

let pyodide;
let work;
let job = null;
let lastBeat = 0;

function beat() {
  if (performance.now() - lastBeat < HEARTBEAT_MS) return;
  lastBeat = performance.now();
  postMessage({ kind: "heartbeat" });
}

async function start({ table, base }) {
  const assets = createAssets(table, base, { onBytes: beat });
  let wheel;
  [pyodide, wheel] = await Promise.all([startPython(assets), assets.bytes("python/engine.whl.pack")]);
  unpack(pyodide, wheel);
  work = pyodide.runPython("from ilha_web.thinking import work; work");
  postMessage({ kind: "ready" });
}

function drop() {
  job?.steps?.destroy();
  job = null;
}

// Unlike a timer, a message comes back without delay, and still lets the page's messages in first.
const slices = new MessageChannel();
slices.port1.onmessage = ({ data: id }) => {
  if (id !== job?.id) return;
  try {
    if (runSlice()) return slices.port2.postMessage(id);
    postMessage({ kind: "done", id });
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError)) return die(error);
    postMessage({ kind: "error", id, text: error.message });
  }
  drop();
};

// Returns whether there is more to do.
function runSlice() {
  job.steps ??= work(job.request);
  const deadline = performance.now() + SLICE_MS;
  do {
    const { done, value } = job.steps.next();
    if (done) return false;
    if (typeof value === "string") postMessage({ kind: "message", id: job.id, text: value });
  } while (performance.now() < deadline);
  beat();
  return true;
}

function die(error) {
  postMessage({ kind: "died", text: String(error?.message ?? error) });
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
