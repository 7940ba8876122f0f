// One tooltip, on hover, focus and a long press. Python words a board's tips when they are asked for.
import { placeAmong } from "./placing.js";

export const ABOUT = "[data-tip], [data-about]";
const HOVER_MS = 350;
const PRESS_MS = 450;
const GAP = 8;

const tip = document.createElement("div");
tip.id = "tip";
tip.setAttribute("role", "tooltip");
/** @type {Element | null} */
let owner = null;
/** @type {(subject: string, move: string) => string} */
let describe = () => "";

/** @param {typeof describe} describer */
export function wordTipsBy(describer) {
  describe = describer;
}

/** @param {Element} element */
function wordsOf(element) {
  const [about, move] = [element.getAttribute("data-about"), element.getAttribute("data-move")];
  const worded = about !== null && describe(about, move ?? element.getAttribute("data-why") ?? "");
  const name = element.getAttribute("aria-label") ?? element.querySelector(".sr-only")?.textContent;
  return worded || element.getAttribute("data-tip") || name;
}

/** @param {Element} element */
export function showTip(element) {
  const text = wordsOf(element);
  hideTip();
  if (!text) return;
  owner = element;
  tip.textContent = text;
  (element.closest("dialog, main, header") ?? document.body).append(tip);
  if (text !== element.getAttribute("aria-label")) element.setAttribute("aria-describedby", tip.id);
  const { clientWidth, clientHeight } = document.documentElement;
  const room = { left: GAP, top: GAP, width: clientWidth - 2 * GAP, height: clientHeight - 2 * GAP };
  const anchor = element.getBoundingClientRect();
  const { left, top } = placeAmong(
    tip.getBoundingClientRect(),
    room,
    [(element.closest("#dock") ?? element).getBoundingClientRect()],
    anchor,
  );
  Object.assign(tip.style, { left: `${left}px`, top: `${top}px` });
}

/** Returns whether one was showing. */
export function hideTip() {
  if (!owner) return false;
  if (owner.getAttribute("aria-describedby") === tip.id) owner.removeAttribute("aria-describedby");
  owner = null;
  tip.remove();
  return true;
}

export const tipOwner = () => owner;

/**
 * @param {{byKeyboard: boolean}} input
 * @returns {() => boolean} Whether the press that has just ended was a long one, which plays nothing.
 */
export function listenForTips(input) {
  let timer = 0;
  let isHeld = false;

  /** @param {Event} event */
  const explainedBy = ({ target }) => (target instanceof Element ? target.closest(ABOUT) : null);

  /** @param {Element | null} explained @param {number} delay @param {boolean} holds */
  function showAfter(explained, delay, holds) {
    clearTimeout(timer);
    if (!explained) return;
    timer = setTimeout(() => {
      isHeld = holds;
      if (explained.isConnected) showTip(explained);
    }, delay);
  }

  document.addEventListener("pointerdown", (event) => {
    isHeld = false;
    showAfter(event.pointerType === "mouse" ? null : explainedBy(event), PRESS_MS, true);
  });
  document.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "mouse" || (owner && explainedBy(event) === owner)) return;
    hideTip();
    showAfter(explainedBy(event), HOVER_MS, false);
  });
  for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, () => clearTimeout(timer));
  document.addEventListener("contextmenu", (event) => isHeld && event.preventDefault());
  document.addEventListener("keydown", () => {
    isHeld = false;
  });
  document.addEventListener("focusin", ({ target }) => {
    if (input.byKeyboard && target instanceof Element) target.matches(ABOUT) ? showTip(target) : hideTip();
  });
  document.addEventListener("scroll", () => (owner && input.byKeyboard ? showTip(owner) : hideTip()), true);
  return () => isHeld;
}
