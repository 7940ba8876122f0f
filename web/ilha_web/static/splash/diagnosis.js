// Finds out why a start failed. A browser does not say which module it could not load, or why.
/** @import { Config } from "../types.js" */
import { asChecked } from "../js/checked.js";

/** @typedef {{key: string, file?: string}} Cause A sentence of the catalogue's [boot] table. */

/** Fetching past the browser's cache also replaces a bad copy there, so that a mended host is believed.
 * @param {Config} config @param {string} path @returns {Promise<Cause | undefined>} */
async function examine(config, path) {
  const { url, size } = config.assets[path];
  const file = path.slice(path.lastIndexOf("/") + 1);
  try {
    const response = await fetch(url, { cache: "reload" });
    if (response.status === 404) return { key: "missing", file };
    if (!response.ok) return { key: "download_failed", file };
    const content = asChecked(path, new Uint8Array(await response.arrayBuffer()));
    if (content.length !== size) return { key: "altered", file };
    const type = response.headers.get("Content-Type") ?? "";
    if (path.endsWith(".js") && !/(java|ecma)script/i.test(type)) return { key: "wrong_type", file };
  } catch {
    return { key: "download_failed", file };
  }
}

/** @param {Config} config */
export const examineScripts = (config) => Promise.all(config.scripts.map((path) => examine(config, path)));

/** @param {Config} config @param {unknown} error @returns {Promise<Cause>} */
export async function diagnose(config, error) {
  // A DownloadError, from js/assets.js, has the asset's path.
  const path = error instanceof Error && "path" in error ? String(error.path) : "";
  if (error instanceof WebAssembly.CompileError) return { key: "unsupported" };
  if (config.build.single) return { key: "start_failed" };
  const causes = path && !path.endsWith(".js") ? [await examine(config, path)] : await examineScripts(config);
  const file = path.slice(path.lastIndexOf("/") + 1);
  return causes.find(Boolean) ?? (path ? { key: "download_failed", file } : { key: "start_failed" });
}
