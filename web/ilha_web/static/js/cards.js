// The one rule for whatever lies over a board: a card never covers what it speaks of, or the way on.
//
// A card names its subject in `data-avoids` (see ui/cards.py). The way on is the dock, the bar and the other
// cards. Cards float over the board if each finds a clear place, whole or shortened so that it scrolls.
// Otherwise they stand at the board's foot, and the board keeps its size but scrolls out from under them.
/** @import { Box } from "./page.js" */
import { fitPrompt } from "./dock.js";
import { clearing, placeAmong, scrollToShow, shareHeight } from "./placing.js";

const MARGIN = 6;
const SHORTEST_REM = 8; // A card that scrolls shows at least a heading and four lines.
const SHORTEST_SHEET_REM = 14; // A chooser shows at least three options.
const NARROWEST_REM = 15;
const NEARLY_WHOLE = 0.9; // A card gives up this little of its height for what it would only like to spare.
const FOOT_SHARE = { least: 0.6, most: 0.85 }; // How much of the board the cards at its foot may take.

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

/** Places the cards after a paint. With none, it waits for the frame's own layout rather than force one. */
export function placeCards() {
  if (cardsShown().length) layOut();
  else requestAnimationFrame(layOut);
}

/** The sheet is placed first, and a card that fills the board takes what the others leave. */
function cardsShown() {
  /** @param {HTMLElement} card */
  const rank = (card) => (card.id === "sheet" ? 0 : "fills" in card.dataset ? 2 : 1);
  const cards = all(".cards > .card, .table ~ .notices:not([hidden])").filter(
    (card) => card.getClientRects().length,
  );
  return cards.sort((one, other) => rank(one) - rank(other));
}

function layOut() {
  const [board, dock] = [document.getElementById("board"), document.getElementById("dock")];
  if (!board || !dock) return;
  fitPrompt();
  const view = viewOf(board, dock);
  const room = inset(view);
  const cards = cardsShown();
  const scrolled = cards.map((card) => card.scrollTop);
  const isBoardHidden = cards.some((card) => "fills" in card.dataset);
  /** @type {Named} */
  const named = (card, attribute) => (isBoardHidden ? [] : boxesOf(card.dataset[attribute]));
  const subjects = () => cards.flatMap((card) => named(card, "avoids"));
  const stage = [
    document.getElementById("table")?.dataset.position,
    view.width,
    view.height,
    rem(),
    board.firstElementChild?.clientHeight,
  ];
  const key = [
    ...stage,
    ...cards.map(({ id, dataset }) => [id, dataset.subject, dataset.step, dataset.chiefly]),
  ].join();

  const isNew = key !== scrollRoom.key;
  const scrollTop = board.scrollTop;
  if (isNew) {
    setScrollRoom(0);
    scrollRoom.end = board.scrollHeight;
  }
  const mustStack = scrollRoom.isStacked && !isNew;
  // Scrolling would carry a subject under a floating card.
  const scrolls = scrollRoom.end > board.clientHeight + 1 && subjects().length > 0;
  const floated = mustStack || scrolls ? null : floatAll(cards, room, named);
  const placed = floated ?? stack(cards, room, subjects());
  const foot = floated ? view.top + view.height : Math.min(...placed.map(({ top }) => top));
  setScrollRoom(Math.max(Math.round(board.getBoundingClientRect().bottom - foot), 0));
  Object.assign(scrollRoom, { key, isStacked: !floated });
  if (isNew && !floated) {
    board.scrollTop = scrollTop;
    const [above, below] = [board.scrollTop, board.scrollHeight - board.clientHeight - board.scrollTop];
    const clear = { ...view, height: foot - view.top - 2 };
    const chief = cards.flatMap((card) => named(card, "chiefly"));
    board.scrollTop += scrollToShow(clear, subjects(), -above, below, chief);
  }
  for (const [at, card] of cards.entries()) card.scrollTop = scrolled[at];
  for (const bubble of all(".cards > .bubble")) {
    const [needed, spared] = [[...placed, ...subjects()], boxesOf(bubble.dataset.spares)];
    const place = placeAmong(sizeOf(bubble), room, needed, anchorOf(bubble), spared);
    bubble.style.visibility = place.covers ? "hidden" : ""; // Small talk moves nothing out of its way.
    placed.push(put(bubble, place));
  }
}

/** @typedef {(card: HTMLElement, attribute: "avoids" | "spares" | "chiefly") => Box[]} Named What a card names, measured. */

/** The places of all the cards, or null if one has no clear place.
 * @param {HTMLElement[]} cards @param {Box} room @param {Named} named */
function floatAll(cards, room, named) {
  /** @type {Box[]} */
  const placed = [];
  const subjects = cards.flatMap((card) => named(card, "avoids"));
  for (const card of cards) {
    const place = float(card, room, [...subjects, ...placed], named(card, "spares"));
    if (!place) return null;
    placed.push(put(card, place));
  }
  return placed;
}

/** A place that covers nothing `needed`, and as little as it can of what is `spared`.
 * @param {HTMLElement} card @param {Box} room @param {Box[]} needed @param {Box[]} spared */
function float(card, room, needed, spared) {
  const whole = resize(card, room);
  const over = document.getElementById(card.dataset.over ?? "")?.getBoundingClientRect();
  if (over?.width && over.top + over.height <= room.top + room.height + MARGIN + 1) {
    card.style.cssText += `;width:${over.width}px;height:${over.height}px;max-height:none`;
    return over;
  }
  const anchor = anchorOf(card);
  /** @param {Box[]} targets @param {{width: number, height: number}} least */
  function within(targets, least) {
    const place = placeAmong(resize(card, room), room, targets, anchor, spared);
    if (!place.covers) return place;
    const size = clearing(room, targets, least, whole.width);
    const smaller = size && placeAmong(resize(card, size, size.width), room, targets, anchor, spared);
    return smaller && !smaller.covers ? smaller : null;
  }
  const shortest = rem() * (card.id === "sheet" ? SHORTEST_SHEET_REM : SHORTEST_REM);
  const width = Math.min(whole.width, NARROWEST_REM * rem());
  return (
    within([...needed, ...spared], { width: whole.width, height: NEARLY_WHOLE * whole.height }) ??
    within(needed, { width, height: Math.min(shortest, whole.height) })
  );
}

/** Stands the cards one above another at the foot of the room.
 * @param {HTMLElement[]} cards @param {Box} room @param {Box[]} subjects */
function stack(cards, room, subjects) {
  const extent =
    Math.max(...subjects.map((one) => one.top + one.height)) - Math.min(...subjects.map((one) => one.top));
  const share = Math.max(FOOT_SHARE.least, Math.min(1 - (extent + MARGIN) / room.height, FOOT_SHARE.most));
  const total = (subjects.length ? share : 1) * room.height - MARGIN * (cards.length - 1);
  const wanted = cards.map((card) => resize(card, room).height);
  let foot = room.top + room.height;
  return shareHeight(wanted, total).map((height, at) => {
    const size = resize(cards[at], { height });
    const place = { ...size, left: room.left + (room.width - size.width) / 2, top: foot - size.height };
    foot = place.top - MARGIN;
    return put(cards[at], place);
  });
}

/** What was last laid out, how long the board is by itself, and how much of its foot is covered. */
const scrollRoom = { key: "", isStacked: false, end: 0, covered: 0 };

/** Lets the board scroll that much further. The root holds the values, since a paint resets the board's style.
 * @param {number} covered */
function setScrollRoom(covered) {
  if (covered === scrollRoom.covered) return;
  scrollRoom.covered = covered;
  const { style } = document.documentElement;
  style.setProperty("--board-covered", `${covered}px`);
  style.setProperty("--board-end", `${covered && scrollRoom.end}px`);
}

/** The part of the board that the dock leaves in view. @param {HTMLElement} board @param {HTMLElement} dock */
function viewOf(board, dock) {
  const [own, bar] = [board.getBoundingClientRect(), dock.getBoundingClientRect()];
  const top = bar.top < own.top ? Math.max(own.top, bar.bottom) : own.top;
  const bottom = bar.top < own.top ? own.bottom : Math.min(own.bottom, bar.top);
  return { left: own.left, top, width: own.width, height: bottom - top };
}

/** @param {Box} box */
function inset({ left, top, width, height }) {
  return { left: left + MARGIN, top: top + MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
}

/** Limits a card's size, and measures it. @param {HTMLElement} card @param {{height: number}} room */
function resize(card, { height }, width = 0) {
  card.style.cssText = `--room:${Math.floor(height)}px${width ? `;width:${width}px` : ""}`;
  return sizeOf(card);
}

/** @param {HTMLElement} card */
const sizeOf = (card) => ({ width: card.offsetWidth, height: card.offsetHeight });

/** @param {HTMLElement} card @returns {Box | undefined} */
const anchorOf = (card) => boxesOf(card.dataset.near)[0];

const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** A badge stands for its control. Firefox before 121 would throw on `:has(> .badge)`. @param {HTMLElement} one */
const withItsControl = (one) => (one.matches(".badge") && one.parentElement) || one;

/** @param {string | undefined} selector */
function boxesOf(selector) {
  const elements = selector ? allShown(selector).map(withItsControl) : [];
  return elements.map((one) => one.getBoundingClientRect()).filter((box) => box.width && box.height);
}

/** @param {HTMLElement} card @param {Box} box */
function put(card, box) {
  Object.assign(card.style, { left: `${box.left}px`, top: `${box.top}px`, right: "auto", bottom: "auto" });
  return box;
}

addEventListener("resize", layOut);
