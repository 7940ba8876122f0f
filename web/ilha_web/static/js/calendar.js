// The device's local date. It is read afresh each time, since a page may stay open overnight, or on a journey.

const DAY_MS = 86_400_000;
// A timer set for midnight would miss it when the device sleeps or changes its time zone.
const CHECK_EVERY_MS = 30_000;

/** The local date, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The time zone's offset at a given moment. @param {number} seconds Since 1970. */
export const minutesBehindUtc = (seconds) => new Date(1000 * seconds).getTimezoneOffset();

/** Calls back whenever the local date has changed. @param {() => void} changed */
export function watchDate(changed) {
  let known = today();
  function check() {
    if (known === today()) return;
    known = today();
    changed();
  }
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener("visibilitychange", check);
}
