// Keeps one relay connected: fetches all that it holds for a room, listens, and comes back with growing waits.
/** @import { Nostr, NostrEvent, Relay, Template } from "./nostr.js" */

const LONGEST_FRAME = 65_536;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
const PATIENCE_MS = 10_000;
const STEADY_MS = 30_000; // a connection that lasts this long starts the waits afresh
const FULL_PAGE = 100; // no common relay cuts an answer shorter

// Drops an oversize frame before anything parses it.
class BoundedSocket extends WebSocket {
  /** @param {string} url */
  constructor(url) {
    super(url);
    this.addEventListener("message", (event) => {
      if (!(event.data.length <= LONGEST_FRAME)) event.stopImmediatePropagation();
    });
  }
}

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {Nostr} nostr
 * @param {string} url
 * @param {object} room
 * @param {object} room.filter
 * @param {(template: Template) => Promise<NostrEvent>} room.authenticate
 * @param {(event: NostrEvent) => void} room.onEvent
 * @param {(state: "opened" | "closed") => void} room.onState
 */
export function openLine(nostr, url, { filter, authenticate, onEvent, onState }) {
  /** @type {Relay | null} */
  let current = null;
  let wait = FIRST_WAIT_MS;
  let timer = 0;

  /**
   * Answers a demand for authentication, and tries once more.
   * @template T
   * @param {Relay} relay
   * @param {() => Promise<T>} attempt
   */
  const admitted = (relay, attempt) =>
    attempt().catch(async (error) => {
      if (!reasonOf(error).startsWith("auth-required:")) throw error;
      await relay.auth(authenticate);
      return attempt();
    });

  /**
   * Resolves with the dates of the stored events. Without `until` it goes on listening.
   * @param {Relay} relay
   * @param {number} [until]
   * @returns {Promise<number[]>}
   */
  const page = (relay, until) =>
    new Promise((resolve, reject) => {
      /** @type {number[]} */
      const dates = [];
      let isListening = false;
      const subscription = relay.subscribe([until === undefined ? filter : { ...filter, until }], {
        eoseTimeout: 2 * PATIENCE_MS,
        onevent(event) {
          if (!isListening) dates.push(event.created_at);
          if (relay === current) onEvent(event);
        },
        oneose() {
          resolve(dates);
          if (until === undefined) isListening = true;
          else subscription.close();
        },
        onclose: (reason) => (isListening ? drop(relay) : reject(new Error(reason))),
      });
    });

  async function connect() {
    close();
    let isLive = false;
    const relay = new nostr.Relay(url, {
      enablePing: true,
      websocketImplementation: BoundedSocket,
      // A stored event's own signature would prove nothing: each entry in it has one.
      verifyEvent: (event) => !isLive || nostr.verifyEvent(event),
    });
    current = relay;
    relay.publishTimeout = PATIENCE_MS;
    relay.onauth = authenticate;
    relay.onnotice = () => {};
    relay.onclose = () => drop(relay);
    try {
      await relay.connect({ timeout: PATIENCE_MS });
      let dates = await admitted(relay, () => page(relay));
      for (let until = Infinity; dates.length >= FULL_PAGE && Math.min(...dates) < until; ) {
        until = Math.min(...dates);
        dates = await page(relay, until);
      }
    } catch {
      return drop(relay);
    }
    if (relay !== current) return;
    isLive = true;
    timer = setTimeout(() => {
      wait = FIRST_WAIT_MS;
    }, STEADY_MS);
    onState("opened");
  }

  /** @param {Relay} relay */
  function drop(relay) {
    if (relay !== current) return;
    close();
    timer = setTimeout(connect, wait);
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    onState("closed");
  }

  function close() {
    const relay = current;
    current = null;
    clearTimeout(timer);
    relay?.close();
  }

  /**
   * Resolves with the relay's refusal, or with null once it has accepted.
   * @param {NostrEvent} event
   */
  async function publish(event) {
    const relay = current;
    if (!relay) return "error: not connected";
    try {
      await admitted(relay, () => relay.publish(event));
      return null;
    } catch (error) {
      return reasonOf(error);
    }
  }

  function renew() {
    if (current) onState("closed");
    connect();
  }

  connect();
  return { publish, renew, close, isDown: () => !current };
}
