// Where a card or a tip should stand so that it covers as little as it can of what it speaks of.
/** @import { Box } from "./page.js" */

const GAP = 6;

/** The share of `target` that `box` covers. @param {Box} box @param {Box} target */
export function covered(box, target) {
  const width = Math.min(box.left + box.width, target.left + target.width) - Math.max(box.left, target.left);
  const height = Math.min(box.top + box.height, target.top + target.height) - Math.max(box.top, target.top);
  return width > 0 && height > 0 ? (width * height) / (target.width * target.height) : 0;
}

/**
 * The place in `room` that covers the least of `targets`, then the least of `spared`, and is then the nearest to
 * `anchor`, or else the lowest.
 * @param {{width: number, height: number}} size @param {Box} room @param {Box[]} targets @param {Box} [anchor]
 * @param {Box[]} [spared]
 * @returns {Box & {covers: number}}
 */
export function placeAmong({ width, height }, room, targets, anchor, spared = []) {
  const goal = anchor
    ? { x: anchor.left + anchor.width / 2, y: anchor.top + anchor.height / 2 - 1 } // above, other things equal
    : { x: room.left + room.width / 2, y: room.top + room.height };
  const every = [...targets, ...spared];
  const across = every.flatMap((one) => [one.left - width - GAP, one.left + one.width + GAP]);
  const down = every.flatMap((one) => [one.top - height - GAP, one.top + one.height + GAP]);
  /** @param {Box} box @param {Box[]} others */
  const share = (box, others) =>
    Math.round(1000 * others.reduce((sum, one) => sum + covered(box, one), 0)) / 1000;
  let best = { left: room.left, top: room.top, width, height, covers: Infinity };
  let [leastHidden, leastDistance] = [Infinity, Infinity];
  for (const left of within([goal.x - width / 2, ...across], room.left, room.width - width)) {
    for (const top of within([goal.y - height / 2, ...down], room.top, room.height - height)) {
      const box = { left, top, width, height };
      const [covers, hidden] = [share(box, targets), share(box, spared)];
      const distance = Math.hypot(left + width / 2 - goal.x, 1.5 * (top + height / 2 - goal.y));
      if ((covers - best.covers || hidden - leastHidden || distance - leastDistance) < 0) {
        [best, leastHidden, leastDistance] = [{ ...box, covers }, hidden, distance];
      }
    }
  }
  return best;
}

/** The tallest stretch of `room`, from side to side, that holds none of `targets`.
 * @param {Box} room @param {Box[]} targets */
function tallestGap(room, targets) {
  let [tallest, top] = [0, room.top];
  for (const one of [...targets].sort((a, b) => a.top - b.top)) {
    tallest = Math.max(tallest, Math.min(one.top - GAP, room.top + room.height) - top);
    top = Math.max(top, one.top + one.height + GAP);
  }
  return Math.max(tallest, room.top + room.height - top);
}

/**
 * The size of the roomiest part of `room` that holds none of `targets`, if any is as large as `least`.
 * @param {Box} room @param {Box[]} targets @param {{width: number, height: number}} least
 * @param {number} widest more width than this is of no use
 */
export function clearing(room, targets, least, widest) {
  const end = room.left + room.width;
  const lefts = [room.left, ...targets.map((one) => one.left + one.width + GAP)];
  const rights = [end, ...targets.map((one) => one.left - GAP)];
  const sizes = lefts.flatMap((left) =>
    rights.map((right) => {
      const across = targets.filter((one) => one.left < right && one.left + one.width > left);
      const width = Math.min(right, end) - Math.max(left, room.left);
      return { width: Math.floor(Math.min(width, widest)), height: Math.floor(tallestGap(room, across)) };
    }),
  );
  return sizes
    .filter(({ width, height }) => width >= least.width && height >= least.height)
    .sort((one, other) => other.width * other.height - one.width * one.height)[0];
}

/**
 * Shares a height among cards. Each gets what it wants, or else an equal part of what the shorter ones leave.
 * @param {number[]} wanted @param {number} total
 */
export function shareHeight(wanted, total) {
  let [rest, limit] = [total, Infinity];
  for (const [at, height] of [...wanted].sort((a, b) => a - b).entries()) {
    limit = Math.floor(rest / (wanted.length - at));
    if (height > limit) break;
    rest -= height;
  }
  return wanted.map((height) => Math.min(height, limit));
}

/**
 * How far to scroll so that `view` shows the most of `chief`, and then the most of `targets`. Of equally good
 * distances, it is the shortest.
 * @param {Box} view @param {Box[]} targets @param {number} least @param {number} most @param {Box[]} chief
 */
export function scrollToShow(view, targets, least, most, chief = []) {
  const edges = [...chief, ...targets].flatMap(({ top, height }) => [
    top - view.top,
    top + height - view.top - view.height,
  ]);
  const distances = [0, ...edges].map((by) => Math.max(least, Math.min(by, most)));
  /** @param {Box[]} boxes @param {number} by */
  const shown = (boxes, by) =>
    Math.round(100 * boxes.reduce((sum, one) => sum + covered({ ...view, top: view.top + by }, one), 0));
  /** @param {Box[]} boxes @param {number} a @param {number} b */
  const gain = (boxes, a, b) => shown(boxes, b) - shown(boxes, a);
  return distances.sort((a, b) => gain(chief, a, b) || gain(targets, a, b) || Math.abs(a) - Math.abs(b))[0];
}

/** @param {number[]} wishes @param {number} start @param {number} slack */
function within(wishes, start, slack) {
  const end = start + Math.max(slack, 0);
  return new Set([start, end, ...wishes].map((wish) => Math.round(Math.max(start, Math.min(wish, end)))));
}
