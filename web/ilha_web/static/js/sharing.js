// The ways in which something leaves the page: the clipboard, the share sheet, a download, a QR code.
/** @import { QrCode, Send } from "./page.js" */

const QR_MARGIN = 4;
const PICTURE_SCALE = 2;

function hiddenSprites() {
  const definitions = document.createElementNS("http://www.w3.org/2000/svg", "defs");
  for (const sheet of document.querySelectorAll("#sprites > svg")) definitions.append(sheet.cloneNode(true));
  return definitions;
}

/** @param {(path: string) => Promise<unknown>} module Fetches a library. @param {Send} report */
export function createSharing(module, report) {
  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      report("copied", "done");
    } catch {
      const shown = document.querySelector("dialog")?.querySelector("textarea");
      const field = shown ?? Object.assign(document.createElement("textarea"), { value: text });
      if (!shown) (document.querySelector("dialog") ?? document.body).append(field);
      field.select();
      report("copied", document.execCommand("copy") ? "done" : "failed");
      if (!shown) field.remove();
    }
  }

  /** @param {string} href @param {string} name */
  const save = (href, name) => Object.assign(document.createElement("a"), { href, download: name }).click();

  /** @param {File} file */
  function download(file) {
    const url = URL.createObjectURL(file);
    save(url, file.name);
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }

  /** Asks the host first, because a browser does not tell the page when a download fails. @param {string} url */
  async function downloadUrl(url) {
    const answer = await fetch(url, { cache: "no-store" }).catch(() => null);
    answer?.body?.cancel();
    if (answer?.ok) save(url, "");
    else report("download-failed");
  }

  /** @param {ShareData} data @param {() => void} otherwise */
  function share(data, otherwise) {
    if (!navigator.share || (data.files && !navigator.canShare?.(data))) return otherwise();
    navigator.share(data).catch((error) => error.name === "AbortError" || otherwise());
  }

  /** @param {File} file */
  const shareFile = (file) => share({ files: [file] }, () => download(file));

  /** The picture last drawn. Drawing outlasts the tap that the share sheet needs, so it waits for another. */
  let drawn = /** @type {File | null} */ (null);

  /** @param {string} selector @param {string} name */
  async function drawPicture(selector, name) {
    const library = /** @type {{domToBlob(node: Element, options: object): Promise<Blob>}} */ (
      await module("screenshot.js")
    );
    const part = document.querySelector(selector);
    if (!part) return;
    const { backgroundColor } = getComputedStyle(document.body);
    const picture = await library.domToBlob(part, {
      scale: PICTURE_SCALE,
      backgroundColor,
      font: false,
      // The library carries a sprite along, but not the parts that the sprite uses.
      onCreateForeignObjectSvg: (/** @type {Element} */ svg) => svg.append(hiddenSprites()),
    });
    drawn = new File([picture], name, { type: "image/png" });
    if (navigator.canShare?.({ files: [drawn] })) report("picture-drawn");
    else download(drawn);
  }

  /** @param {string} text */
  async function drawQr(text) {
    const library = /** @type {{default(version: number, level: string): QrCode}} */ (
      await module("qrcode.js")
    );
    const code = library.default(0, "L");
    code.addData(text);
    code.make();
    const size = code.getModuleCount();
    let path = "";
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++)
        if (code.isDark(y, x)) path += `M${x + QR_MARGIN} ${y + QR_MARGIN}h1v1h-1z`;
    }
    report("qr-drawn", String(size + 2 * QR_MARGIN), path);
  }

  /** @type {Record<string, (first: string, second: string) => void>} */
  const ways = {
    copy: (text) => void copy(text),
    share: (text) => share({ text }, () => copy(text)),
    share_file: (name, text) => shareFile(new File([text], name, { type: "text/plain" })),
    draw_picture: (selector, name) => void drawPicture(selector, name).catch(() => report("picture-failed")),
    share_picture: () => drawn && shareFile(drawn),
    download: (name, text) => download(new File([text], name, { type: "application/octet-stream" })),
    download_url: (url) => void downloadUrl(url),
    draw_qr: (text) => void drawQr(text).catch(console.warn),
  };
  return ways;
}
