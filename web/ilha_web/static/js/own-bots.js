// Under `ilha serve --bot`, the bots' moves come from that command, which can run its user's own Python.
/** @import { createBots, Listener } from "./bots.js" */

/** The same interface as the worker's. Every job but playing still goes to the worker.
 * @param {ReturnType<typeof createBots>} worker @param {string} base @returns {ReturnType<typeof createBots>} */
export function withOwnBots(worker, base) {
  let asking = new AbortController();

  function cancel() {
    asking.abort();
    worker.cancel();
  }

  /** @param {string} code @param {Listener} onMessage */
  async function askServer(code, onMessage) {
    asking = new AbortController();
    const { signal } = asking;
    /** @type {{moves?: string[], error?: string}} */
    const { moves = [], error } = await fetch(new URL("bot-move", base), {
      method: "POST",
      body: code,
      signal,
    })
      .then((response) => response.json())
      .catch((failure) => ({ error: `ilha serve did not answer: ${failure}` }));
    for (const move of moves) if (!signal.aborted) onMessage("message", JSON.stringify(move));
    if (!signal.aborted) onMessage(error ? "own-bot-error" : "done", error ?? "");
  }

  /** @param {string} request @param {Listener} onMessage */
  function ask(request, onMessage) {
    cancel();
    const { job, code } = JSON.parse(request);
    if (job === "play") askServer(code, onMessage);
    else worker.ask(request, onMessage);
  }

  return { ask, cancel, warm: worker.warm };
}
