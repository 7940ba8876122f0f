import assert from "node:assert/strict";
import test from "node:test";
import { shortcutOf } from "../../web/ilha_web/static/js/keys.js";
import { createTapGuard } from "../../web/ilha_web/static/js/taps.js";

const tap = (down, more = {}) => ({ x: 100, y: 100, down, up: down + 60, count: 1, repeats: "", ...more });

function after(first) {
  const guard = createTapGuard();
  assert.ok(guard.allows(first));
  guard.acted(first);
  return guard;
}

test("the second half of a double tap is refused, even a little to one side", () => {
  assert.equal(after(tap(0)).allows(tap(200)), false);
  assert.equal(after(tap(0)).allows(tap(440, { x: 115, y: 120 })), false);
});

test("a tap elsewhere, or after a double tap's time, is let through", () => {
  assert.ok(after(tap(0)).allows(tap(100, { x: 150 })));
  assert.ok(after(tap(0)).allows(tap(470)));
});

test("a slow double click counts where the browser has counted it", () => {
  assert.equal(after(tap(0)).allows(tap(520, { count: 2 })), false);
});

test("a refused tap does not lengthen the wait", () => {
  const guard = after(tap(0));
  assert.equal(guard.allows(tap(400)), false);
  assert.ok(guard.allows(tap(500)));
});

test("Undo repeats, but not into what took its place, nor from what it replaced", () => {
  const undo = { repeats: "undo" };
  assert.ok(after(tap(0, undo)).allows(tap(100, undo)));
  assert.equal(after(tap(0, undo)).allows(tap(100, { repeats: "redo" })), false);
  assert.equal(after(tap(0, undo)).allows(tap(100)), false);
  assert.equal(after(tap(0)).allows(tap(100, undo)), false);
});

test("Ctrl+Z goes by the letter on a Latin layout, and by the key on any other", () => {
  assert.equal(shortcutOf({ key: "z", code: "KeyY", ctrlKey: true }), "undo");
  assert.equal(shortcutOf({ key: "w", code: "KeyZ", ctrlKey: true }), undefined);
  for (const key of ["я", "ㄈ", "Process"])
    assert.equal(shortcutOf({ key, code: "KeyZ", ctrlKey: true }), "undo");
  assert.equal(shortcutOf({ key: "Я", code: "KeyZ", metaKey: true, shiftKey: true }), "redo");
  assert.equal(shortcutOf({ key: "PageDown", code: "PageDown" }), "step 1");
});
