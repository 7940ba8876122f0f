// Gives Python its host, starts it, and reports progress or failure.
import { createAssets, DownloadError } from "./assets.js";
import { createBots } from "./bots.js";
import { createDom } from "./dom.js";
import { createOffline } from "./offline.js";
import { runPage } from "./pyscript.js";
import { startPython } from "./python.js";

const DOWNLOADED = 85; // percent
const PYTHON_STARTED = 95;

const splash = globalThis.ilhaSplash;
const { config } = splash;

function downloadMeter() {
  const counted = Object.keys(config.assets).filter((path) => /\.(wasm|pack)$/.test(path));
  const total = counted.reduce((sum, path) => sum + config.assets[path].size, 0);
  let received = 0;
  return (path, count) => {
    if (!counted.includes(path)) return;
    received += count;
    const fetching = received < total && !config.build.single;
    splash.progress((DOWNLOADED * received) / total, fetching ? "downloading" : "starting");
  };
}

async function createHost(assets, offline) {
  const host = {
    build: config.build,
    asset: assets.text,
    morphdom: (await assets.module("morphdom.js")).default,
    qrcode: async () => (await assets.module("qrcode.js")).default,
    bots: createBots(splash.openWorker ?? ((url) => new Worker(url, { type: "module" })), config.assets, splash.base),
    offline,
    crash: splash.crash,
  };
  host.dom = createDom(host);
  globalThis.ilhaHost = host;
}

async function boot() {
  const assets = createAssets(config.assets, splash.base, { started: splash.downloads, onBytes: downloadMeter() });
  const offline = createOffline(config.build, config.release);
  const wheelPath = `/tmp/${config.wheels.engine}`;
  const micropip = assets.bytes("pyodide/micropip.whl.pack");
  const python = Promise.all([
    startPython(assets, { [config.wheels.micropip]: micropip }),
    assets.bytes("python/engine.whl.pack"),
    createHost(assets, offline),
    micropip,
  ]).then(([pyodide, wheel]) => {
    pyodide.runPython("import gc; gc.disable()"); // until the page has started, which makes little garbage
    pyodide.FS.writeFile(wheelPath, wheel);
    splash.progress(PYTHON_STARTED, "starting");
    return pyodide;
  });
  try {
    await Promise.all([python, runPage(assets, python, wheelPath)]);
    splash.done();
  } finally {
    // Also after a failure: a mended release must be able to replace a broken one.
    offline.register();
  }
}

boot().catch((error) => {
  console.error(error);
  const detail = String(error?.message ?? error);
  if (error instanceof DownloadError) splash.fail("download_failed", error.file, detail);
  else if (error instanceof WebAssembly.CompileError) splash.fail("unsupported", "", detail);
  else splash.fail("start_failed", "", detail);
});
