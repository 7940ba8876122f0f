import assert from "node:assert/strict";
import test from "node:test";
import {
  clearing,
  covered,
  placeAmong,
  scrollToShow,
  shareHeight,
} from "../../web/ilha_web/static/js/placing.js";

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

test("a card covers what it would only like to spare before it covers its subject", () => {
  const spared = [strip(0, 100), strip(100, 100), strip(200, 100)];
  const place = placeAmong({ width: 400, height: 290 }, ROOM, [strip(300, 300)], undefined, spared);
  assert.equal(covered(place, strip(300, 300)), 0);
});

test("short cards keep their height, and the long ones share the rest", () => {
  assert.deepEqual(shareHeight([500, 60, 400], 300), [120, 60, 120]);
  assert.deepEqual(shareHeight([100, 60], 300), [100, 60]);
});

test("the board scrolls no further than it takes to show the most of a subject", () => {
  assert.equal(scrollToShow(strip(0, 300), [strip(100, 50)], 0, 500), 0);
  assert.equal(scrollToShow(strip(0, 300), [strip(0, 50), strip(400, 50), strip(500, 50)], 0, 500), 250);
  const [first, ...others] = [strip(100, 50), strip(450, 50), strip(500, 50)];
  assert.equal(scrollToShow(strip(0, 300), [first, ...others], 0, 500, [first]), 0);
});

test("a clearing is the roomiest part that is large enough, beside the targets or between them", () => {
  const targets = [strip(0, 100), strip(196, 100), { left: 306, top: 300, width: 94, height: 300 }];
  assert.deepEqual(clearing(ROOM, targets, { width: 380, height: 80 }, 380), { width: 380, height: 84 });
  assert.deepEqual(clearing(ROOM, targets, { width: 200, height: 80 }, 380), { width: 300, height: 298 });
  assert.equal(clearing(ROOM, targets, { width: 380, height: 90 }, 380), undefined);
});
