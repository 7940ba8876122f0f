// One paint: the regions that changed, and then the marks, motion, cards and focus that follow from them.
/** @import { Morphdom } from "./page.js" */
import { all, app, placeCards, placesNamed } from "./cards.js";
import { watchFocus } from "./focus.js";
import { input } from "./input.js";
import { stillness, TRAVEL, watchPieces } from "./motion.js";
import { applyPatches } from "./patch.js";
import { hideTip, showTip, tipOwner } from "./tips.js";

/** @typedef {import("./patch.js").Patch} Patch */

/** @type {Map<string, Patch>} The latest patch of each region that waits for the pieces to arrive. */
const held = new Map();
const FIRST_FRAME_MS = 150; // A slow phone needs this long for the frame in which the pieces start.

/** A region with `data-after-travel` changes once the pieces have arrived, so that they start moving sooner.
 * Returns the other patches.
 * @param {Morphdom} morphdom @param {Patch[]} patches @param {boolean} touchesBoard */
function holdBack(morphdom, patches, touchesBoard) {
  function release() {
    const due = [...held.values()].filter(([id]) => document.getElementById(id));
    held.clear();
    applyPatches(morphdom, due);
  }

  return patches.filter((patch) => {
    const [id] = patch;
    const waits =
      touchesBoard && !stillness.matches && document.getElementById(id)?.hasAttribute("data-after-travel");
    if (waits && !held.size) setTimeout(release, TRAVEL.duration + FIRST_FRAME_MS);
    if (waits) held.set(id, patch);
    else held.delete(id);
    return !waits;
  });
}

/** @param {Morphdom} morphdom @param {Patch[]} patches */
export function paint(morphdom, patches) {
  const table = () => document.getElementById("table")?.dataset;
  const [screen, position] = [app().querySelector(".screen"), table()?.position];
  const explained = tipOwner();
  const moveFocus = watchFocus();
  const touchesBoard = patches.some(([id]) => document.getElementById(id)?.closest("#board"));
  const animate = touchesBoard ? watchPieces() : null;
  hideTip();
  const recounted = applyPatches(morphdom, holdBack(morphdom, patches, touchesBoard));
  markBoard();
  const isNewScreen = screen !== app().querySelector(".screen");
  if (isNewScreen) scrollTo(0, 0);
  placeCards();
  moveFocus();
  if (!isNewScreen) animate?.(recounted); // Last, or whatever measures after it would style the page again.
  if (table()?.position !== position) showNextMove();
  else if (explained?.isConnected && !tipOwner() && !explained.matches("[aria-expanded=true]")) {
    if (!app().querySelector("dialog")) showTip(explained);
  }
}

/** What follows from the frame's state is marked here, so that it costs no drawing of the board. */
function markBoard() {
  const subject = document.getElementById("sheet")?.dataset.subject;
  const shown = new Set(all("[data-move]").map((control) => control.dataset.move));
  for (const opener of all("[data-opens]")) {
    const isOpen = String(opener.dataset.opens === subject);
    if (opener.getAttribute("aria-expanded") !== isOpen) opener.setAttribute("aria-expanded", isOpen);
  }
  const lit = placesNamed(app().querySelector("[data-lights]")?.getAttribute("data-lights") ?? "");
  for (const place of [...all(".lit"), ...lit]) place.classList.toggle("lit", lit.includes(place));
  for (const piece of all(".explaining .board :is(.thing, .unavailable)")) piece.tabIndex = 0;
  // Every open move has a control in the page, those of closed choosers too.
  const legal = document.getElementById("table")?.dataset.legal?.split("|") ?? [];
  const controls = legal
    .filter((move) => move && !shown.has(move))
    .map((move) => `<button type="button" data-move="${move}"></button>`);
  if (controls.length || unplaced().firstChild) unplaced().innerHTML = controls.join("");
}

function unplaced() {
  const made = () => Object.assign(document.createElement("div"), { id: "unplaced", hidden: true });
  return document.getElementById("unplaced") ?? document.body.appendChild(made());
}

/** A very small screen, or very large text, may leave the next thing to touch out of view. */
function showNextMove() {
  requestAnimationFrame(() => {
    const board = document.getElementById("board");
    if (!board || input.byKeyboard || board.scrollHeight <= board.clientHeight + 1) return;
    const { top, bottom } = board.getBoundingClientRect();
    const targets = all("#board :is(.legal:not(.optional), .spot)");
    const boxes = targets.map((target) => target.getBoundingClientRect());
    if (boxes.some((box) => box.top >= top && box.bottom <= bottom)) return;
    targets[0]?.scrollIntoView({ block: "center", behavior: stillness.matches ? "auto" : "smooth" });
  });
}
