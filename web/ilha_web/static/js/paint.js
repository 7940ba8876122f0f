// Brings the regions that changed to the markup that Python made.
/** @import { Morphdom } from "./page.js" */
import { all, placeCards, placesNamed } from "./cards.js";
import { watchFocus } from "./focus.js";
import { input } from "./input.js";
import { stillness, watchPieces } from "./motion.js";
import { hideTip, showTip, tipOwner } from "./tips.js";

/** Each region's latest children. Python sends only changes, even when the region's element is a new one. */
const contents = new Map(/** @type {[string, string][]} */ ([]));
const filled = new WeakMap(/** @type {[Element, string][]} */ ([]));
const template = document.createElement("template");

/** @param {Morphdom} morphdom @param {[string, string][]} patches */
export function paint(morphdom, patches) {
  const table = () => document.getElementById("table")?.dataset;
  const [screen, position] = [document.querySelector(".screen"), table()?.position];
  const explained = tipOwner();
  const moveFocus = watchFocus();
  const touchesBoard = patches.some(([id]) => document.getElementById(id)?.closest("#board"));
  const animate = touchesBoard ? watchPieces() : null;
  /** @type {HTMLElement[]} */
  const recounted = [];
  hideTip();
  for (const [id, markup] of patches) contents.set(id, markup);
  const seen = new Set(/** @type {string[]} */ ([]));
  fill(morphdom, /** @type {HTMLElement} */ (document.getElementById("app")), recounted, seen);
  for (const id of contents.keys()) if (!seen.has(id)) contents.delete(id);
  markBoard();
  if (screen !== document.querySelector(".screen")) scrollTo(0, 0);
  else animate?.(recounted);
  placeCards();
  moveFocus();
  if (table()?.position !== position) showNextMove();
  else if (explained?.isConnected && !tipOwner() && !explained.matches("[aria-expanded=true]")) {
    if (!document.querySelector("dialog")) showTip(explained);
  }
}

/** @param {Morphdom} morphdom @param {HTMLElement} region @param {HTMLElement[]} recounted @param {Set<string>} seen */
function fill(morphdom, region, recounted, seen) {
  const markup = contents.get(region.id) ?? "";
  seen.add(region.id);
  if (filled.get(region) !== markup) {
    filled.set(region, markup);
    template.innerHTML = `<div>${markup}</div>`;
    morph(morphdom, region, /** @type {Element} */ (template.content.firstElementChild), recounted);
  }
  for (const inner of region.querySelectorAll("[data-region]")) {
    if (inner instanceof HTMLElement && !seen.has(inner.id)) fill(morphdom, inner, recounted, seen);
  }
}

/** @param {Morphdom} morphdom @param {HTMLElement} region @param {Element} wanted @param {HTMLElement[]} recounted */
function morph(morphdom, region, wanted, recounted) {
  /** @type {HTMLElement | null} An area that now shows another player: its figures have not changed. */
  let handedOver = null;
  morphdom(region, wanted, {
    childrenOnly: true,
    getNodeKey: (node) =>
      (node instanceof Element && (node.id || node.getAttribute("data-piece"))) || undefined,
    onBeforeElChildrenUpdated: (from, to) => from === region || !to.hasAttribute("data-region"),
    onBeforeElUpdated(from, to) {
      if (from.hasAttribute("aria-live")) return false;
      if (from.isEqualNode(to) && !from.querySelector("input, select") && !from.matches("input, select")) {
        return false;
      }
      if (from instanceof HTMLDialogElement) to.toggleAttribute("open", from.open);
      if (from instanceof HTMLInputElement && isTheirs(from, to)) Object.assign(to, { value: from.value });
      if (from.dataset.owner !== to.dataset.owner) handedOver = from;
      const isRecounted = from.hasAttribute("data-count") && from.textContent !== to.textContent;
      if (isRecounted && !handedOver?.contains(from)) recounted.push(from);
      return true;
    },
  });
}

/** What somebody has typed stays, unless Python has a new value that did not come from them.
 * @param {HTMLInputElement} field @param {HTMLElement} wanted */
function isTheirs(field, wanted) {
  if (field.type === "checkbox" || field.type === "radio") return false;
  const isBeingTyped = field === document.activeElement || !field.dataset.set;
  return field === input.typingIn || (isBeingTyped && field.defaultValue === wanted.getAttribute("value"));
}

/** What follows from the frame's state is marked here, so that it costs no drawing of the board. */
function markBoard() {
  const subject = document.getElementById("sheet")?.dataset.subject;
  const shown = new Set(all("[data-move]:not(#unplaced *)").map((control) => control.dataset.move));
  for (const opener of all("[data-opens]")) {
    const isOpen = String(opener.dataset.opens === subject);
    if (opener.getAttribute("aria-expanded") !== isOpen) opener.setAttribute("aria-expanded", isOpen);
  }
  const lit = placesNamed(document.querySelector("[data-lights]")?.getAttribute("data-lights") ?? "");
  for (const place of [...all(".lit"), ...lit]) place.classList.toggle("lit", lit.includes(place));
  for (const piece of all(".explaining .board :is(.thing, .unavailable)")) piece.tabIndex = 0;
  // Every open move has a control in the page, those of closed choosers too.
  const legal = document.getElementById("table")?.dataset.legal?.split("|") ?? [];
  const controls = legal
    .filter((move) => move && !shown.has(move))
    .map((move) => `<button type="button" data-move="${move}"></button>`);
  unplaced().innerHTML = controls.join("");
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
