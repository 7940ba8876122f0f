// Shows what happened: keyed pieces travel, figures swell, and points fly to the score. It never delays input.
import { all, allShown, placesNamed } from "./cards.js";

const TRAVEL = { duration: 420, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const FLIGHT = { duration: 900, easing: "ease-in-out" };
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const table = () => document.getElementById("table")?.dataset ?? {};

/** Call before the board changes. Returns what to call once it has. */
export function watchPieces() {
  if (stillness.matches) return () => {};
  const pieces = new Map(allShown("#board [data-piece]").map((piece) => [piece.dataset.piece, piece]));
  const places = new Map([...pieces].map(([key, piece]) => [key, piece.getBoundingClientRect()]));
  const decision = Number(table().decision);
  const scores = new Map(all("#board [data-score]").map((score) => [score.dataset.score, score.textContent]));

  /** @param {Element[]} recounted */
  return (recounted) => {
    const now = new Map(allShown("#board [data-piece]").map((piece) => [piece.dataset.piece, piece]));
    /** @param {string | undefined} key */
    const placeOf = (key) =>
      key ? (now.get(key) ?? placesNamed(key)[0])?.getBoundingClientRect() : undefined;
    // All the measuring comes first, so that the page is laid out once.
    const trips = [...now].map(([key, piece]) => {
      const from = places.get(key) ?? places.get(piece.dataset.from) ?? placeOf(piece.dataset.from);
      return { piece, from, to: piece.getBoundingClientRect() };
    });
    const { lately = "" } = table();
    const spentAt = Number(table().decision) > decision ? lately.split(" ") : [];
    const departures = [...pieces]
      .filter(([key, piece]) => !now.has(key) && !piece.isConnected)
      .map(([key, piece]) => ({ piece, from: places.get(key), to: placeOf(destination(piece, spentAt)) }));
    const source = placesNamed(lately)[0]?.getBoundingClientRect();
    const gains = allShown("#board [data-score]")
      .map((score) => ({ score, gain: Number(score.textContent) - Number(scores.get(score.dataset.score)) }))
      .filter(({ gain }) => gain)
      .map(({ score, gain }) => ({ gain, to: score.getBoundingClientRect() }));

    for (const { piece, from, to } of trips) {
      if (!from?.width || !to.width || Math.abs(from.x - to.x) + Math.abs(from.y - to.y) < 2) continue;
      piece.animate({ translate: [offset(from, to), "0 0"] }, TRAVEL);
    }
    for (const { piece, from, to } of departures) if (from?.width && to?.width) fly(piece, from, to, TRAVEL);
    for (const { gain, to } of gains) if (to.width) flyPoints(gain, source?.width ? source : to, to);
    for (const count of recounted) count.animate({ scale: [1.6, 1] }, TRAVEL);
  };
}

/** @param {HTMLElement} piece @param {string[]} lately Where the last decision happened. */
function destination({ dataset: { to, spentAt } }, lately) {
  return to ?? lately.find((place) => spentAt?.split(" ").some((kind) => place.startsWith(kind)));
}

/** From middle to middle. @param {DOMRect} from @param {DOMRect} to */
function offset(from, to) {
  return `${from.x - to.x + (from.width - to.width) / 2}px ${from.y - to.y + (from.height - to.height) / 2}px`;
}

/** @param {number} gain @param {DOMRect} from @param {DOMRect} to */
function flyPoints(gain, from, to) {
  const points = document.createElement("b");
  points.className = "points";
  points.textContent = gain > 0 ? `+${gain}` : `−${-gain}`;
  fly(points, from, to, FLIGHT);
}

/** @param {HTMLElement} piece @param {DOMRect} from @param {DOMRect} to @param {KeyframeAnimationOptions} timing */
function fly(piece, from, to, timing) {
  const flyer = document.createElement("div");
  flyer.className = "flyer";
  flyer.inert = true;
  flyer.style.cssText = `left:${from.x}px;top:${from.y}px;width:${from.width}px;height:${from.height}px`;
  const picture = /** @type {HTMLElement} */ (piece.cloneNode(true));
  for (const part of [picture, ...picture.querySelectorAll("*")]) {
    for (const name of ["id", "data-move", "data-holds"]) part.removeAttribute(name); // it is only a picture
  }
  flyer.append(picture);
  document.body.append(flyer);
  const flight = flyer.animate({ translate: ["0 0", offset(to, from)], opacity: [1, 1, 1, 0] }, timing);
  flight.onfinish = flight.oncancel = () => flyer.remove();
}
