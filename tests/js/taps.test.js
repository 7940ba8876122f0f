import assert from "node:assert/strict";
import test from "node:test";
import { shortcutOf } from "../../web/ilha_web/static/js/keys.js";
import { createTapGuard } from "../../web/ilha_web/static/js/taps.js";

const tap = (down, more = {}) => ({
  x: 100,
  y: 100,
  down,
  up: down + 60,
  shown: 0,
  count: 1,
  repeats: "",
  ...more,
});

function after(first) {
  const guard = createTapGuard();
  assert.ok(guard.admits(first));
  guard.acted(first);
  return guard;
}

test("the second half of a double tap is refused, even a little to one side", () => {
  assert.equal(after(tap(0)).admits(tap(200)), false);
  assert.equal(after(tap(0)).admits(tap(440, { x: 115, y: 120 })), false);
});

test("a tap elsewhere, or after a double tap's time, is let through", () => {
  assert.ok(after(tap(0)).admits(tap(100, { x: 150 })));
  assert.ok(after(tap(0)).admits(tap(470)));
});

test("a slow double click counts where the browser has counted it", () => {
  assert.equal(after(tap(0)).admits(tap(520, { count: 2 })), false);
});

test("a refused tap starts the wait again", () => {
  const guard = after(tap(0));
  for (const down of [250, 500, 750]) assert.equal(guard.admits(tap(down)), false);
  assert.ok(guard.admits(tap(1250)));
});

test("a tap that came down before its target was shown is refused, wherever it is", () => {
  assert.equal(after(tap(0)).admits(tap(900, { x: 300, shown: 901 })), false);
  assert.equal(createTapGuard().admits(tap(900, { shown: Number.POSITIVE_INFINITY })), false);
  assert.ok(after(tap(0)).admits(tap(902, { x: 300, shown: 901 })));
});

test("a tap in the same place waits until a slow answer can have been seen", () => {
  for (const [down, isAdmitted] of [
    [850, false],
    [1050, true],
  ]) {
    const guard = after(tap(0));
    guard.answered(800);
    assert.equal(guard.admits(tap(down, { shown: 800 })), isAdmitted);
  }
});

test("Undo repeats, but not into what took its place, nor from what it replaced", () => {
  const undo = { repeats: "undo" };
  assert.ok(after(tap(0, undo)).admits(tap(100, undo)));
  assert.equal(after(tap(0, undo)).admits(tap(100, { repeats: "redo" })), false);
  assert.equal(after(tap(0, undo)).admits(tap(100)), false);
  assert.equal(after(tap(0)).admits(tap(100, undo)), false);
});

test("Ctrl+Z goes by the letter on a Latin layout, and by the key on any other", () => {
  assert.equal(shortcutOf({ key: "z", code: "KeyY", ctrlKey: true }), "undo");
  assert.equal(shortcutOf({ key: "w", code: "KeyZ", ctrlKey: true }), undefined);
  for (const key of ["я", "ㄈ", "Process"])
    assert.equal(shortcutOf({ key, code: "KeyZ", ctrlKey: true }), "undo");
  assert.equal(shortcutOf({ key: "Я", code: "KeyZ", metaKey: true, shiftKey: true }), "redo");
  assert.equal(shortcutOf({ key: "PageDown", code: "PageDown" }), "step 1");
});
