// Inlined in ilha.html. Makes the embedded files look like the site's folder, at an address that exists
// nowhere, so that the same modules run in both.
(() => {
  const BASE = "https://ilha.invalid/";

  // Stands alone, because its source is also the worker's first script. `files` holds base64 gzip by URL.
  function mount(base, files) {
    const STATIC_IMPORT = /\b(from\s*|import\s*)["'](\.\.?\/[^"']+\.m?js)["']/g;
    const DYNAMIC_IMPORT = /(?<![\w.$])import\(/g;
    const modules = new Map(); // blob by URL
    const origins = new Map(); // URL by blob

    function decode(base64) {
      if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
      const text = atob(base64);
      const bytes = new Uint8Array(text.length);
      for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
      return bytes;
    }

    function open(url) {
      const packed = files[url.slice(base.length)];
      if (!packed) return new Response(null, { status: 404 });
      const body = new Response(decode(packed)).body.pipeThrough(new DecompressionStream("gzip"));
      return new Response(body, { headers: url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {} });
    }

    // A blob has no folder, so a module's imports are pointed at the other modules' blobs.
    async function link(url) {
      const response = open(url);
      if (!response.ok) throw new Error(`${url} is not in this file`);
      const source = (await response.text()).replace(/^ *\/\*\* @import .*$/gm, "");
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

    function locate(name, importer) {
      const url = new URL(name, origins.get(importer) ?? importer).href;
      if (!modules.has(url)) modules.set(url, link(url));
      return modules.get(url);
    }

    const realFetch = globalThis.fetch;
    globalThis.fetch = async (url, options) => (String(url).startsWith(base) ? open(String(url)) : realFetch(url, options));
    globalThis.ilhaImport = async (importer, name) => import(await locate(name, importer));
  }

  const files = JSON.parse(document.getElementById("ilha-files").textContent);
  document.getElementById("ilha-files").remove();
  if (document.getElementById("boot").hasAttribute("data-failed")) return;

  // From a disk, only a data: URL can start a module worker.
  ilhaSplash.openWorker = (url) => {
    const source = `self.onmessage = ({ data: [base, files, url] }) => {
      (${mount})(base, files);
      ilhaImport(base, url).catch((error) => postMessage({ kind: "died", text: error.message }));
    };`;
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
    worker.postMessage([BASE, files, url]);
    return worker;
  };
  ilhaSplash.base = BASE;
  mount(BASE, files);
  ilhaImport(BASE, ilhaSplash.config.assets["js/boot.js"].url).catch((error) =>
    ilhaSplash.fail("start_failed", "", error.message),
  );
})();
