// localStorage, kept apart from other copies of Ilha under the same origin.
/** @import { Send } from "./page.js" */

const CACHE = "cache:";

/** @param {string} scope @param {Send} report */
export function createStorage(scope, report) {
  const base = `ilha:${scope}:`;
  /** Every entry but the caches, read once: a long shelf is searched often. @type {Map<string, string> | null} */
  let known = null;
  let askedToPersist = false;

  /** @param {string} prefix */
  const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(base + prefix));

  function entries() {
    try {
      known ??= new Map(
        keysUnder("")
          .filter((key) => !key.startsWith(base + CACHE))
          .map((key) => [key.slice(base.length), localStorage.getItem(key) ?? ""]),
      );
    } catch {
      return new Map(/** @type {[string, string][]} */ ([])); // storage is blocked
    }
    return known;
  }

  /** @param {string} prefix @param {string} holding */
  function matching(prefix, holding) {
    const found = [];
    for (const entry of entries())
      if (entry[0].startsWith(prefix) && entry[1].includes(holding)) found.push(entry);
    return found;
  }

  /** @param {string} key @param {string} text @returns {"" | "full" | "blocked"} */
  function put(key, text) {
    try {
      if (text) localStorage.setItem(base + key, text);
      else localStorage.removeItem(base + key);
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    remember(key, text);
    return "";
  }

  /** @param {string} key @param {string | null} text */
  function remember(key, text) {
    if (text && !key.startsWith(CACHE)) known?.set(key, text);
    else known?.delete(key);
  }

  /** @param {Promise<boolean> | undefined} answer */
  const tellWhetherItLasts = (answer = Promise.resolve(false)) =>
    answer.catch(() => false).then((lasts) => report("storage-lasts", lasts ? "on" : ""));

  addEventListener("storage", ({ key, newValue }) => {
    if (key === null) known = null;
    else if (key.startsWith(base) && !key.startsWith(base + CACHE))
      remember(key.slice(base.length), newValue);
    else return;
    report("storage-changed");
  });
  // A page that was put to sleep has heard of no changes.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    known = null;
    report("storage-changed");
  });

  return {
    /** Never from the copy, which may lag a moment behind another tab. @param {string} key */
    read(key) {
      try {
        return localStorage.getItem(base + key) ?? "";
      } catch {
        return "";
      }
    },
    /** @param {string} key @param {string} text */
    write(key, text) {
      let trouble = put(key, text);
      if (trouble === "full") {
        for (const cached of keysUnder(CACHE)) localStorage.removeItem(cached);
        trouble = put(key, text);
      }
      if (!trouble && !askedToPersist && /^(game|box|room):/.test(key)) {
        askedToPersist = true; // Safari erases the rest after a week without a visit
        tellWhetherItLasts(navigator.storage?.persist?.());
      }
      return trouble;
    },
    /** @param {string} prefix */
    stored: (prefix, holding = "") => JSON.stringify(Object.fromEntries(matching(prefix, holding))),
    /** @param {string} prefix @param {number} most */
    latest(prefix, most, lacking = "", holding = "") {
      const found = matching(prefix, holding).filter(([, text]) => !lacking || !text.includes(lacking));
      const timed = most ? found.map((entry) => ({ entry, time: timeOf(entry[1]) })) : [];
      const newest = timed.sort((one, other) => other.time - one.time).slice(0, most);
      return JSON.stringify([found.length, newest.map(({ entry }) => entry)]);
    },
    askWhetherItLasts: () => tellWhetherItLasts(navigator.storage?.persisted?.()),
  };
}

/** @param {string} text */
const timeOf = (text) => Number(/"time": (\d+)/.exec(text)?.[1] ?? 0);
