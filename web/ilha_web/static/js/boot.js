// Gives Python its host, starts it with what the first screen needs, and then fetches the rest.
/** @import { Pyodide } from "../types.js" */
import { createAssets } from "./assets.js";
import { createBots } from "./bots.js";
import { createDom } from "./dom.js";
import { afterNextFrame } from "./frame.js";
import { createOffline } from "./offline.js";
import { withOwnBots } from "./own-bots.js";
import { allPacks, coreDownloads, gamePacks, packsFor, WASM } from "./plan.js";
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
// A home screen from the cache may show other features' panels, which must not vanish while their code loads.
const showsPanels = document.querySelector("#home[data-panels]") !== null;
const installed = new Set(showsPanels ? allPacks(plan) : packsFor(plan, location.hash));
/** @type {Pyodide} */
let interpreter;
let onCodeLoaded = () => {};
const everything = withResolver();
const firstPaint = withResolver();

/** A promise, with the function that resolves it. */
function withResolver() {
  let resolve = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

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

/** @param {Promise<WebAssembly.Module>} compiling */
async function createHost(compiling) {
  /** @type {import("./bots.js").Start} */
  const start = { table: config.assets, base: splash.base, plan, stored };
  // The single file's worker has another origin, and so cannot be sent a module.
  if (!config.build.single)
    compiling.then(
      (module) => Object.assign(start, { module }),
      () => {},
    );
  const worker = createBots(splash.openWorker, start, offline.check);
  const host = {
    build: config.build,
    asset: assets.text,
    module: assets.module,
    morphdom: (await assets.module("morphdom.js")).default,
    bots: config.build.ownBots.length ? withOwnBots(worker, splash.base) : worker,
    offline,
    crash: splash.crash,
    painted() {
      firstPaint.resolve();
      splash.painted();
    },
    /** @param {string} address */
    hasGames: (address) => gamePacks(plan, `#${address}`).every((pack) => installed.has(pack)),
    /** @param {string} name */
    hasFeature: (name) => plan.features[name].every((pack) => installed.has(pack)),
    /** @param {string} name */
    loadFeature: (name) => void keepTrying(() => plan.features[name]),
    /** @param {() => void} listener */
    watchCode(listener) {
      onCodeLoaded = listener;
    },
    loadDecoder: () => everything.promise.then(() => install(() => [plan.decoder])),
  };
  Object.assign(globalThis, { ilhaHost: Object.assign(host, { dom: createDom(host) }) });
  splash.passOnTap();
}

/** @type {Map<string, Promise<Uint8Array>>} */
const downloads = new Map();

/** Downloads a pack once, however many features wait for it. @param {string} pack */
function download(pack) {
  const bytes = downloads.get(pack) ?? assets.bytes(pack);
  downloads.set(pack, bytes);
  bytes.catch(() => downloads.delete(pack));
  return bytes;
}

/** Makes packs importable. `wanted` is asked again after each download, since the address may have changed.
 * @param {() => string[]} wanted */
async function install(wanted) {
  const missing = wanted().filter((pack) => !installed.has(pack));
  if (!missing.length) return;
  const packs = await Promise.all(missing.map(download));
  addPacks(
    interpreter,
    packs.filter((_, at) => !installed.has(missing[at])),
  );
  for (const pack of missing) {
    installed.add(pack);
    downloads.delete(pack);
  }
  onCodeLoaded();
  await install(wanted);
}

/** Installs packs, and tries again after longer and longer pauses while the network fails.
 * @param {() => string[]} wanted */
async function keepTrying(wanted) {
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    try {
      return await install(wanted);
    } catch (error) {
      console.warn(error);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

async function loadDisplayFace() {
  const paths = Object.keys(config.assets).filter((path) => path.startsWith("fonts/"));
  for (const bytes of await Promise.all(paths.map(assets.bytes))) {
    document.fonts.add(await new FontFace("Ilha Display", bytes).load());
  }
}

async function boot() {
  const wheelPath = `/tmp/${plan.wheelName}`;
  const module = assets.wasm(WASM);
  const python = Promise.all([
    module.then(() => Promise.all([plan.wheel, ...installed].map(assets.bytes))),
    startPython(assets, plan, module),
    createHost(module),
  ]).then(([[wheel, ...packs], pyodide]) => {
    interpreter = pyodide;
    addPacks(pyodide, packs);
    pyodide.loadedPackages.micropip = "default channel"; // it came with the library
    pyodide.FS.writeFile(wheelPath, wheel);
    splash.progress(PYTHON_STARTED, "starting");
    return pyodide;
  });
  const prepare = () => python.then(() => install(() => packsFor(plan, location.hash)));
  await Promise.all([python, runPage(assets, python, wheelPath, prepare)]);
  await firstPaint.promise; // The first screen may be waiting for a feature that its address did not show.
  splash.done();
  await afterNextFrame();
  loadDisplayFace().catch(console.warn); // Without it, titles keep the system's face.
  await keepTrying(() => allPacks(plan));
  everything.resolve();
}

// Also after a failure: a mended release must be able to replace a broken one.
boot().catch(splash.failed).finally(offline.register);
