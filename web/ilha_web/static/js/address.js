// The address and the history. A screen that a tap leads to gets an entry; so does whatever first covers it,
// so that Back closes that and not the game.
//
// Chromium skips all of a page's entries once it adds one without a new tap. So none is ever added in answer to
// Back, and a cover's entry that is no longer needed is kept, for the next cover, rather than gone back from.
/** @import { Send } from "./page.js" */

const RETRY_MS = 1000;

/** `below` is the latest address of the entry before. @typedef {{index: number, isCover: boolean, below?: string}} Entry */

/** @param {Send} report */
export function createAddress(report) {
  const current = () => location.hash.slice(1);
  /** @returns {Entry | undefined} */
  const stamped = () => history.state?.ilha;
  let entry = stamped() ?? { index: 0, isCover: false };
  let wanted = { address: current(), beneath: current(), isCovered: false };
  let isTapped = false;
  let retry = 0;

  /** @param {"pushState" | "replaceState"} how @param {Entry} next @param {string} address */
  function write(how, next, address) {
    clearTimeout(retry);
    const url = location.href.split("#")[0] + (address && `#${address}`);
    try {
      if (how === "pushState" || location.href !== url || next !== entry || !stamped()) {
        history[how]({ ilha: next }, "", url);
      }
    } catch {
      // Safari throws when the address changes too often; Chromium ignores the call.
    }
    entry = stamped() ?? entry;
    if (how === "pushState") isTapped = false;
    if (location.href !== new URL(url).href) {
      retry = setTimeout(() => write("replaceState", entry, wanted.address), RETRY_MS);
    }
  }

  addEventListener("popstate", () => {
    clearTimeout(retry);
    const [left, reached] = [entry, stamped()];
    const step = reached ? reached.index - left.index : 0;
    entry = reached ?? { index: left.index + 1, isCover: false };
    isTapped = false;
    if (left.isCover && step === -1) {
      write("replaceState", entry, wanted.beneath);
      if (wanted.isCovered) report("uncover");
      else history.back();
    } else if (entry.isCover && step === 1) write("replaceState", entry, wanted.address);
    else report("address-changed", step === -1 ? (left.below ?? current()) : current());
  });
  for (const tap of ["click", "submit", "change"]) {
    const note = () => {
      isTapped = true;
    };
    addEventListener(tap, note, true);
  }

  return {
    address: current,
    /** @param {string} address @param {string} beneath @param {boolean} isCovered @param {string} arrival */
    set_address(address, beneath, isCovered, arrival) {
      const below = wanted.beneath;
      const isNew = arrival === "push" && beneath !== below;
      wanted = { address, beneath, isCovered };
      if (isNew && entry.isCover)
        write("replaceState", { index: entry.index, isCover: false, below }, address);
      else if (isNew && isTapped)
        write("pushState", { index: entry.index + 1, isCover: false, below }, address);
      else if (isCovered && !entry.isCover && isTapped && arrival === "stay" && beneath === below) {
        write("pushState", { index: entry.index + 1, isCover: true }, address);
      } else write("replaceState", entry, address);
    },
  };
}
