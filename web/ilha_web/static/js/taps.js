// The rules against accidental taps. A tap counts only for what was on the screen when the finger came down,
// and a run of quick taps in one place counts as one.

const DOUBLE_TAP_MS = 400;
const DOUBLE_CLICK_MS = 500; // what a desktop allows, where it has itself counted two clicks
const REACTION_MS = 200; // nobody reacts sooner to what a tap has brought up
const FINGER_PX = 32;

/**
 * Times are the input's own, since a busy page hears of a tap long after it was made.
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} down When the finger came down.
 * @property {number} up
 * @property {number} shown When what it hit was first on the screen. Infinity if no frame has shown that yet.
 * @property {number} count The clicks in a row, as the browser counts them.
 * @property {string} repeats The command of a control that is meant to be tapped again and again, such as Undo.
 */

/** Makes the guard, which remembers the last tap that acted or was refused. */
export function createTapGuard() {
  /** @type {Tap | null} */
  let last = null;
  let answeredAt = Number.NEGATIVE_INFINITY;

  /** @param {Tap} tap */
  function isAccident(tap) {
    if (tap.repeats && tap.repeats === last?.repeats) return false;
    if (tap.down < tap.shown) return true;
    if (!last || Math.hypot(tap.x - last.x, tap.y - last.y) > FINGER_PX) return false;
    const isSoon = tap.down - last.up < (tap.count === 2 ? DOUBLE_CLICK_MS : DOUBLE_TAP_MS);
    return isSoon || tap.down - answeredAt < REACTION_MS;
  }

  return {
    /** Whether the tap may act. One that may not starts the wait again. @param {Tap} tap */
    admits(tap) {
      if (!isAccident(tap)) return true;
      last = { ...tap, repeats: "" };
      return false;
    },
    /** Notes a tap that did something. A tap on nothing holds back no other. @param {Tap} tap */
    acted(tap) {
      last = tap;
    },
    /** Notes when the answer to that tap was shown, which on a slow device is much later. @param {number} time */
    answered(time) {
      answeredAt = time;
    },
  };
}
