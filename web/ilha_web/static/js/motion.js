// Shows what happened: keyed pieces travel, figures swell, and points fly to the score. It never delays input.
import { stageScale } from "./board-size.js";
import { all, allShown, placesNamed } from "./cards.js";

const TRAVEL = { duration: 420, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
const FLIGHT = { duration: 900, easing: "ease-in-out" };
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const progress = () => document.getElementById("progress")?.dataset ?? {};
const FIRST_FRAME_MS = 150; // A slow phone needs this long for the frame in which the pieces start.
let arrival = 0;

/** The milliseconds until the pieces have arrived. */
export const travelLeft = () => arrival - performance.now();

/** Call before the board changes. Returns what to call once it has, and the cards are in their places. */
export function watchPieces() {
  if (stillness.matches) return () => {};
  const pieces = new Map(allShown("#board [data-piece]").map((piece) => [piece.dataset.piece, piece]));
  const places = new Map([...pieces].map(([key, piece]) => [key, piece.getBoundingClientRect()]));
  const areas = new Set(/** @type {(Element | null)[]} */ (all("#board .area")));
  const moments = Number(progress().moments);
  const scores = new Map(all("#board [data-score]").map((score) => [score.dataset.score, score.textContent]));

  /** @param {Element[]} recounted */
  return (recounted) => {
    const now = new Map(allShown("#board [data-piece]").map((piece) => [piece.dataset.piece, piece]));
    /** @param {string | undefined} key */
    const placeOf = (key) =>
      key ? (now.get(key) ?? placesNamed(key)[0])?.getBoundingClientRect() : undefined;
    const isOnward = Number(progress().moments) > moments;
    /** Only a newly made piece travels from `data-from`, and not one that an undo or a new area has brought.
     * @param {HTMLElement} piece */
    function sourceOf(piece) {
      const isMade = isOnward && areas.has(piece.closest(".area"));
      return isMade ? (places.get(piece.dataset.from) ?? placeOf(piece.dataset.from)) : undefined;
    }
    // All the measuring comes first, so that the page is laid out once.
    const trips = [...now].flatMap(([key, piece]) => {
      const from = places.get(key) ?? sourceOf(piece);
      const to = from?.width ? piece.getBoundingClientRect() : undefined;
      if (!from || !to?.width || Math.abs(from.x - to.x) + Math.abs(from.y - to.y) < 2) return [];
      return [{ piece, from, to, area: piece.closest(".area")?.getBoundingClientRect() }];
    });
    const { lately = "" } = progress();
    const spentAt = isOnward ? lately.split(" ") : [];
    const departures = [...pieces]
      // A piece that is still in its area has not been spent: the whole area has left the board.
      .filter(([key, piece]) => !now.has(key) && !piece.isConnected && !piece.closest(".area"))
      .map(([key, piece]) => ({ piece, from: places.get(key), to: placeOf(destination(piece, spentAt)) }));
    const source = placesNamed(lately)[0]?.getBoundingClientRect();
    const gains = allShown("#board [data-score]")
      .map((score) => ({ score, gain: Number(score.textContent) - Number(scores.get(score.dataset.score)) }))
      .filter(({ gain }) => gain)
      .map(({ score, gain }) => ({ gain, to: score.getBoundingClientRect() }));

    if (trips.length || departures.length) arrival = performance.now() + FIRST_FRAME_MS + TRAVEL.duration;
    for (const { piece, from, to, area } of trips) travel(piece, from, to, area);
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
function offset(from, to, scale = 1) {
  const [x, y] = [from.x - to.x + (from.width - to.width) / 2, from.y - to.y + (from.height - to.height) / 2];
  return `translate(${x / scale}px, ${y / scale}px)`;
}

/** An area clips its pieces, so one that comes from elsewhere is hidden while a copy of it flies in.
 * @param {HTMLElement} piece @param {DOMRect} from @param {DOMRect} to @param {DOMRect | undefined} area */
function travel(piece, from, to, area) {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  if (!area || (x > area.left && x < area.right && y > area.top && y < area.bottom)) {
    piece.animate({ transform: [offset(from, to, stageScale()), "none"] }, TRAVEL);
  } else {
    launch(piece, to, { transform: [offset(from, to), "none"] }, TRAVEL);
    piece.animate({ opacity: [0, 0] }, TRAVEL);
  }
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
  launch(piece, from, { transform: ["none", offset(to, from)], opacity: [1, 1, 1, 0] }, timing);
}

/** Animates a copy of a piece above the whole page.
 * @param {HTMLElement} piece @param {DOMRect} from @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing */
function launch(piece, from, frames, timing) {
  const flyer = document.createElement("div");
  flyer.className = "flyer";
  flyer.inert = true;
  flyer.style.cssText = `left:${from.x}px;top:${from.y}px;width:${from.width}px;height:${from.height}px`;
  const picture = /** @type {HTMLElement} */ (piece.cloneNode(true));
  for (const part of [picture, ...picture.querySelectorAll("*")]) {
    for (const name of ["id", "data-move", "data-holds"]) part.removeAttribute(name); // it is only a picture
  }
  if (picture.dataset.key) Object.assign(picture.style, { translate: "none", width: "100%", height: "100%" });
  flyer.append(picture);
  document.body.append(flyer);
  const flight = flyer.animate(frames, timing);
  flight.onfinish = flight.oncancel = () => flyer.remove();
}
