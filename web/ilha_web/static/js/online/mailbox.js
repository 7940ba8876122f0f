// Signs, encrypts and carries a room's letters. What to send, and when, is decided in ilha_web/online.
/** @import { Nostr, NostrEvent } from "./nostr.js" */
/** @import { Send } from "../page.js" */
import { openLine } from "./line.js";

const STORED_KIND = 31_742; // addressable
const PASSING_KIND = 21_742; // ephemeral
const ENTRY_KIND = 1742; // only ever inside a letter
const HOUR = 3600;
const KEPT_FOR = 45 * 24 * HOUR;
const CLOCK_GUESSES = [0, -HOUR, HOUR, -8 * HOUR, 8 * HOUR, -24 * HOUR];
// A relay that leaves dates to a write policy says "blocked".
const DATE_REFUSED =
  /^(invalid|blocked):.*\b(created_at|creation|date|time|timestamp|future|old|late|early|expired)\b/i;
const ASLEEP_MS = 30_000; // after this long out of view, a socket may be dead without saying so

const seconds = () => performance.now() / 1000;

/** @param {string} content */
const entryTemplate = (content) => ({ kind: ENTRY_KIND, created_at: 0, tags: [], content });

/** `Mail` in ilha_web/platform/mail.py. @param {Nostr} nostr @param {Send} signal */
export function createMail(nostr, signal) {
  const { bytesToHex, hexToBytes } = nostr.utils;

  /**
   * @param {string} relays
   * @param {string} topic
   * @param {string} roomSecret
   * @param {string} deviceSecret
   */
  function open(relays, topic, roomSecret, deviceSecret) {
    const [cipherKey, signingKey] = [hexToBytes(roomSecret), hexToBytes(deviceSecret)];
    // Slots are this visit's own, so that neither a reload nor another tab can overwrite them.
    const visit = bytesToHex(crypto.getRandomValues(new Uint8Array(8)));
    let last = { slot: -1, date: 0 };
    let departure = -Infinity;
    let guesses = 0;
    let hiddenAt = Infinity;
    let isOpen = true;
    const live = new Set();
    /** @type {string[][]} */
    const reports = [];

    /** What a relay has stored is passed on in one piece. @param {string} kind @param {string} url @param {string[]} details */
    function hear(kind, url, ...details) {
      if (kind === "opened") live.add(url);
      if (kind === "closed") live.delete(url);
      reports.push([kind, url, ...details]);
      if (kind !== "letter" || live.has(url)) queueMicrotask(passOn);
    }

    function passOn() {
      if (isOpen && reports.length) signal("heard", topic, JSON.stringify(reports.splice(0)));
    }

    const now = () => Math.floor(Date.now() / 1000) + CLOCK_GUESSES[guesses % CLOCK_GUESSES.length];

    /** @param {NostrEvent} event */
    function decrypted(event) {
      try {
        return nostr.nip44.decrypt(event.content, cipherKey);
      } catch {
        return ""; // anybody can write under the room's topic
      }
    }

    const lines = new Map(
      (relays.match(/\S+/g) ?? []).map((url) => [
        url,
        openLine(nostr, url, {
          filter: { kinds: [STORED_KIND, PASSING_KIND], "#z": [topic] },
          authenticate: async (template) =>
            nostr.finalizeEvent({ ...template, created_at: now() }, signingKey),
          onEvent: (event) => hear("letter", url, event.pubkey, decrypted(event)),
          onState: (state) => hear(state, url),
        }),
      ]),
    );

    /**
     * @param {string} to
     * @param {number | undefined} slot
     * @param {string} text
     */
    function send(to, slot, text) {
      // A relay keeps the later of two events in one slot, and dates are in whole seconds.
      const date = slot === last.slot ? Math.max(now(), last.date + 1) : now();
      const tags = [
        ["z", topic],
        ["expiration", String(date + KEPT_FOR)],
      ];
      if (slot !== undefined) {
        last = { slot, date };
        tags.push(["d", `${visit}-${slot}`]);
      }
      const kind = slot === undefined ? PASSING_KIND : STORED_KIND;
      const content = nostr.nip44.encrypt(text, cipherKey);
      const event = nostr.finalizeEvent({ kind, created_at: date, tags, content }, signingKey);
      const guess = guesses;
      for (const url of to.split(" ")) {
        lines
          .get(url)
          ?.publish(event)
          .then((refusal) => {
            if (slot === undefined) return;
            if (refusal && DATE_REFUSED.test(refusal)) guesses = guess + 1;
            hear(refusal === null ? "accepted" : "refused", url, refusal ?? "");
          });
      }
      // The library writes to its sockets only once Python has finished its turn.
      queueMicrotask(() => {
        departure = seconds();
      });
    }

    /** @param {boolean} all whether connections that seem alive are made anew too */
    function renew(all) {
      for (const line of lines.values()) if (all || line.isDown()) line.renew();
    }

    function onVisibility() {
      if (!document.hidden) renew(Date.now() - hiddenAt > ASLEEP_MS);
      hiddenAt = document.hidden ? Date.now() : Infinity;
    }

    const listening = new AbortController();
    document.addEventListener("visibilitychange", onVisibility, { signal: listening.signal });
    addEventListener("online", () => renew(true), { signal: listening.signal });

    function close() {
      isOpen = false;
      listening.abort();
      for (const line of lines.values()) line.close();
    }

    return { send, departure: () => departure, renew, close };
  }

  addEventListener("pagehide", () => signal("departing"));
  document.addEventListener("visibilitychange", () => document.hidden || signal("returned"));

  return {
    open,
    seconds,
    /** @param {number} count */
    badge: (count) => void navigator.setAppBadge?.(count).catch(() => {}),
    // Desktop browsers have the function too, and no motor.
    vibrate: () => matchMedia("(pointer: coarse)").matches && Boolean(navigator.vibrate?.([90, 60, 90])),
    new_secret: () => bytesToHex(nostr.generateSecretKey()),
    /** @param {string} secret */
    key_of: (secret) => nostr.getPublicKey(hexToBytes(secret)),
    /**
     * @param {string} secret
     * @param {string} body
     */
    sign: (secret, body) => nostr.finalizeEvent(entryTemplate(body), hexToBytes(secret)).sig,
    /**
     * @param {string} pubkey
     * @param {string} body
     * @param {string} sig
     */
    verify(pubkey, body, sig) {
      const event = { ...entryTemplate(body), pubkey };
      return pubkey.length === 64 && nostr.verifyEvent({ ...event, sig, id: nostr.getEventHash(event) });
    },
  };
}
