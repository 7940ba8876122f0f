// Holds one whole release for offline use. The build puts RELEASE above: its id, and each file's hash.

const SCOPE = new URL(registration.scope);
const PREFIX = `ilha:${SCOPE.pathname}:`;
const CACHE = PREFIX + RELEASE.id;
const PAGE = "index.html"; // stored last: a cache that has it is whole

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

// An asset's URL names its content, so any of our releases may answer for it.
async function storedAsset(url) {
  for (const cacheName of [CACHE, ...(await ourCaches())]) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

async function verified(url, integrity) {
  const stored = url.startsWith("assets/") && (await storedAsset(url));
  // The browser's own cache usually has the file from the first visit, but may hold an older one.
  return stored || download(url, { integrity }).catch(() => download(url, { integrity, cache: "reload" }));
}

// Some hosts add to a page's HTML, so it is known by the release that it names, not by its hash.
async function verifiedPage() {
  const html = await (await download(PAGE, { cache: "no-cache" })).text();
  if (!html.includes(RELEASE.id) || !html.includes("</html>")) throw new Error("not this release's page");
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

const storedPage = () => caches.match(PAGE, { cacheName: CACHE });

async function save() {
  if (await storedPage()) return;
  const cache = await caches.open(CACHE);
  try {
    const files = Object.entries(RELEASE.files);
    await Promise.all(files.map(async ([url, integrity]) => cache.put(url, await verified(url, integrity))));
    await cache.put(PAGE, await verifiedPage());
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

// Each open tab holds a lock named after its release's cache.
async function dropUnusedReleases() {
  if (registration.installing || registration.waiting || !navigator.locks) return;
  const names = await ourCaches();
  const inUse = (await navigator.locks.query()).held.map((lock) => lock.name);
  await Promise.all(names.filter((name) => name !== CACHE && !inUse.includes(name)).map((name) => caches.delete(name)));
}

// Answers with the release that is held whole, or null. Another app on the origin may have emptied the caches.
async function report(port) {
  const whole = await save().then(
    () => true,
    () => false,
  );
  if (whole) await dropUnusedReleases();
  port.postMessage(whole ? RELEASE.id : null);
}

addEventListener("install", (event) => event.waitUntil(save()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data === "release") event.waitUntil(report(event.ports[0]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== SCOPE.origin || !url.pathname.startsWith(SCOPE.pathname)) return;
  const path = url.pathname.slice(SCOPE.pathname.length);
  const answer = (stored) => event.respondWith(stored.then((response) => response ?? fetch(request)));
  if (path === "" || path === PAGE) answer(storedPage());
  else if (path.startsWith("assets/") || path in RELEASE.files) answer(storedAsset(path));
});
