// Reloads the page into the newest release that can be had. The splash has a copy, for when no module loads.
/** @import { Build } from "../types.js" */

const PATIENCE_MS = 20_000;

/** @param {ServiceWorker} worker @param {string} state */
async function leaving(worker, state) {
  while (worker.state === state) {
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/** @param {ServiceWorker} worker @param {"release" | "repair"} question @returns {Promise<unknown>} */
export function askWorker(worker, question) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [port2]);
  });
}

/**
 * "quick" takes a release only if it is already waiting. "thorough" asks the host for one first, and failing that
 * checks the stored files. "from host" gives up the stored release, if the host can be reached.
 * @typedef {"quick" | "thorough" | "from host"} Way
 */

/** Returns the worker of a release that was fetched just now.
 * @param {ServiceWorkerRegistration} registration @param {Way} way */
async function mend(registration, way) {
  const reached = await registration.update().catch(() => false);
  const { installing, active } = registration;
  if (installing) await leaving(installing, "installing");
  // The host has another release that cannot be stored, so the page must come from the host itself.
  if (installing?.state === "redundant" || (reached && way === "from host")) await registration.unregister();
  else if (!installing && !registration.waiting && active) await askWorker(active, "repair");
  return installing;
}

/** @param {Build} build @param {Way} way */
async function takeNewest(build, way) {
  const registration = await navigator.serviceWorker.getRegistration();
  // It may be that of another copy of Ilha, in a folder above.
  if (!registration || new URL(registration.scope).pathname !== build.scope) return;
  const newest = (way !== "quick" && (await mend(registration, way))) || registration.waiting;
  if (!newest) return;
  newest.postMessage("take over");
  await leaving(newest, "installed");
  await leaving(newest, "activating");
}

/** @param {Build} build @param {Way} way */
export async function restart(build, way) {
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  await Promise.race([takeNewest(build, way), impatience]).catch(() => {}); // no service workers here
  location.reload();
}
