import assert from "node:assert/strict";
import { test } from "node:test";
import { createBots } from "../../web/ilha_web/static/js/bots.js";

test("a worker that cannot be opened is reported to the job as dead", async () => {
  const refuse = () => {
    throw new Error("refused");
  };
  const bots = createBots(
    refuse,
    { table: { "js/bot-worker.js": { url: "w.js" } }, base: "http://127.0.0.1/" },
    () => {},
  );
  const heard = await new Promise((resolve) => bots.ask("job", (...answer) => resolve(answer)));
  assert.deepEqual(heard, ["died", "refused"]);
});
