// The one loader, for the page and the bots' worker. Assets are known by path; the build gives their URLs.
/** @import { AssetTable } from "../types.js" */
import { asChecked } from "./checked.js";

export class DownloadError extends Error {
  /** @param {string} path @param {unknown} cause */
  constructor(path, cause) {
    super(`${path}: ${cause instanceof Error ? cause.message : cause}`);
    this.path = path;
  }
}

/**
 * @typedef {ReturnType<typeof createAssets>} Assets
 * @typedef {object} Options
 * @property {Record<string, Promise<Response>>} [started] Fetches that are already under way.
 * @property {boolean} [stored] Whether the service worker answers, from files that it has checked.
 * @property {(path: string, count: number) => void} [onBytes] Hears of every chunk.
 * @property {() => void} [onFailure]
 */

/** @param {AssetTable} table @param {string} base @param {Options} [options] */
export function createAssets(table, base, { started = {}, stored = false, onBytes, onFailure } = {}) {
  /** @param {string} path */
  const url = (path) => new URL(table[path].url, base).href;

  /** @template T @param {string} path @param {() => Promise<T>} load */
  async function naming(path, load) {
    try {
      return await load();
    } catch (error) {
      if (error instanceof WebAssembly.CompileError || error instanceof DownloadError) throw error;
      onFailure?.();
      throw new DownloadError(path, error);
    }
  }

  /** @param {string} path */
  async function open(path) {
    if (!(path in table)) throw new Error("no such asset");
    const pending = started[path] ?? fetch(url(path));
    delete started[path];
    const response = await pending;
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  }

  /** A portal's login page or a cut download can arrive as a success, so the length is checked too.
   * @param {string} path @param {Response} response */
  function counted(path, response) {
    let size = 0;
    /** @type {TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
    const counter = new TransformStream({
      transform(chunk, onward) {
        const count = asChecked(path, chunk).length;
        size += count;
        onBytes?.(path, count);
        onward.enqueue(chunk);
      },
      flush() {
        if (size !== table[path].size) throw new Error(`${size} bytes instead of ${table[path].size}`);
      },
    });
    return response.body?.pipeThrough(counter);
  }

  /** A ".pack" is gzipped by the build, since static hosts do not compress archives.
   * @param {string} path */
  const bytes = (path) =>
    naming(path, async () => {
      const sent = counted(path, await open(path));
      const content = path.endsWith(".pack") ? sent?.pipeThrough(new DecompressionStream("gzip")) : sent;
      return new Uint8Array(await new Response(content).arrayBuffer());
    });

  /** Compiles while it downloads, whatever type the host names.
   * @param {string} path */
  const wasm = (path) =>
    naming(path, async () => {
      const response = await open(path);
      const headers = { "Content-Type": "application/wasm" };
      const checked = stored && response.headers.get("Content-Type") === headers["Content-Type"];
      if (checked) onBytes?.(path, table[path].size);
      try {
        // The browser keeps compiled code only for a response that it is handed untouched.
        return await WebAssembly.compileStreaming(
          checked ? response : new Response(counted(path, response), { headers }),
        );
      } catch (error) {
        if (error instanceof WebAssembly.CompileError) await bytes(path); // a damaged file is no sign of an old browser
        throw error;
      }
    });

  return {
    url,
    bytes,
    wasm,
    /** @param {string} path */
    text: async (path) => new TextDecoder().decode(await bytes(path)),
    /** @param {string} path */
    module: (path) => naming(path, () => import(url(path))),
  };
}
