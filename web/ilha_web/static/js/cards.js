// Lays sheets, hints, lessons, the log and notices over the board, clear of what each names in `data-avoids`.
/** @import { Box } from "./page.js" */
import { clearing, placeAmong, tallestGap } from "./placing.js";

const MARGIN = 6;
const SHORTEST = 150; // a card that scrolls is made shorter, down to this, rather than cover its subject
const LOWEST = 80; // a header and two lines
const NARROW = { width: 220, height: 120 }; // where the header takes two rows

/** The sprites outside it are most of the document, and need not be searched. */
export const app = () => /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {string} selector @returns {HTMLElement[]} */
export const all = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (app().querySelectorAll(selector)),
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
  const avoided = boxesOf(allShown(card.dataset.avoids ?? "#board .legal").map(withItsControl));
  const needed = [...avoided, ...placed];
  const spared = boxesOf(placesNamed(card.dataset.spares ?? ""));
  const size = () => sizeOf(card);
  const clear = "insists" in card.dataset && placeClear(card, room, [...needed, ...spared]);
  if (clear) return put(card, clear);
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

/**
 * On the board if it can; else over the bars too, but for the dock's buttons; else smaller, so that it scrolls.
 * @param {HTMLElement} card @param {Box} board @param {Box[]} subjects
 */
function placeClear(card, board, subjects) {
  const onBoard = placeAmong(sizeOf(card), board, subjects);
  if (!onBoard.covers) return onBoard;
  const room = { left: MARGIN, top: 0, width: innerWidth - 2 * MARGIN, height: innerHeight };
  const targets = [...subjects, ...boxesOf(allShown("#dock button"))];
  const whole = placeAmong(sizeOf(card), room, targets);
  if (!whole.covers) return whole;
  const size =
    clearing(room, targets, { width: whole.width, height: LOWEST }, whole.width) ??
    clearing(room, targets, NARROW, whole.width);
  if (!size) return null;
  Object.assign(card.style, { width: `${size.width}px`, maxHeight: `${size.height}px` });
  return placeAmong(sizeOf(card), room, targets);
}

/** A badge stands for its control. Firefox before 121 would throw on `:has(> .badge)`. @param {HTMLElement} one */
const withItsControl = (one) => (one.matches(".badge") && one.parentElement) || one;

/** @param {HTMLElement} card */
const sizeOf = (card) => ({ width: card.offsetWidth, height: card.offsetHeight });

/** @param {HTMLElement[]} elements */
const boxesOf = (elements) => elements.map((one) => one.getBoundingClientRect()).filter((box) => box.width);

/** @param {HTMLElement} card @param {Box} box */
function put(card, box) {
  Object.assign(card.style, { left: `${box.left}px`, top: `${box.top}px`, right: "auto", bottom: "auto" });
  return box;
}

addEventListener("resize", placeCards);
