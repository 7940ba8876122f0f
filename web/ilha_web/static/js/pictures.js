// Gives each element with `data-picture="SPRITE SIZE TINT"` that sprite as its background.
//
// A sprite is dozens of shapes, which the browser would style and lay out again for each copy on the board.
// So each is drawn once into a bitmap, at the device's density, after the first frame that needs it.
import { afterNextFrame } from "./frame.js";

const REFERENCES = /(?:href="|url\()#([\w-]+)/g;
const LONGEST_SIDE = 1024; // Pixels.
const USUAL_TINT = "#3a2a1e";

/** A sprite's place in an atlas, in pixels. `value` is that of `data-picture`.
 * @typedef {{value: string, symbol: Element, tint: string, top: number, width: number, height: number}} Cell */

/** @type {Map<string, CSSStyleDeclaration | null>} Every picture that has been asked for, and its style if drawn. */
const styles = new Map();
/** @type {Set<string>} Those with no bitmap for the present density. */
const waiting = new Set();
/** @type {CSSStyleSheet | null} */
let styleSheet = null;
/** @type {string[]} */
let failed = [];
let density = devicePixelRatio;
let drawing = Promise.resolve();

/** Sets the pictures one below another. @param {string[]} values @param {number} side @returns {Cell[]} */
function cellsOf(values, side) {
  return values.flatMap((value, at) => {
    const [name, , tint = USUAL_TINT] = value.split(" ");
    const symbol = document.getElementById(name);
    if (!symbol) return [];
    const [, , across, down] = (symbol.getAttribute("viewBox") ?? "").split(" ").map(Number);
    const [width, height] = [across, down].map((one) => Math.ceil((one * side) / Math.max(across, down)));
    return [{ value, symbol, tint, top: at * side, width, height }];
  });
}

/** One SVG image of all the cells, with the parts and patterns that they use. Each image costs the browser a
 * document of its own, so an image for each sprite would take much more time and memory.
 * @param {Cell[]} cells @param {number} width @param {number} height */
async function atlasOf(cells, width, height) {
  const parts = new Set(cells.map(({ symbol }) => symbol));
  let defs = "";
  for (const part of parts) {
    const source = new XMLSerializer().serializeToString(part);
    defs += source;
    for (const [, id] of source.matchAll(REFERENCES)) parts.add(document.getElementById(id) ?? part);
  }
  const uses = cells.map(
    (cell) =>
      `<svg y="${cell.top}" width="${cell.width}" height="${cell.height}">` +
      `<use href="#${cell.symbol.id}" color="${cell.tint}"/></svg>`,
  );
  const opening = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(`${opening}<defs>${defs}</defs>${uses.join("")}</svg>`)}`;
  await image.decode();
  return image;
}

/** Draws pictures of one size. Returns each one's value with the address of its bitmap.
 * @param {string[]} values @param {number} size */
async function bitmapsOf(values, size) {
  const side = Math.min(Math.ceil(size * density), LONGEST_SIDE);
  const cells = cellsOf(values, side);
  const atlas = await atlasOf(cells, side, side * values.length);
  const canvas = document.createElement("canvas");
  return cells.map(({ value, top, width, height }) => {
    Object.assign(canvas, { width, height }); // This also clears it.
    canvas.getContext("2d", { willReadFrequently: true })?.drawImage(atlas, 0, -top);
    return { value, url: canvas.toDataURL() };
  });
}

/** Adds an empty style rule for a picture. @param {string} value */
function addStyle(value) {
  styleSheet ??= /** @type {CSSStyleSheet} */ (
    document.head.appendChild(document.createElement("style")).sheet
  );
  const at = styleSheet.insertRule(`[data-picture="${CSS.escape(value)}"] {}`, styleSheet.cssRules.length);
  const { style } = /** @type {CSSStyleRule} */ (styleSheet.cssRules[at]);
  styles.set(value, style);
  return style;
}

/** If they cannot be drawn, they are tried again with the next pictures that are asked for. */
async function drawWaiting() {
  const batch = [...new Set([...failed, ...waiting])];
  waiting.clear();
  failed = batch;
  const sizeOf = (/** @type {string} */ value) => Number(value.split(" ")[1]);
  const ofSize = (/** @type {number} */ size) => batch.filter((value) => sizeOf(value) === size);
  const drawn = await Promise.all(
    [...new Set(batch.map(sizeOf))].map((size) => bitmapsOf(ofSize(size), size)),
  );
  failed = [];
  // They are shown together, so that the page is styled once.
  for (const { value, url } of drawn.flat())
    (styles.get(value) ?? addStyle(value)).backgroundImage = `url("${url}")`;
}

/** @param {Iterable<string>} values */
function drawSoon(values) {
  const wasIdle = !waiting.size;
  for (const value of values) waiting.add(value);
  if (!wasIdle || !waiting.size) return;
  drawing = Promise.all([drawing, afterNextFrame()]).then(drawWaiting).catch(console.warn);
}

/** Asks for every picture inside an element. @param {Element} parent */
export function preparePictures(parent) {
  const values = [...parent.querySelectorAll("[data-picture]")].map(
    (one) => one.getAttribute("data-picture") ?? "",
  );
  const fresh = values.filter((value) => !styles.has(value));
  for (const value of fresh) styles.set(value, null);
  drawSoon(fresh);
}

/** Draws the bitmaps again if they have become too coarse. @param {number} scale How much the board is enlarged. */
export function sharpenPictures(scale) {
  if (scale * devicePixelRatio <= density) return;
  density = scale * devicePixelRatio;
  drawSoon(styles.keys());
}
