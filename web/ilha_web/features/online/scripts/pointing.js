// A long press that points at a place on the board, and the ring that shows it to everybody.
const HOLD_MS = 1000; // Well past the press that shows a tip, so that reading one tells nobody anything.
const SLIP = 12;
const MOST_WORDS = 3;
const RING_MS = 3000;

/** The board's places that are drawn, the smallest first. @param {string} selector */
const placesOnBoard = (selector) =>
  [...document.querySelectorAll(`#board ${selector}`)]
    .map((place) => ({ words: place.getAttribute("data-place") ?? "", box: place.getBoundingClientRect() }))
    .filter(({ box }) => box.width && box.height)
    .sort((one, other) => one.box.width * one.box.height - other.box.width * other.box.height);

/** Many pieces let taps through, so they are found by where they are. @param {number} x @param {number} y */
const wordsAt = (x, y) =>
  placesOnBoard("[data-place]")
    .filter(({ box }) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom)
    .flatMap(({ words }) => words.split(" ").filter(Boolean))
    .slice(0, MOST_WORDS)
    .join(" ");

/** @param {(places: string) => void} onPoint */
export function listenForPointing(onPoint) {
  let timer = 0;
  let start = { x: 0, y: 0 };
  let hasPointed = false;

  /** @param {PointerEvent} event */
  function press({ target, button, isPrimary, clientX: x, clientY: y }) {
    clearTimeout(timer);
    hasPointed = false;
    start = { x, y };
    const isOnBoard = target instanceof Element && target.closest("#board");
    if (button || !isPrimary || !isOnBoard || !document.querySelector("[data-can-point]")) return;
    timer = setTimeout(() => {
      const words = wordsAt(x, y);
      hasPointed = true;
      if (words) onPoint(words);
    }, HOLD_MS);
  }

  /** The press that pointed plays nothing when it ends. @param {MouseEvent} event */
  function swallow(event) {
    if (!hasPointed || !event.detail) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointermove", ({ clientX, clientY }) => {
    if (Math.hypot(clientX - start.x, clientY - start.y) > SLIP) clearTimeout(timer);
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => clearTimeout(timer), true);
  addEventListener("click", swallow, true);
}

/** The ring is outside the page's own markup, so no picture holds it. @param {string} places @param {number} seat */
export function point(places, seat) {
  const [found] = places.split(" ").flatMap((word) => placesOnBoard(`[data-place~="${CSS.escape(word)}"]`));
  if (!found) return false;
  const { left, top, width, height } = found.box;
  const ring = Object.assign(document.createElement("div"), { className: `pointer-ring seat-${seat}` });
  Object.assign(ring.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  document.body.append(ring);
  setTimeout(() => ring.remove(), RING_MS);
  return true;
}
