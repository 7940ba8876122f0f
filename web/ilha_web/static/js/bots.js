// The page's end of the bots' worker: one job at a time, and a new worker whenever the last one has died.
/** @import { AssetTable, Plan } from "../types.js" */

// Counted in ticks rather than read from a clock, so that time in a sleeping tab is not silence.
const TICK_MS = 1000;
const SILENT_TICKS_THINKING = 20;
const SILENT_TICKS_STARTING = 60;

/**
 * @typedef {{table: AssetTable, base: string, plan: Plan, stored: boolean, module?: WebAssembly.Module}} Start
 *   What the worker starts from.
 * @typedef {(kind: string, text: string) => void} Listener Hears "message"s, then "done", "error" or "died".
 */

/** @param {(url: string) => Worker} openWorker @param {Start} start @param {() => void} onDeath */
export function createBots(openWorker, start, onDeath) {
  /** @type {Worker | null} */
  let worker = null;
  let ready = false;
  /** @type {{id: number, request: string, onMessage: Listener} | null} */
  let job = null;
  let lastId = 0;
  let silence = 0;
  let watchdog = 0;

  function warm() {
    if (worker) return;
    ready = false;
    silence = 0;
    try {
      worker = openWorker(new URL(start.table["js/bot-worker.js"].url, start.base).href);
    } catch (error) {
      queueMicrotask(() => died(error instanceof Error ? error.message : String(error)));
      return;
    }
    const mine = worker;
    mine.onmessage = ({ data }) => mine === worker && receive(data);
    mine.onerror = (event) => {
      event.preventDefault();
      if (mine === worker) died(event.message || "the worker could not start");
    };
  }

  /** @param {{kind: string, id?: number, text?: string}} message */
  function receive({ kind, id, text = "" }) {
    silence = 0;
    const { maxTouchPoints } = navigator;
    if (kind === "listening") worker?.postMessage({ kind: "start", ...start, maxTouchPoints });
    else if (kind === "died") died(text);
    else if (kind === "ready") {
      ready = true;
      send();
    } else if (job && id === job.id) {
      (kind === "message" ? job : finish())?.onMessage(kind, text);
    }
  }

  function send() {
    if (ready && job) worker?.postMessage({ kind: "ask", id: job.id, request: job.request });
  }

  function finish() {
    const finished = job;
    job = null;
    clearInterval(watchdog);
    return finished;
  }

  /** @param {string} reason */
  function died(reason) {
    worker?.terminate();
    worker = null;
    ready = false;
    onDeath();
    finish()?.onMessage("died", reason);
  }

  function tick() {
    if (++silence > (ready ? SILENT_TICKS_THINKING : SILENT_TICKS_STARTING)) died("the worker fell silent");
  }

  function cancel() {
    if (finish() && ready) worker?.postMessage({ kind: "cancel" });
  }

  /** @param {string} request @param {Listener} onMessage */
  function ask(request, onMessage) {
    cancel();
    job = { id: ++lastId, request, onMessage };
    silence = 0;
    watchdog = setInterval(tick, TICK_MS);
    warm();
    send();
  }

  return { ask, cancel, warm };
}
