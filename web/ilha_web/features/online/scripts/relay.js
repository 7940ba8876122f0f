// The one socket to a relay, which all rooms share. It reads what the relay holds for each room, goes on
// listening, and reconnects with growing waits.
/** @import { Nostr, NostrEvent, Relay, Template } from "./nostr.js" */

const LONGEST_FRAME = 65_536;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
const TIMEOUT_MS = 10_000;
const ECHO_MS = 3000;
const STEADY_MS = 30_000; // A connection that lasts this long starts the waits afresh.
const UNUSED_MS = 30_000; // A socket outlasts its last room by this much, since the next screen may want it.
const RECENT_MS = 3000; // A room that opens this soon after a failed attempt waits for the next.
const FULL_PAGE = 100; // No common relay cuts an answer shorter.

/**
 * A room's interest in the relay.
 * @typedef {object} Listener
 * @property {object} filter
 * @property {(template: Template) => Promise<NostrEvent>} authenticate
 * @property {(event: NostrEvent) => void} onEvent
 * @property {() => void} onOpened All that was stored has been read.
 * @property {(reason: string) => void} onClosed
 */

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

/** The library words a timeout or a lost socket itself. A relay's own reason begins with a word and a colon.
 * @param {string} reason */
const isRelaysOwn = (reason) => /^[a-z-]+:/.test(reason);

/** @param {Nostr} nostr @param {string} url */
export function createRelay(nostr, url) {
  /** Each listener, with the function that ends its subscriptions. @type {Map<Listener, () => void>} */
  const listeners = new Map();
  /** What to call when an event comes back, by its id. @type {Map<string, () => void>} */
  const echoes = new Map();
  /** @type {Relay | null} */
  let socket = null;
  let isConnected = false;
  let notice = ""; // The relay's latest NOTICE, which may be its only explanation of a failure.
  let wait = FIRST_WAIT_MS;
  let attemptedAt = -Infinity;
  let awayUntil = 0;
  let timer = 0;
  let unusedTimer = 0;

  /** @param {unknown} error */
  const explained = (error) => (isRelaysOwn(reasonOf(error)) ? reasonOf(error) : notice);

  /**
   * Answers a demand for authentication, and tries once more.
   * @template T
   * @param {Relay} relay
   * @param {Listener} listener
   * @param {() => Promise<T>} attempt
   */
  const authenticated = (relay, listener, attempt) =>
    attempt().catch(async (error) => {
      if (!reasonOf(error).startsWith("auth-required:")) throw error;
      await relay.auth(listener.authenticate);
      return attempt();
    });

  /**
   * Passes on the stored events that match, and resolves with their dates.
   * @param {Relay} relay
   * @param {object} filter
   * @param {Listener["onEvent"]} onEvent
   * @returns {Promise<number[]>}
   */
  const query = (relay, filter, onEvent) =>
    new Promise((resolve, reject) => {
      /** @type {number[]} */
      const dates = [];
      const subscription = relay.subscribe([filter], {
        eoseTimeout: 2 * TIMEOUT_MS,
        onevent(event) {
          dates.push(event.created_at);
          onEvent(event);
        },
        oneose() {
          resolve(dates);
          subscription.close();
        },
        onclose: (reason) => reject(new Error(reason)),
      });
    });

  /** Reads all that the relay holds for a listener, and then listens. @param {Relay} relay @param {Listener} listener */
  async function read(relay, listener) {
    const { filter } = listener;
    let [isWanted, isLive] = [true, false];
    /** @type {{close(): void} | undefined} */
    let subscription;
    listeners.get(listener)?.();
    listeners.set(listener, () => {
      isWanted = false;
      subscription?.close();
    });

    /** A stored event's own signature would prove nothing, since each entry in it has one. @param {NostrEvent} event */
    function onEvent(event) {
      if (!isWanted || (isLive && !nostr.verifyEvent(event))) return;
      listener.onEvent(event);
      echoes.get(event.id)?.();
    }

    /** @returns {Promise<number[]>} */
    const subscribe = () =>
      new Promise((resolve, reject) => {
        /** @type {number[]} */
        const dates = [];
        let hasReadStored = false;
        subscription = relay.subscribe([filter], {
          eoseTimeout: 2 * TIMEOUT_MS,
          onevent(event) {
            if (!hasReadStored) dates.push(event.created_at);
            onEvent(event);
          },
          oneose() {
            hasReadStored = true;
            resolve(dates);
          },
          onclose: (reason) => (hasReadStored ? isWanted && drop(relay, reason) : reject(new Error(reason))),
        });
      });

    try {
      let dates = await authenticated(relay, listener, subscribe);
      for (let until = Infinity; isWanted && dates.length >= FULL_PAGE && Math.min(...dates) < until; ) {
        until = Math.min(...dates);
        dates = await query(relay, { ...filter, until }, onEvent);
      }
    } catch (error) {
      if (isWanted) drop(relay, error);
    }
    isLive = true;
    if (isWanted) listener.onOpened();
    else subscription?.close();
  }

  async function connect() {
    disconnect();
    if (!listeners.size) return;
    if (Date.now() < awayUntil) {
      timer = setTimeout(connect, awayUntil - Date.now());
      for (const listener of listeners.keys()) listener.onClosed("");
      return;
    }
    const options = { enablePing: true, websocketImplementation: BoundedSocket, verifyEvent: () => true };
    const relay = new nostr.Relay(url, options);
    [socket, notice, attemptedAt] = [relay, "", performance.now()];
    relay.publishTimeout = TIMEOUT_MS;
    relay.onauth = [...listeners.keys()][0].authenticate;
    relay.onnotice = (text) => {
      notice = String(text);
    };
    relay.onclose = () => drop(relay, "");
    try {
      await relay.connect({ timeout: TIMEOUT_MS });
    } catch (error) {
      return drop(relay, error);
    }
    if (relay !== socket) return;
    isConnected = true;
    timer = setTimeout(() => {
      wait = FIRST_WAIT_MS;
    }, STEADY_MS);
    for (const listener of [...listeners.keys()]) read(relay, listener);
  }

  /** @param {Relay} relay @param {unknown} error */
  function drop(relay, error) {
    if (relay !== socket) return;
    disconnect();
    timer = setTimeout(connect, wait);
    wait = Math.min(2 * wait, LONGEST_WAIT_MS);
    for (const listener of listeners.keys()) listener.onClosed(explained(error));
  }

  function disconnect() {
    const relay = socket;
    [socket, isConnected] = [null, false];
    clearTimeout(timer);
    for (const [listener, stop] of listeners) {
      listeners.set(listener, () => {});
      stop();
    }
    relay?.close();
  }

  return {
    /** @param {Listener} listener */
    add(listener) {
      clearTimeout(unusedTimer);
      listeners.set(listener, () => {});
      wait = FIRST_WAIT_MS; // A room that has just been opened is wanted now.
      if (socket && isConnected) read(socket, listener);
      else if (socket) return;
      else if (performance.now() - attemptedAt >= RECENT_MS) connect();
      else {
        clearTimeout(timer);
        timer = setTimeout(connect, RECENT_MS);
        listener.onClosed("");
      }
    },

    /** @param {Listener} listener */
    remove(listener) {
      listeners.get(listener)?.();
      listeners.delete(listener);
      if (!listeners.size) unusedTimer = setTimeout(disconnect, UNUSED_MS);
    },

    /** Reads everything again for one listener. @param {Listener} listener */
    reread(listener) {
      if (!(socket && isConnected)) return;
      listener.onClosed("");
      read(socket, listener);
    },

    /** @param {boolean} evenIfOpen Whether a socket that seems alive is replaced too. */
    reconnect(evenIfOpen) {
      if (socket && !evenIfOpen) return;
      if (socket) for (const listener of listeners.keys()) listener.onClosed("");
      connect();
    },

    /** Opens no new socket for this long. @param {number} seconds */
    stayAway(seconds) {
      awayUntil = Date.now() + 1000 * seconds;
    },

    /**
     * Resolves with the relay's refusal, or with null if it accepted. A relay may accept an event and drop it,
     * so a stored event has by then been passed back to the listener, if the relay does hold it.
     * @param {Listener} listener
     * @param {NostrEvent} event
     * @param {boolean} isStored
     */
    async publish(listener, event, isStored) {
      const relay = socket;
      if (!relay) return "";
      const echo = new Promise((resolve) => echoes.set(event.id, () => resolve(true)));
      notice = "";
      try {
        await authenticated(relay, listener, () => relay.publish(event));
        const isEchoed = () => Promise.race([echo, new Promise((resolve) => setTimeout(resolve, ECHO_MS))]);
        if (isStored && !(await isEchoed())) await query(relay, { ids: [event.id] }, listener.onEvent);
        return null;
      } catch (error) {
        return explained(error);
      } finally {
        echoes.delete(event.id);
      }
    },
  };
}
