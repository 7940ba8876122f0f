// One room's traffic: encrypts and signs its messages, and reports what the relays say.
// It is `Channel` in ../transport.py. What to send, and when, is decided in ../protocol/relay_sync.py.
/** @import { Nostr } from "./nostr.js" */
/** @import { Listener, createRelay } from "./relay.js" */
import { siteTime } from "./site-clock.js";

const STORED_KIND = 31_742; // addressable
const PRESENCE_KIND = 21_742; // ephemeral
const KEPT_FOR = 45 * 24 * 3600;

const now = () => Math.floor(siteTime());

/** @param {Nostr} nostr @param {string} encrypted @param {Uint8Array} key */
export function decrypted(nostr, encrypted, key) {
  try {
    return nostr.nip44.decrypt(encrypted, key);
  } catch {
    return ""; // Anybody can write under a room's topic.
  }
}

/**
 * @param {Nostr} nostr
 * @param {Map<string, ReturnType<typeof createRelay>>} relays By address.
 * @param {{topic: string, since: number, roomSecret: string, deviceSecret: string}} room
 * @param {(reports: string) => void} onReports
 */
export function openChannel(nostr, relays, { topic, since, roomSecret, deviceSecret }, onReports) {
  const { bytesToHex, hexToBytes } = nostr.utils;
  const [cipherKey, signingKey] = [hexToBytes(roomSecret), hexToBytes(deviceSecret)];
  // Slots are this visit's own, so that neither a reload nor another tab can overwrite them.
  const visit = bytesToHex(crypto.getRandomValues(new Uint8Array(8)));
  let last = { slot: -1, date: 0 };
  let departure = -Infinity;
  let isOpen = true;
  /** The relays that have been read, each with an object that is new at each opening. @type {Map<string, object>} */
  const openings = new Map();
  /** @type {string[][]} */
  const reports = [];

  /** What a relay has stored is passed on in one piece. @param {string} kind @param {string} url @param {string[]} details */
  function report(kind, url, ...details) {
    if (kind === "opened") openings.set(url, {});
    if (kind === "closed") openings.delete(url);
    reports.push([kind, url, ...details]);
    if (kind !== "message" || openings.has(url)) queueMicrotask(passOn);
  }

  function passOn() {
    if (isOpen && reports.length) onReports(JSON.stringify(reports.splice(0)));
  }

  const links = [...relays].map(([url, relay]) => {
    /** @type {Listener} */
    const listener = {
      filter: { kinds: [STORED_KIND, PRESENCE_KIND], "#z": [topic], ...(since ? { since } : {}) },
      authenticate: async (template) => nostr.finalizeEvent({ ...template, created_at: now() }, signingKey),
      onEvent: (event) => report("message", url, event.pubkey, decrypted(nostr, event.content, cipherKey)),
      onOpened: () => report("opened", url),
      onClosed: (reason) => report("closed", url, reason),
    };
    relay.add(listener);
    return { url, relay, listener };
  });

  /**
   * @param {string} to Addresses, with spaces between.
   * @param {number | undefined} slot
   * @param {string} text
   */
  function send(to, slot, text) {
    const isStored = slot !== undefined;
    // A relay keeps the later of two events in one slot, and dates are in whole seconds.
    const date = slot === last.slot ? Math.max(now(), last.date + 1) : now();
    const tags = [
      ["z", topic],
      ["expiration", String(date + KEPT_FOR)],
    ];
    if (isStored) {
      last = { slot, date };
      tags.push(["d", `${visit}-${slot}`]);
    }
    const kind = isStored ? STORED_KIND : PRESENCE_KIND;
    const content = nostr.nip44.encrypt(text, cipherKey);
    const event = nostr.finalizeEvent({ kind, created_at: date, tags, content }, signingKey);
    for (const { url, relay, listener } of links.filter((link) => to.split(" ").includes(link.url))) {
      const opening = openings.get(url);
      relay.publish(listener, event, isStored).then((refusal) => {
        if (openings.get(url) !== opening) return;
        if (refusal !== null) report(isStored ? "refused" : "presence-refused", url, refusal);
        else if (isStored) report("accepted", url);
      });
    }
    // The library writes to its sockets only once Python has finished its turn.
    queueMicrotask(() => {
      departure = performance.now() / 1000;
    });
  }

  return {
    send,
    departure: () => departure,
    reread() {
      for (const { relay, listener } of links) relay.reread(listener);
    },
    close() {
      isOpen = false;
      for (const { relay, listener } of links) relay.remove(listener);
    },
  };
}
