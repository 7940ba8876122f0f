import assert from "node:assert/strict";
import test from "node:test";
import { clearing, covered, placeAmong, tallestGap } from "../../web/ilha_web/static/js/placing.js";

const ROOM = { left: 0, top: 0, width: 400, height: 600 };
const strip = (top, height) => ({ left: 0, top, width: 400, height });

test("a card rests at the foot, unless what it speaks of is there", () => {
  assert.equal(placeAmong({ width: 400, height: 100 }, ROOM, []).top, 500);
  const targets = [strip(0, 100), strip(300, 300)];
  const place = placeAmong({ width: 400, height: 100 }, ROOM, targets);
  assert.deepEqual([place.covers, ...targets.map((target) => covered(place, target))], [0, 0, 0]);
});

test("a chooser stands next to its opener, inside the room", () => {
  const opener = { left: 350, top: 10, width: 44, height: 44 };
  const place = placeAmong({ width: 380, height: 200 }, ROOM, [opener], opener);
  assert.deepEqual([place.left, place.top], [20, 60]);
});

test("the tallest gap is the one between the targets", () => {
  assert.equal(tallestGap(ROOM, [strip(400, 150), strip(50, 50)]), 288);
});

test("a clearing is the roomiest part that is large enough, beside the targets or between them", () => {
  const targets = [strip(0, 100), strip(196, 100), { left: 306, top: 300, width: 94, height: 300 }];
  assert.deepEqual(clearing(ROOM, targets, { width: 380, height: 80 }, 380), { width: 380, height: 84 });
  assert.deepEqual(clearing(ROOM, targets, { width: 200, height: 80 }, 380), { width: 300, height: 298 });
  assert.equal(clearing(ROOM, targets, { width: 380, height: 90 }, 380), undefined);
});
