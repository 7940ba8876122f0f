// What online play needs from the browser. It is `Transport` in ../transport.py.
/** @import { Nostr } from "./nostr.js" */
/** @import { Host } from "../../../static/js/dom.js" */
/** @import { Send } from "../../../static/js/page.js" */
import { decrypted, openChannel } from "./channel.js";
import { createNotifier, isTouchScreen } from "./notifier.js";
import { listenForPointing, point } from "./pointing.js";
import { createRelay } from "./relay.js";
import { setClock, siteTime } from "./site-clock.js";

const ENTRY_KIND = 1742; // It is only ever inside a message.
const ASLEEP_MS = 30_000; // After this long out of view, a socket may be dead without saying so.
const CLOCK_WAIT_MS = 2000; // A site that answers later than this corrects the clock when it does.

/** @param {string} content */
const entryTemplate = (content) => ({ kind: ENTRY_KIND, created_at: 0, tags: [], content });

/** @param {Host} host @param {Send} signal */
export async function start(host, signal) {
  const checkClock = () => setClock(!host.build.single);
  const [library] = await Promise.all([
    host.module("nostr.js"),
    Promise.race([checkClock(), new Promise((resolve) => setTimeout(resolve, CLOCK_WAIT_MS))]),
  ]);
  const nostr = /** @type {{default: Nostr}} */ (library).default;
  const { bytesToHex, hexToBytes } = nostr.utils;
  const relays = new Map(host.build.relays.map((url) => [url, createRelay(nostr, url)]));
  let hiddenAt = Infinity;
  let isClosing = false; // Some browsers say so before they call the page hidden.

  /** @param {boolean} evenIfOpen */
  function reconnect(evenIfOpen) {
    for (const relay of relays.values()) relay.reconnect(evenIfOpen);
  }

  listenForPointing((places) => signal("point-at", places));
  addEventListener("online", () => reconnect(true));
  addEventListener("pagehide", () => {
    isClosing = true;
    signal("page-hidden");
  });
  document.addEventListener("visibilitychange", () => {
    isClosing &&= document.hidden;
    if (!document.hidden) reconnect(Date.now() - hiddenAt > ASLEEP_MS);
    hiddenAt = document.hidden ? Date.now() : Infinity;
    signal(document.hidden ? "page-hidden" : "page-shown");
  });

  return {
    ...createNotifier(host.build.notify, signal),
    /**
     * @param {string} topic
     * @param {number} since
     * @param {string} roomSecret
     * @param {string} deviceSecret
     */
    open: (topic, since, roomSecret, deviceSecret) =>
      openChannel(nostr, relays, { topic, since, roomSecret, deviceSecret }, (reports) =>
        signal("relays-reported", topic, reports),
      ),
    point,
    reconnect: () => reconnect(false),
    /** @param {string} url @param {number} seconds */
    stay_away: (url, seconds) => relays.get(url)?.stayAway(seconds),
    seconds: () => performance.now() / 1000,
    site_time: siteTime,
    check_clock: () => void checkClock(),
    is_hidden: () => isClosing || document.hidden,
    may_be_frozen: () => isClosing || (document.hidden && isTouchScreen()),
    new_secret: () => bytesToHex(nostr.generateSecretKey()),
    /** @param {string} secret */
    key_of: (secret) => nostr.getPublicKey(hexToBytes(secret)),
    /** @param {string} secret @param {string} body */
    sign: (secret, body) => nostr.finalizeEvent(entryTemplate(body), hexToBytes(secret)).sig,
    /** @param {string} secret @param {string} text */
    encrypt: (secret, text) => nostr.nip44.encrypt(text, hexToBytes(secret)),
    /** @param {string} secret @param {string} encrypted */
    decrypt: (secret, encrypted) => decrypted(nostr, encrypted, hexToBytes(secret)),
    /** @param {string} pubkey @param {string} body @param {string} sig */
    verify(pubkey, body, sig) {
      const event = { ...entryTemplate(body), pubkey };
      return pubkey.length === 64 && nostr.verifyEvent({ ...event, sig, id: nostr.getEventHash(event) });
    },
  };
}
