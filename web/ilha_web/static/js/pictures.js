// Gives each element with `data-picture="SPRITE SIZE TINT"` that sprite as its background.
//
// A sprite is dozens of shapes, which the browser would style and lay out again for each copy on the board.
// So each is drawn once into a bitmap, at the device's density. Until then it is shown as an SVG image.
import { afterNextFrame } from "./frame.js";

const REFERENCES = /(?:href="|url\()#([\w-]+)/g;
const LONGEST_SIDE = 1024; // Pixels.
const QUIET_MS = 500; // Bitmaps are drawn after the pieces have stopped moving.

/** @typedef {{style: CSSStyleDeclaration, url: string, size: number}} Picture */

/** @type {Map<string, Picture | null>} */
const pictures = new Map();
/** @type {Set<Picture>} Those with no bitmap for the present density. */
const waiting = new Set();
/** @type {CSSStyleSheet | null} */
let sheet = null;
let density = 0;
let timer = 0;

/** A sprite as an SVG file, with the parts and patterns that it uses. @param {Element} symbol @param {string} tint */
function svgUrl(symbol, tint) {
  const parts = new Set([symbol]);
  let text = "";
  for (const part of parts) {
    const source = new XMLSerializer().serializeToString(part);
    text += source;
    for (const [, id] of source.matchAll(REFERENCES)) parts.add(document.getElementById(id) ?? symbol);
  }
  const [, , width, height] = (symbol.getAttribute("viewBox") ?? "").split(" ");
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const body = `<defs>${text}</defs><use href="#${symbol.id}" color="${tint}"/>`;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`)}`;
}

/** Adds the style rule for one value of `data-picture`. @param {string} value @returns {Picture | null} */
function addRule(value) {
  const [name, size, tint = "#3a2a1e"] = value.split(" ");
  const symbol = document.getElementById(name);
  sheet ??= document.head.appendChild(document.createElement("style")).sheet;
  if (!symbol || !sheet) return null;
  const url = svgUrl(symbol, tint);
  const rule = `[data-picture="${CSS.escape(value)}"] { background-image: url("${url}") }`;
  const { style } = /** @type {CSSStyleRule} */ (
    sheet.cssRules[sheet.insertRule(rule, sheet.cssRules.length)]
  );
  return { style, url, size: Number(size) };
}

/** Makes every picture inside an element ready to show.
 *
 * A new sprite takes the browser as long as the rest of a paint. So it comes a frame later.
 * @param {Element} parent */
export function preparePictures(parent) {
  const values = [...parent.querySelectorAll("[data-picture]")].map(
    (one) => one.getAttribute("data-picture") ?? "",
  );
  const fresh = new Set(values.filter((value) => !pictures.has(value)));
  for (const value of fresh) pictures.set(value, null);
  if (fresh.size) afterNextFrame().then(() => addPictures(fresh));
}

/** @param {Set<string>} values */
function addPictures(values) {
  for (const value of values) {
    const picture = addRule(value);
    pictures.set(value, picture);
    if (picture) waiting.add(picture);
  }
  startDrawingSoon();
}

/** @param {Picture} picture */
async function bitmapUrl({ url, size }) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const scale = Math.min(size * density, LONGEST_SIDE) / Math.max(image.naturalWidth, image.naturalHeight);
  const [width, height] = [Math.ceil(image.naturalWidth * scale), Math.ceil(image.naturalHeight * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  const bitmap = Object.assign(new Image(), { src: canvas.toDataURL() });
  await bitmap.decode(); // Otherwise the picture would blink when it is exchanged.
  return bitmap.src;
}

/** A picture that cannot be drawn stays an SVG image. */
async function drawBitmaps() {
  const batch = [...waiting];
  waiting.clear();
  const urls = [];
  for (const picture of batch) urls.push(await bitmapUrl(picture).catch(() => picture.url));
  // They are exchanged together, so that the page is styled once.
  for (const [at, { style }] of batch.entries()) style.backgroundImage = `url("${urls[at]}")`;
}

/** Draws the bitmaps that are missing, or too coarse. @param {number} scale How much the board is enlarged. */
export function drawBitmapsSoon(scale) {
  if (scale * devicePixelRatio > density) {
    density = scale * devicePixelRatio;
    for (const picture of pictures.values()) if (picture) waiting.add(picture);
  }
  startDrawingSoon();
}

function startDrawingSoon() {
  if (!waiting.size || !density || timer) return;
  timer = setTimeout(() => {
    timer = 0;
    drawBitmaps();
  }, QUIET_MS);
}
