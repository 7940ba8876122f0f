// localStorage, kept apart from other copies of Ilha under the same origin.
/** @import { Send } from "./page.js" */

const CACHE = "cache:";

/** @typedef {{key: string, text: string, time?: number}} Entry */

/** @param {string} scope @param {Send} report */
export function createStorage(scope, report) {
  const base = `ilha:${scope}:`;
  /** Every entry but the caches, read once: a long shelf is searched often. @type {Map<string, Entry> | null} */
  let known = null;
  /** By prefix, until anything changes. @type {Map<string, Entry[]>} */
  const sorted = new Map();
  let askedToPersist = false;

  /** @param {string} prefix */
  const keysUnder = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(base + prefix));

  function entries() {
    try {
      known ??= new Map(
        keysUnder("")
          .filter((key) => !key.startsWith(base + CACHE))
          .map((full) => ({ key: full.slice(base.length), text: localStorage.getItem(full) ?? "" }))
          .map((entry) => [entry.key, entry]),
      );
    } catch {
      return []; // storage is blocked
    }
    return [...known.values()];
  }

  /** @param {string} prefix @param {string} holding */
  const matching = (prefix, holding) =>
    entries().filter(({ key, text }) => key.startsWith(prefix) && text.includes(holding));

  /** @param {string} prefix */
  function newestFirst(prefix) {
    const every =
      sorted.get(prefix) ?? matching(prefix, "").sort((one, other) => timeOf(other) - timeOf(one));
    sorted.set(prefix, every);
    return every;
  }

  function forget() {
    known = null;
    sorted.clear();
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
    sorted.clear();
    if (text && !key.startsWith(CACHE)) known?.set(key, { key, text });
    else known?.delete(key);
  }

  /** @param {Promise<boolean> | undefined} answer */
  const tellWhetherItLasts = (answer = Promise.resolve(false)) =>
    answer.catch(() => false).then((lasts) => report("storage-lasts", lasts ? "on" : ""));

  addEventListener("storage", ({ key, newValue }) => {
    if (key === null) forget();
    else if (key.startsWith(base) && !key.startsWith(base + CACHE))
      remember(key.slice(base.length), newValue);
    else return;
    report("storage-changed");
  });
  // A page that was put to sleep has heard of no changes.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    forget();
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
    stored: (prefix, holding = "") =>
      JSON.stringify(Object.fromEntries(matching(prefix, holding).map(pairOf))),
    /** @param {string} prefix @param {number} most */
    latest(prefix, most, lacking = "", holding = "") {
      const every = newestFirst(prefix);
      const found = [];
      for (const entry of every) {
        if (found.length >= most) break;
        if (entry.text.includes(holding) && !(lacking && entry.text.includes(lacking)))
          found.push(pairOf(entry));
      }
      return JSON.stringify([every.length, found]);
    },
    askWhetherItLasts: () => tellWhetherItLasts(navigator.storage?.persisted?.()),
  };
}

/** @param {Entry} entry */
const pairOf = ({ key, text }) => [key, text];

/** @param {Entry} entry */
function timeOf(entry) {
  entry.time ??= Number(/"time": (\d+)/.exec(entry.text)?.[1] ?? 0);
  return entry.time;
}
