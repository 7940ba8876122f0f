// Holds one whole release for offline use. The build puts RELEASE above: its id, each file's hash,
// and the static pages.
import { asChecked } from "./js/checked.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = new URL(worker.registration.scope);
const PREFIX = `ilha:${SCOPE.pathname}:`;
const CACHE = PREFIX + RELEASE.id;
const PAGE = "index.html"; // stored last, so that a release is never half there
/** A browser refuses these under any other type.
 * @type {Record<string, string>} */
const TYPES = { js: "text/javascript", svg: "image/svg+xml", wasm: "application/wasm" };

class Altered extends Error {}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** An asset's URL names its content, so any of our releases may answer for it.
 * @param {string} url */
async function storedAsset(url) {
  for (const cacheName of [CACHE, ...(await ourCaches())]) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/** @param {string} url */
const storedPage = (url) => caches.match(url, { cacheName: CACHE });

/** @param {string} path */
const isPage = (path) => path === PAGE || RELEASE.pages.includes(path);

/** The host's word for a file's type is not kept, since the host may have been wrong.
 * @param {string} url @param {Response} response */
function typed(url, response) {
  const type = TYPES[url.slice(url.lastIndexOf(".") + 1)];
  if (!type || !response.ok || response.headers.get("Content-Type")?.startsWith(type)) return response;
  return new Response(response.body, { headers: { "Content-Type": type } });
}

/** @param {string} url @param {RequestCache} cache */
async function download(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

/** @param {string} url @param {Response} response */
async function isSound(url, response) {
  const content = asChecked(url, new Uint8Array(await response.clone().arrayBuffer()));
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return btoa(String.fromCharCode(...hash)) === RELEASE.files[url];
}

/** The browser's own cache usually has the file from the first visit, but may hold a bad one.
 * @param {string} url */
async function soundCopy(url) {
  const atHand = (await storedAsset(url)) ?? (await download(url, "default").catch(() => undefined));
  if (atHand && (await isSound(url, atHand).catch(() => false))) return atHand;
  const fresh = await download(url, "reload");
  if (await isSound(url, fresh)) return fresh;
  throw new Altered(url);
}

/** Some hosts add to a page's HTML, so no page is checked by a hash. The app's own must name this release.
 * @param {string} url */
async function soundPage(url) {
  const html = await (await download(url, "no-cache")).text();
  const isOurs = url !== PAGE || html.includes(RELEASE.id);
  if (!isOurs || !html.includes("</html>")) throw new Error(`${url} is not this release's page`);
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Stores whatever the release lacks: a browser, or another app on the origin, may delete any part of it.
 * @param {boolean} distrust Whether to check the hashes of what is there too. */
async function complete(distrust) {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url.slice(SCOPE.href.length)));
  const wanted = Object.keys(RELEASE.files).filter((url) => distrust || !held.has(url));
  try {
    await Promise.all(wanted.map(async (url) => cache.put(url, await soundCopy(url))));
  } catch (error) {
    if (error instanceof Altered) await tellPages({ altered: error.message, scope: SCOPE.pathname });
    throw error;
  }
  const pages = RELEASE.pages.filter((url) => !held.has(url));
  await Promise.all(pages.map(async (url) => cache.put(url, await soundPage(url))));
  if (!held.has(PAGE)) await cache.put(PAGE, await soundPage(PAGE));
}

/** @param {object} message */
async function tellPages(message) {
  for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) page.postMessage(message);
}

async function install() {
  const known = await storedPage(PAGE); // as when the host goes back to a release that a tab still runs
  try {
    await complete(false);
  } catch (error) {
    if (!known) await caches.delete(CACHE);
    throw error;
  }
}

// Each open tab holds a lock named after its release's cache.
async function dropUnusedReleases() {
  if (worker.registration.installing || worker.registration.waiting || !navigator.locks) return;
  const names = await ourCaches();
  const inUse = (await navigator.locks.query()).held?.map((lock) => lock.name) ?? [];
  const unused = names.filter((name) => name !== CACHE && !inUse.includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** Answers with the release that is held whole, or null.
 * @param {MessagePort} port @param {boolean} distrust */
async function report(port, distrust) {
  const whole = await complete(distrust).then(
    () => true,
    () => false,
  );
  if (whole) await dropUnusedReleases();
  port.postMessage(whole ? RELEASE.id : null);
}

/** @param {string} path @param {Request} request */
async function answer(path, request) {
  if (isPage(path)) return (await storedPage(path)) ?? fetch(request);
  return typed(path, (await storedAsset(path)) ?? (await fetch(request)));
}

/** Brings forward the page that showed a notification, or opens one.
 * @param {{link: string, table: string}} data What to open, and the address of a page that shows it already. */
async function openNotified({ link, table }) {
  const pages = await worker.clients.matchAll({ type: "window" });
  const page = pages.find((one) => one.url === table) ?? pages[0];
  if (!page) return worker.clients.openWindow(link);
  await page.focus();
  return page.url === table ? page : page.navigate(link);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openNotified(event.notification.data));
});

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  else if (event.ports.length) event.waitUntil(report(event.ports[0], event.data === "repair"));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE.href)) return;
  const path = new URL(request.url).pathname.replace(/\/$/, `/${PAGE}`).slice(SCOPE.pathname.length);
  // Never answer with a redirect: iOS 16 would drop the fragment, which holds the game.
  if (isPage(path) || path.startsWith("assets/") || path in RELEASE.files)
    event.respondWith(answer(path, request));
});
