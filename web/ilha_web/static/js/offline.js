// The page's end of the service worker: says whether this release works offline, and offers the next.
/** @import { Build } from "../types.js" */
import { askWorker, restart } from "./restart.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;
const WORKER = "service-worker.js";

/**
 * "update": a new release is stored, and waits. "stale": the host has a new release, and this one's files may be
 * gone. "altered": the host changes files, so that no release can be stored.
 * @typedef {"saving" | "ready" | "failed" | "unavailable" | "update" | "stale" | "altered"} OfflineState
 */

/** @param {Build} build */
function serviceWorkers(build) {
  try {
    return build.single ? undefined : navigator.serviceWorker;
  } catch {
    return undefined; // storage is blocked
  }
}

/** @param {Build} build @param {string} release */
export function createOffline(build, release) {
  const container = serviceWorkers(build);
  /** @type {((state: OfflineState) => void)[]} */
  const watchers = [];
  /** @type {OfflineState} */
  let state = container ? "saving" : "unavailable";
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let reviews = 0;
  let altered = false;

  /** @param {OfflineState} next */
  function become(next) {
    if (next === state || (state === "stale" && next !== "update")) return;
    state = next;
    for (const watcher of watchers) watcher(state);
  }

  async function review() {
    if (!registration) return;
    const turn = ++reviews;
    const { installing, waiting, active } = registration;
    const newest = waiting ?? active;
    if (altered) return become("altered");
    if (!newest) return become(installing ? "saving" : "failed");
    if (!container?.controller && active?.state !== "activated") return; // it is about to take over
    const held = await askWorker(newest, "release");
    if (turn !== reviews) return;
    if (held === null) become("failed");
    else if (held === release) become("ready");
    else if (waiting || !installing) become("update");
  }

  function follow() {
    for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
      if (!worker) continue;
      worker.onstatechange = () => {
        if (worker.state === "installed") altered = false;
        setTimeout(review); // the registration's own fields change just after the event
      };
    }
    review();
  }

  async function register() {
    if (!container) return;
    try {
      registration = await container.register(WORKER, { updateViaCache: "none" });
    } catch (error) {
      const refused = error instanceof Error && ["SecurityError", "NotSupportedError"].includes(error.name);
      return become(refused ? "unavailable" : "failed");
    }
    if (!registration) return become("unavailable");
    registration.onupdatefound = follow;
    follow();
  }

  // With no stored release to run from, a deploy takes this one's files away.
  async function lookForDeploy() {
    const script = await fetch(WORKER, { cache: "no-store" }).then(
      (response) => response.text(),
      () => "",
    );
    if (script.startsWith("const RELEASE") && !script.includes(release)) become("stale");
  }

  // Tries a failed download again, and looks for a new release. Also worth doing when a file cannot be had.
  function check() {
    if (build.single) return;
    if (state === "unavailable" || state === "failed" || state === "saving") lookForDeploy();
    if (state === "failed" || state === "altered") register();
    registration?.update().catch(() => {}); // no network: next time
    review();
  }

  /** @param {(state: OfflineState) => void} callback */
  function watch(callback) {
    watchers.push(callback);
    callback(state);
  }

  if (container) {
    // While any tab holds this lock, the service worker keeps this release's cache.
    const forever = () => new Promise(() => {});
    navigator.locks?.request(`ilha:${build.scope}:${release}`, { mode: "shared" }, forever).catch(() => {});
    container.onmessage = ({ data }) => {
      if (data.altered === undefined || data.scope !== build.scope) return;
      console.warn(`The host changes ${data.altered}, so Ilha cannot be kept for offline play.`);
      altered = true;
      review();
    };
  }
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || review());

  return {
    watch,
    register,
    check,
    update: () =>
      restart(build, state === "altered" ? "from host" : state === "update" ? "quick" : "thorough"),
    isServing: () => Boolean(container?.controller),
  };
}
