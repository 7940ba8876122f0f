// One paint: the regions that changed, and then the marks, motion, cards and focus that follow from them.
/** @import { Morphdom } from "./page.js" */
import { all, app, placeCards, placesNamed } from "./cards.js";
import { watchFocus } from "./focus.js";
import { input } from "./input.js";
import { stillness, travelLeft, watchPieces } from "./motion.js";
import { applyPatches } from "./patch.js";
import { hideTip, showTip, tipOwner } from "./tips.js";

/** @typedef {import("./patch.js").ParsedPatch} ParsedPatch */

/** @type {Map<string, ParsedPatch>} The latest patch of each region that waits for the pieces to arrive. */
const held = new Map();

/** A region with `data-after-travel` changes once the pieces have arrived, so that they start moving sooner.
 * @param {Morphdom} morphdom @param {ParsedPatch[]} patches */
function applyAfterTravel(morphdom, patches) {
  function release() {
    const due = [...held.values()].filter(({ id }) => document.getElementById(id));
    held.clear();
    applyPatches(morphdom, due);
  }

  const isTimed = held.size > 0;
  for (const patch of patches) held.set(patch.id, patch);
  if (travelLeft() <= 0) release();
  else if (!isTimed && held.size) setTimeout(release, travelLeft());
}

/** @param {Morphdom} morphdom @param {ParsedPatch[]} patches */
export function paint(morphdom, patches) {
  const table = () => document.getElementById("table")?.dataset;
  const [screen, position] = [app().querySelector(".screen"), table()?.position];
  const explained = tipOwner();
  const moveFocus = watchFocus();
  const touchesBoard = patches.some(({ id }) => document.getElementById(id)?.closest("#board"));
  const late = patches.filter(({ id }) => document.getElementById(id)?.hasAttribute("data-after-travel"));
  const animate = touchesBoard ? watchPieces() : null;
  hideTip();
  const early = patches.filter((patch) => !late.includes(patch));
  for (const { id } of early) held.delete(id); // A region that was made anew must not get an older patch.
  const recounted = applyPatches(morphdom, early);
  markBoard();
  const isNewScreen = screen !== app().querySelector(".screen");
  if (isNewScreen) scrollTo(0, 0);
  placeCards();
  moveFocus();
  if (!isNewScreen) animate?.(recounted); // Last, or whatever measures after it would style the page again.
  applyAfterTravel(morphdom, late);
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
  const isModal = all(".cards [aria-modal]").length > 0;
  for (const part of all(".table > .bar, #dock, #board")) if (part.inert !== isModal) part.inert = isModal;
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
