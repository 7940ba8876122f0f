// The page's end of the bots' worker: one job at a time, and a new worker whenever the last one has died.

// Counted in ticks rather than read from a clock, so that time in a sleeping tab is not silence.
const TICK_MS = 1000;
const SILENT_TICKS_THINKING = 20;
const SILENT_TICKS_STARTING = 60;

export function createBots(openWorker, table, base) {
  let worker = null;
  let ready = false;
  let job = null;
  let lastId = 0;
  let silence = 0;
  let watchdog;

  function warm() {
    if (worker) return;
    ready = false;
    silence = 0;
    try {
      worker = openWorker(new URL(table["js/bot-worker.js"].url, base).href);
    } catch (error) {
      queueMicrotask(() => died(error.message));
      return;
    }
    const mine = worker;
    mine.onmessage = ({ data }) => mine === worker && receive(data);
    mine.onerror = (event) => {
      event.preventDefault();
      if (mine === worker) died(event.message || "the worker could not start");
    };
  }

  function receive({ kind, id, text }) {
    silence = 0;
    if (kind === "listening") worker.postMessage({ kind: "start", table, base });
    else if (kind === "died") died(text);
    else if (kind === "ready") {
      ready = true;
      send();
    } else if (job && id === job.id) {
      (kind === "message" ? job : finish()).onMessage(kind, text ?? "");
    }
  }

  function send() {
    if (ready && job) worker.postMessage({ kind: "ask", id: job.id, request: job.request });
  }

  function finish() {
    const finished = job;
    job = null;
    clearInterval(watchdog);
    return finished;
  }

  function died(reason) {
    worker?.terminate();
    worker = null;
    ready = false;
    finish()?.onMessage("died", reason);
  }

  function tick() {
    if (++silence > (ready ? SILENT_TICKS_THINKING : SILENT_TICKS_STARTING)) died("the worker fell silent");
  }

  function cancel() {
    if (finish() && ready) worker.postMessage({ kind: "cancel" });
  }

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
