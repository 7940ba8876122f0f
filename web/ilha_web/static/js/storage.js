// localStorage, kept apart from other copies of Ilha under the same origin.
export function createStorage(scope, report) {
  const base = `ilha:${scope}:`;
  let askedToPersist = false;

  function attempt(action, fallback) {
    try {
      return action();
    } catch (error) {
      return typeof fallback === "function" ? fallback(error) : fallback;
    }
  }

  addEventListener("storage", (event) => (event.key === null || event.key.startsWith(base)) && report("storage"));

  return {
    read: (key) => attempt(() => localStorage.getItem(base + key) ?? "", ""),
    write: (key, text) =>
      attempt(
        () => {
          if (text) localStorage.setItem(base + key, text);
          else localStorage.removeItem(base + key);
          if (!askedToPersist && key !== "settings") {
            askedToPersist = true; // Safari erases the rest after a week without a visit
            navigator.storage?.persist?.().catch(() => {});
          }
          return "";
        },
        (error) => (error.name === "QuotaExceededError" ? "full" : "blocked"),
      ),
    stored: (prefix) =>
      attempt(() => {
        const keys = Object.keys(localStorage).filter((key) => key.startsWith(base + prefix));
        return JSON.stringify(Object.fromEntries(keys.map((key) => [key.slice(base.length), localStorage.getItem(key)])));
      }, "{}"),
  };
}
