// The game's code in the address. A game takes one entry in the history, so that Back leaves it.
const RETRY_MS = 1000;

export function createAddress(report) {
  const current = () => location.hash.slice(1);
  let wanted = current();
  let retry;

  function write() {
    clearTimeout(retry);
    if (current() === wanted) return;
    const url = location.href.split("#")[0] + (wanted && `#${wanted}`);
    try {
      if (current()) history.replaceState(null, "", url);
      else history.pushState(null, "", url);
    } catch {
      // Safari throws when the address changes too often; Chromium ignores the call.
    }
    if (current() !== wanted) retry = setTimeout(write, RETRY_MS);
  }

  addEventListener("hashchange", (event) => {
    clearTimeout(retry);
    report("address", "", new URL(event.newURL).hash.slice(1));
  });

  return {
    address: current,
    set_address(code) {
      wanted = code;
      write();
    },
  };
}
