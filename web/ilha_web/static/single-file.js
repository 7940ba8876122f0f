// Inlined in ilha.html. Makes the embedded files look like the site's folder, at an address that exists
// nowhere, so that the same modules run in both.
import { element } from "./splash/element.js";

const BASE = "https://ilha.invalid/";

/** Stands alone, because its source is also the worker's first script.
 * @param {string} base @param {Record<string, string>} files Base64 gzip by URL. */
function mount(base, files) {
  const STATIC_IMPORT = /\b(from\s*|import\s*)["'](\.\.?\/[^"']+\.m?js)["']/g;
  const DYNAMIC_IMPORT = /(?<![\w.$])import\(/g;
  /** @type {Map<string, Promise<string>>} Blob by URL. */
  const modules = new Map();
  /** @type {Map<string, string>} URL by blob. */
  const origins = new Map();

  /** @param {string} base64 */
  function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }

  /** @param {string} url */
  function open(url) {
    const packed = files[url.slice(base.length)];
    if (!packed) return new Response(null, { status: 404 });
    return new Response(new Response(decode(packed)).body?.pipeThrough(new DecompressionStream("gzip")));
  }

  /** A blob has no folder, so a module's imports are pointed at the other modules' blobs.
   * @param {string} url */
  async function link(url) {
    const response = open(url);
    if (!response.ok) throw new Error(`${url} is not in this file`);
    const source = await response.text();
    /** @type {Record<string, string>} */
    const targets = {};
    for (const [, , name] of source.matchAll(STATIC_IMPORT)) targets[name] = await locate(name, url);
    const linked = source
      .replace(STATIC_IMPORT, (_, keyword, name) => `${keyword}"${targets[name]}"`)
      .replace(DYNAMIC_IMPORT, "ilhaImport(import.meta.url,");
    // WebKit refuses a data: worker its own blobs.
    const blob = globalThis.document
      ? URL.createObjectURL(new Blob([linked], { type: "text/javascript" }))
      : `data:text/javascript;charset=utf-8,${encodeURIComponent(linked)}`;
    origins.set(blob, url);
    return blob;
  }

  /** @param {string} name @param {string} importer */
  function locate(name, importer) {
    const url = new URL(name, origins.get(importer) ?? importer).href;
    const module = modules.get(url) ?? link(url);
    modules.set(url, module);
    return module;
  }

  const realFetch = globalThis.fetch;
  globalThis.fetch = async (url, options) =>
    String(url).startsWith(base) ? open(String(url)) : realFetch(url, options);
  globalThis.ilhaImport = async (importer, name) => import(await locate(name, importer));
}

/** From a disk, only a data: URL can start a module worker.
 * @param {Record<string, string>} files @param {string} url */
function openWorker(files, url) {
  const source = `self.onmessage = ({ data: [base, files, url] }) => {
    (${mount})(base, files);
    ilhaImport(base, url).catch((error) => postMessage({ kind: "died", text: error.message }));
  };`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  worker.postMessage([BASE, files, url]);
  return worker;
}

const embedded = JSON.parse(element("ilha-files").textContent);
element("ilha-files").remove();
if (globalThis.ilhaSplash && !element("boot").dataset.failed) {
  ilhaSplash.openWorker = (url) => openWorker(embedded, url);
  ilhaSplash.base = BASE;
  mount(BASE, embedded);
  ilhaImport(BASE, ilhaSplash.config.assets["js/boot.js"].url).catch(ilhaSplash.failed);
}
