// The page's end of the service worker: says whether this release works offline, and offers the next.

const CHECK_EVERY_MS = 60 * 60 * 1000;

function serviceWorkers(build) {
  try {
    return build.single ? undefined : navigator.serviceWorker;
  } catch {
    return undefined; // storage is blocked
  }
}

function releaseOf(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage("release", [port2]);
  });
}

export function createOffline(build, release) {
  const container = serviceWorkers(build);
  const watchers = [];
  let state = container ? "saving" : "unavailable";
  let registration;
  let reviews = 0;

  // While any tab holds this lock, the service worker keeps this release's cache.
  const forever = () => new Promise(() => {});
  if (container) navigator.locks?.request(`ilha:${build.scope}:${release}`, { mode: "shared" }, forever).catch(() => {});

  function become(next) {
    if (next === state) return;
    state = next;
    for (const watcher of watchers) watcher(state);
  }

  async function review() {
    const turn = ++reviews;
    const { installing, waiting, active } = registration;
    const newest = waiting ?? active;
    if (!newest) return become(installing ? "saving" : "failed");
    if (!container.controller && active?.state !== "activated") return; // it is about to take over
    const held = await releaseOf(newest);
    if (turn !== reviews) return;
    if (held === null) become("failed");
    else if (held === release) become("ready");
    else if (waiting || !installing) become("update");
  }

  function follow() {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      // The registration's own fields change just after the event.
      if (worker) worker.onstatechange = () => setTimeout(review);
    }
    review();
  }

  async function register() {
    if (!container) return;
    try {
      registration = await container.register("service-worker.js", { updateViaCache: "none" });
    } catch (error) {
      return become(error.name === "SecurityError" || error.name === "NotSupportedError" ? "unavailable" : "failed");
    }
    if (!registration) return become("unavailable");
    registration.onupdatefound = follow;
    follow();
  }

  // Tries a failed first download again, or looks for a new release.
  function check() {
    if (state === "failed") register();
    else registration?.update().catch(() => {}); // no network: next time
  }
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY_MS);

  function update() {
    const waiting = registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
    waiting.postMessage("take over");
  }

  function watch(callback) {
    watchers.push(callback);
    callback(state);
  }

  return { watch, update, register };
}
