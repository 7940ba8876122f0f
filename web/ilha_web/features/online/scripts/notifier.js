// The device's ways of saying that it is somebody's turn. It is `Notifier` in ../alerts/notifier.py.
/** @import { Send } from "../../../static/js/page.js" */

const TIMEOUT_MS = 10_000;

export const isTouchScreen = () => matchMedia("(pointer: coarse)").matches;
/** An iPhone has notifications only in an app on its Home Screen. */
const permission = () => globalThis.Notification?.permission ?? "unsupported";
/** Phones show notifications only through a service worker, which the single file does not have. */
const registration = async () => navigator.serviceWorker?.getRegistration().catch(() => undefined);

/** @param {string} server The site's ntfy server. @param {Send} signal */
export function createNotifier(server, signal) {
  let count = 0;
  const showBadge = () => void navigator.setAppBadge?.(count).catch(() => {});

  /** @param {string} title @param {string} body @param {string} address @param {boolean} isAtTable */
  async function notify(title, body, address, isAtTable) {
    if (permission() !== "granted" || (!document.hidden && document.hasFocus())) return;
    const icon = document.querySelector("link[rel=apple-touch-icon]")?.getAttribute("href") ?? undefined;
    const options = { body, icon, tag: address };
    const worker = await registration();
    if (worker?.active) {
      const link = new URL(`#${address}`, location.href).href;
      await worker.showNotification(title, {
        ...options,
        data: { link, table: isAtTable ? location.href : "" },
      });
      return;
    }
    const notification = new Notification(title, options);
    notification.onclick = () => {
      window.focus();
      if (!isAtTable) location.hash = address;
    };
    addEventListener("focus", () => notification.close(), { once: true });
  }

  // A notification with the tag of one that is still listed would replace it in silence.
  addEventListener("focus", async () => {
    if (permission() !== "granted") return;
    for (const notification of (await (await registration())?.getNotifications()) ?? []) notification.close();
  });

  return {
    permission,
    ask_permission() {
      Notification.requestPermission().then(() => {
        showBadge(); // An iPhone shows the badge only once notifications are allowed.
        signal("permission-answered");
      });
    },
    /** @param {Parameters<typeof notify>} details */
    notify: (...details) => void notify(...details).catch(() => {}),
    /** @param {number} awaited */
    badge(awaited) {
      count = awaited;
      showBadge();
    },
    // Desktop browsers have the function too, and no motor.
    vibrate: () => isTouchScreen() && Boolean(navigator.vibrate?.([90, 60, 90])),
    is_touch_screen: isTouchScreen,
    /** As plain text, which needs no preflight. It goes on if the page is closed. @param {string} purpose @param {string} body */
    publish_alert(purpose, body) {
      const signalling = (/** @type {boolean} */ succeeded) =>
        signal("alert-published", purpose, succeeded ? "on" : "");
      fetch(`${server}/`, {
        method: "POST",
        body,
        keepalive: true,
        credentials: "omit",
        referrerPolicy: "no-referrer",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      }).then(
        (response) => signalling(response.ok),
        () => signalling(false),
      );
    },
  };
}
