// Gives Python its host, starts it with what the first screen needs, and then fetches the rest.
/** @import { Pyodide } from "../types.js" */
import { createAssets } from "./assets.js";
import { createBots } from "./bots.js";
import { createDom } from "./dom.js";
import { afterNextFrame } from "./frame.js";
import { createOffline } from "./offline.js";
import { allPacks, coreDownloads, packsFor, WASM } from "./plan.js";
import { runPage } from "./pyscript.js";
import { addPacks, startPython } from "./python.js";

const DOWNLOADED = 85; // percent
const PYTHON_STARTED = 95;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

const splash = globalThis.ilhaSplash;
const { config } = splash;
const plan = config.python;
const offline = createOffline(config.build, config.release);
const stored = offline.isServing();
const assets = createAssets(config.assets, splash.base, {
  started: splash.downloads,
  stored,
  onBytes: downloadMeter(),
  onFailure: offline.check,
});
const installed = new Set(packsFor(plan, location.hash));
let becomeWhole = () => {};

function downloadMeter() {
  const counted = [...coreDownloads(plan), plan.wheel, ...packsFor(plan, location.hash)];
  const total = counted.reduce((sum, path) => sum + config.assets[path].size, 0);
  let received = 0;
  return (/** @type {string} */ path, /** @type {number} */ count) => {
    if (!counted.includes(path) || received >= total) return;
    received += count;
    const fetching = received < total && !config.build.single;
    splash.progress((DOWNLOADED * received) / total, fetching ? "downloading" : "starting");
  };
}

/** @param {Promise<WebAssembly.Module>} compiling @param {Promise<Pyodide>} python */
async function createHost(compiling, python) {
  /** @type {import("./bots.js").Start} */
  const start = { table: config.assets, base: splash.base, plan, stored };
  // The single file's worker has another origin, and so cannot be sent a module.
  if (!config.build.single)
    compiling.then(
      (module) => Object.assign(start, { module }),
      () => {},
    );
  const host = {
    build: config.build,
    asset: assets.text,
    module: assets.module,
    morphdom: (await assets.module("morphdom.js")).default,
    bots: createBots(splash.openWorker, start, offline.check),
    offline,
    crash: splash.crash,
    painted: splash.painted,
    isWhole: () => allPacks(plan).every((pack) => installed.has(pack)),
    loadDecoder: async () => install(await python, () => [...allPacks(plan), plan.decoder]),
    /** @type {Promise<void>} */
    whole: new Promise((resolve) => {
      becomeWhole = resolve;
    }),
  };
  Object.assign(globalThis, { ilhaHost: Object.assign(host, { dom: createDom(host) }) });
  splash.passOnTap();
}

/** `wanted` is asked again after each download, since the address may have changed meanwhile.
 * @param {Pyodide} pyodide @param {() => string[]} wanted */
async function install(pyodide, wanted) {
  const missing = wanted().filter((pack) => !installed.has(pack));
  if (!missing.length) return;
  addPacks(pyodide, await Promise.all(missing.map(assets.bytes)));
  for (const pack of missing) installed.add(pack);
  await install(pyodide, wanted);
}

/** @param {Pyodide} pyodide */
async function fetchTheRest(pyodide, pause = FIRST_RETRY_MS) {
  try {
    await install(pyodide, () => allPacks(plan));
    becomeWhole();
  } catch (error) {
    console.warn(error);
    setTimeout(fetchTheRest, pause, pyodide, Math.min(2 * pause, LONGEST_RETRY_MS));
  }
}

async function boot() {
  const wheelPath = `/tmp/${plan.wheelName}`;
  const module = assets.wasm(WASM);
  const started = startPython(assets, plan, module);
  const python = Promise.all([
    module.then(() => Promise.all([plan.wheel, ...installed].map(assets.bytes))),
    started,
    createHost(module, started),
  ]).then(([[wheel, ...packs], pyodide]) => {
    addPacks(pyodide, packs);
    pyodide.loadedPackages.micropip = "default channel"; // it came with the library
    pyodide.FS.writeFile(wheelPath, wheel);
    splash.progress(PYTHON_STARTED, "starting");
    return pyodide;
  });
  const prepare = async () => install(await python, () => packsFor(plan, location.hash));
  const [pyodide] = await Promise.all([python, runPage(assets, python, wheelPath, prepare)]);
  splash.done();
  await afterNextFrame();
  await fetchTheRest(pyodide);
}

// Also after a failure: a mended release must be able to replace a broken one.
boot().catch(splash.failed).finally(offline.register);
