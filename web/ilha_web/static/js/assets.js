// The one loader, for the page and the bots' worker. Assets are known by path; the build gives their URLs.

export class DownloadError extends Error {
  constructor(path, cause) {
    super(`${path}: ${cause.message}`);
    this.file = path.split("/").pop().replace(/\.pack$/, "");
  }
}

// `started` holds fetches that are already under way. `onBytes(path, count)` hears of every chunk.
export function createAssets(table, base, { started = {}, onBytes = () => {} } = {}) {
  const url = (path) => new URL(table[path].url, base).href;

  async function naming(path, load) {
    try {
      return await load();
    } catch (error) {
      throw new DownloadError(path, error);
    }
  }

  async function open(path) {
    if (!(path in table)) throw new Error("no such asset");
    const pending = started[path] ?? fetch(url(path));
    delete started[path];
    const response = await pending;
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  }

  // A portal's login page or a cut download can arrive as a success, so the length is checked too.
  async function drain(path, response, keep = () => {}) {
    const reader = response.body.getReader();
    let size = 0;
    for (let chunk; !(chunk = await reader.read()).done; ) {
      keep(chunk.value, size);
      size += chunk.value.length;
      onBytes(path, chunk.value.length);
    }
    if (size !== table[path].size) throw new Error(`${size} bytes instead of ${table[path].size}`);
  }

  // A ".pack" is gzipped by the build, since static hosts do not compress archives.
  const bytes = (path) =>
    naming(path, async () => {
      const response = await open(path);
      const content = new Uint8Array(table[path].size);
      await drain(path, response, (chunk, offset) => content.set(chunk, offset));
      if (!path.endsWith(".pack")) return content;
      const inflated = new Response(content).body.pipeThrough(new DecompressionStream("gzip"));
      return new Uint8Array(await new Response(inflated).arrayBuffer());
    });

  // Compiles while it downloads, where the host names the type properly.
  async function wasm(path) {
    const response = await naming(path, () => open(path));
    const copy = response.clone();
    const downloaded = naming(path, () => drain(path, copy));
    const compiled =
      response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : response.arrayBuffer().then(WebAssembly.compile);
    await Promise.allSettled([downloaded, compiled]);
    await downloaded;
    return compiled;
  }

  return {
    url,
    bytes,
    wasm,
    text: async (path) => new TextDecoder().decode(await bytes(path)),
    module: (path) => naming(path, () => import(url(path))),
  };
}
