import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";

globalThis.WebSocket = class extends EventTarget {};
const { createRelay } = await import("../../web/ilha_web/features/online/scripts/relay.js");

/** A relay that gives at most 100 events to a request, the latest first, or cannot be reached. */
function connect(context, dates) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const seen = { options: [], dates: new Set(), states: [] };
  class Relay {
    constructor(_, options) {
      seen.options.push(options);
    }
    connect = () => (dates ? Promise.resolve() : Promise.reject("connection failed"));
    close() {}
    subscribe([{ until = Infinity }], { onevent, oneose }) {
      queueMicrotask(() => {
        for (const date of dates.filter((one) => one <= until).slice(0, 100)) onevent({ created_at: date });
        oneose();
      });
      return { close() {} };
    }
  }
  seen.relay = createRelay({ Relay }, "ws://relay.invalid");
  seen.listener = () => ({
    filter: {},
    onEvent: (event) => seen.dates.add(event.created_at),
    onOpened: () => seen.states.push("opened"),
    onClosed: () => seen.states.push("closed"),
  });
  seen.relay.add(seen.listener());
  return seen;
}

test("a relay that cuts its answers short is read to the end", async (context) => {
  const seen = connect(
    context,
    Array.from({ length: 350 }, (_, number) => 1000 - number),
  );
  await settled();
  assert.deepEqual([seen.dates.size, seen.states], [350, ["opened"]]);
});

test("an oversize frame never reaches the parser", (context) => {
  const socket = new (connect(context, []).options[0].websocketImplementation)();
  const lengths = [];
  socket.addEventListener("message", ({ data }) => lengths.push(data.length));
  for (const length of [65_537, 65_536]) {
    socket.dispatchEvent(Object.assign(new Event("message"), { data: "x".repeat(length) }));
  }
  assert.deepEqual(lengths, [65_536]);
});

test("a relay that is down is tried again with growing waits", async (context) => {
  const seen = connect(context, null);
  const tries = [];
  for (let second = 1; second <= 190; second++) {
    await settled();
    const before = seen.options.length;
    context.mock.timers.tick(1000);
    if (seen.options.length > before) tries.push(second);
  }
  assert.deepEqual(tries, [1, 3, 7, 15, 31, 63, 123, 183]);
});

test("twelve rooms share one socket", async (context) => {
  const seen = connect(context, []);
  for (let room = 1; room < 12; room++) {
    seen.relay.add(seen.listener());
    await settled();
  }
  assert.deepEqual([seen.options.length, seen.states], [1, Array(12).fill("opened")]);
});

test("a relay that has banned the device is not tried again", async (context) => {
  const seen = connect(context, null);
  seen.relay.stayAway(3600);
  await settled();
  context.mock.timers.tick(600_000);
  seen.relay.reconnect(true);
  assert.equal(seen.options.length, 1);
});
