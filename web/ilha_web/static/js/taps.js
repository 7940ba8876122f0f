// The one rule against accidents: a tap never acts on what appeared under the finger after the tap before it,
// within a double tap's time.

const DOUBLE_TAP_MS = 400;
const DOUBLE_CLICK_MS = 500; // what a desktop allows, where it has itself counted two clicks
const FINGER_PX = 32;

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} down When the finger came down, by the input's own clock, so that a slow paint is no pause.
 * @property {number} up
 * @property {number} count The clicks in a row, as the browser counts them.
 * @property {string} repeats The command of a control that is meant to be tapped again and again, such as Undo.
 */

export function createTapGuard() {
  /** @type {Tap | null} */
  let last = null;
  return {
    /** @param {Tap} tap */
    allows(tap) {
      if (!last || (tap.repeats && tap.repeats === last.repeats)) return true;
      const isSoon = tap.down - last.up < (tap.count === 2 ? DOUBLE_CLICK_MS : DOUBLE_TAP_MS);
      return !isSoon || Math.hypot(tap.x - last.x, tap.y - last.y) > FINGER_PX;
    },
    /** A tap that was refused, or that did nothing, holds back no other. @param {Tap} tap */
    acted(tap) {
      last = tap;
    },
  };
}
