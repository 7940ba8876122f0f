// Brings the page to the HTML that Python made, keeping the focus, and showing what moved.
import { input, shield } from "./input.js";
import { hideTip, placeBeside, showTip, tipOwner } from "./tips.js";

const MOVE_MS = 320;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const one = (selector) => document.querySelector(selector);
let opener = null; // what had the focus before a dialog opened

export function paint(morphdom, html) {
  const before = survey();
  const places = stillness.matches ? new Map() : placesOfPieces();
  const counted = [];
  let handedOver = null; // a large area that now shows another player: its figures have not changed
  const explained = tipOwner();
  const skip = one("#skip")?.getBoundingClientRect();
  hideTip();
  morphdom(document.getElementById("app"), `<div id="app">${html}</div>`, {
    childrenOnly: true,
    onBeforeElUpdated(from, to) {
      if (from.isEqualNode(to) && !from.querySelector?.(":checked")) return false;
      if (from.tagName === "DIALOG") to.open = from.open;
      if (from.hasAttribute("aria-live")) return false;
      // What somebody is typing is theirs until they leave the field.
      const typing = from === before.focus && from.type !== "checkbox" && from.type !== "radio";
      if (from.tagName === "INPUT" && (typing || from.hasAttribute("data-own"))) to.value = from.value;
      if (from.dataset.owner !== to.dataset.owner) handedOver = from;
      const recounted = from.hasAttribute("data-count") && from.textContent !== to.textContent;
      if (recounted && !handedOver?.contains(from)) counted.push(from);
      return true;
    },
  });
  const now = survey();
  if (skip && !one("#skip")) shield(skip.left + skip.width / 2, skip.top + skip.height / 2, skip.width);
  if (now.screen !== before.screen) scrollTo(0, 0);
  else if (!stillness.matches) animate(places, counted);
  for (const piece of document.querySelectorAll(".explaining .board :is(.thing, .unavailable)")) piece.tabIndex = 0;
  const anchor = now.chooser && document.getElementById(now.chooser.dataset.anchor);
  if (anchor) placeBeside(now.chooser, anchor, false);
  moveFocus(before, now);
  if (now.decision !== before.decision || now.step !== before.step) bringIntoView();
  else if (explained?.isConnected && !now.dialog && !tipOwner()) showTip(explained);
  if (now.shown && now.shown !== before.shown) centreInLog(now.shown);
}

function survey() {
  return {
    screen: one(".screen"),
    dialog: one("dialog"),
    chooser: one(".chooser"),
    shown: one(".log [aria-current]"),
    decision: one("#table")?.dataset.decision,
    step: one("[data-step]")?.dataset.step,
    seek: one("[data-seek]")?.dataset.seek,
    focus: document.activeElement,
    focusWasMove: document.activeElement?.matches(".legal, #dock *, #board, #dock"),
  };
}

function placesOfPieces() {
  const pieces = [...document.querySelectorAll("[data-piece]")];
  return new Map(pieces.map((piece) => [piece.dataset.piece, piece.getBoundingClientRect()]));
}

function animate(places, counted) {
  const moves = [...document.querySelectorAll("[data-piece]")].map((piece) => {
    const from = places.get(piece.dataset.piece) ?? places.get(piece.dataset.from);
    return [piece, from, from && piece.getBoundingClientRect()];
  });
  for (const [piece, from, to] of moves) {
    if (!from?.width || !to.width) continue;
    const [x, y] = [from.left - to.left, from.top - to.top];
    if (Math.abs(x) + Math.abs(y) < 2) continue;
    piece.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: MOVE_MS, easing: "ease-out" });
  }
  for (const count of counted) count.animate({ scale: [1.6, 1] }, { duration: MOVE_MS, easing: "ease-out" });
}

const nextControl = () => one("[data-next]") ?? one("#board .legal") ?? one("#dock .legal");

function moveFocus(before, now) {
  const focus = (element) => element?.focus({ preventScroll: !input.byKeyboard });
  if (now.dialog) {
    if (!before.dialog) opener = before.focus;
    if (!now.dialog.open) now.dialog.showModal();
    else if (!now.dialog.contains(document.activeElement)) focus(now.dialog.querySelector(".dialog-body"));
    return;
  }
  const lost = document.activeElement === document.body;
  const wanted = one("[data-focus]");
  const closedAnchor = before.chooser && document.getElementById(before.chooser.dataset.anchor);
  const decided = now.decision !== before.decision || now.step !== before.step;
  if (now.seek && now.seek !== before.seek) seek(one("[data-seek]"));
  else if (wanted && lost) focus(wanted);
  else if (now.chooser && now.chooser !== before.chooser) focus(now.chooser.querySelector(".option"));
  else if (before.dialog && opener?.isConnected && !decided) focus(opener);
  else if (lost && closedAnchor && !decided) focus(closedAnchor);
  else if (now.screen.id === "table") {
    const stale = decided && before.focusWasMove && !document.activeElement.matches(".legal");
    const untouched = before.focus === document.body && !input.byKeyboard;
    if ((lost && !untouched) || stale) focus(nextControl() ?? one("#board"));
  } else if (lost && before.focus !== document.body) {
    const heading = now.screen.querySelector("h1");
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
  }
}

/** Python asks for the focus to go somewhere by giving an element a new `data-seek`. */
function seek(element) {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
}

/** On a small screen the things to touch may be far from where the last decision was made. */
function bringIntoView() {
  if (one("#ending")) return scrollTo(0, 0);
  if (one("#recap") || input.byKeyboard) return;
  const pointed = one(".lesson") && (one("#board .legal") ?? one("#board .spot"));
  const targets = pointed ? [pointed] : [...document.querySelectorAll("#board .legal:not(.optional)")];
  if (!targets.length) return;
  const dock = one("#dock").getBoundingClientRect();
  const docksBelow = dock.top > innerHeight / 3;
  const top = docksBelow ? one(".bar").getBoundingClientRect().bottom : dock.bottom;
  const bottom = docksBelow ? dock.top : innerHeight;
  const shows = (target) => {
    const box = target.getBoundingClientRect();
    return box.top >= top - 4 && box.bottom <= bottom + 4;
  };
  if (targets.some(shows)) return;
  document.documentElement.style.scrollPaddingBottom = docksBelow ? `${dock.height}px` : "";
  targets[0].scrollIntoView({ block: "center", behavior: stillness.matches ? "auto" : "smooth" });
}

function centreInLog(line) {
  const scroller = line.closest(".scroller");
  const offset = line.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
  if (offset < 0 || offset + line.offsetHeight > scroller.clientHeight) {
    scroller.scrollTop += offset - scroller.clientHeight / 2;
  }
}
