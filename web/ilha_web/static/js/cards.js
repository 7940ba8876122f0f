// Lays sheets, hints, lessons, the log and notices over the board, clear of what each names in `data-avoids`.
/** @import { Box } from "./page.js" */
import { placeAmong, tallestGap } from "./placing.js";

const MARGIN = 6;
const SHORTEST = 150; // a card that scrolls is made shorter, down to this, rather than cover its subject

/** @param {string} selector @returns {HTMLElement[]} */
export const all = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector)),
];

/** A board may draw a thing once for each size, and measuring a hidden one would lay it out. @param {string} selector */
export const allShown = (selector) =>
  all(selector).filter((one) => one.checkVisibility?.() ?? one.offsetParent);

/** The parts of the board that any of the words name. @param {string} words */
export const placesNamed = (words) =>
  words
    .split(" ")
    .filter(Boolean)
    .flatMap((word) => allShown(`[data-place~="${CSS.escape(word)}"]`));

export function placeCards() {
  const board = document.getElementById("board");
  // The sheet first, since the others keep clear of it.
  const cards = [...all("#sheet"), ...all(".cards > [data-avoids]:not(#sheet), .table ~ .notices")];
  const shown = cards.filter((card) => !card.hidden);
  if (!board || !shown.length) return;
  const { left, top, right, bottom } = board.getBoundingClientRect();
  const [x, y] = [Math.max(left, 0) + MARGIN, Math.max(top, 0) + MARGIN];
  const [width, height] = [
    Math.min(right, innerWidth) - MARGIN - x,
    Math.min(bottom, innerHeight) - MARGIN - y,
  ];
  /** @type {Box[]} */
  const placed = [];
  for (const card of shown) placed.push(place(card, { left: x, top: y, width, height }, placed));
}

/** @param {HTMLElement} card @param {Box} room @param {Box[]} placed @returns {Box} */
function place(card, room, placed) {
  const over = document.getElementById(card.dataset.over ?? "")?.getBoundingClientRect();
  card.style.cssText = `--room:${room.height}px`;
  if (over?.width) {
    card.style.cssText += `;width:${over.width}px;height:${over.height}px;max-height:none`;
    return put(card, over);
  }
  const avoided = allShown(card.dataset.avoids ?? "#board .legal").map((one) => one.getBoundingClientRect());
  const needed = [...avoided.filter((box) => box.width), ...placed];
  const spared = placesNamed(card.dataset.spares ?? "").map((one) => one.getBoundingClientRect());
  const size = () => ({ width: card.offsetWidth, height: card.offsetHeight });
  // What it would rather spare counts only if there is room to keep clear of everything.
  const wished = [...needed, ...spared];
  const isTight =
    spared.length && tallestGap(room, wished) < SHORTEST && placeAmong(size(), room, wished).covers;
  const targets = isTight ? needed : wished;
  const anchor =
    card.id === "sheet" ? all('.board [aria-expanded="true"]')[0]?.getBoundingClientRect() : undefined;
  const find = () => placeAmong(size(), room, targets, anchor);
  const best = find();
  const gap = tallestGap(room, targets);
  // A chooser's options matter more than its opener, so it gives up only a little.
  const shortest = card.id === "sheet" ? Math.max(SHORTEST, 0.9 * best.height) : SHORTEST;
  if (!best.covers || gap < shortest || !card.querySelector(".scroller, .sheet-body")) return put(card, best);
  card.style.maxHeight = `${gap}px`;
  return put(card, find());
}

/** @param {HTMLElement} card @param {Box} box */
function put(card, box) {
  Object.assign(card.style, { left: `${box.left}px`, top: `${box.top}px`, right: "auto", bottom: "auto" });
  return box;
}

addEventListener("resize", placeCards);
