// The time as the site's server has it. Relays refuse an event whose date is far off, and a phone's clock may be.

const TOLERANCE_MS = 5000; // The Date header has only whole seconds, and takes a while to come.

let offset = 0;

/** The seconds since 1970. */
export const siteTime = () => (Date.now() + offset) / 1000;

/** Asks the site for the time. A page that was opened from a file, or is offline, keeps what it had. */
export async function setClock(/** @type {boolean} */ hasServer) {
  if (!hasServer) return;
  // The query keeps a shared cache from answering with the date of an earlier request.
  const asking = fetch(`${location.pathname}?time=${Math.random()}`, { method: "HEAD", cache: "no-store" });
  const date = Date.parse((await asking.catch(() => null))?.headers.get("Date") ?? "");
  if (date) offset = Math.abs(date - Date.now()) > TOLERANCE_MS ? date - Date.now() : 0;
}
