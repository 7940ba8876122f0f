// The game's code in the address. Whatever lies beyond the home screen takes one entry in the history, so that
// Back leaves it and not the site.
const RETRY_MS = 1000;
const BEYOND_HOME = "beyond home";

export function createAddress(report) {
  const current = () => location.hash.slice(1);
  let wanted = current();
  let catchesBack = false;
  let retry;

  function write() {
    clearTimeout(retry);
    const home = location.href.split("#")[0];
    const url = home + (wanted && `#${wanted}`);
    try {
      if (history.state !== BEYOND_HOME && (catchesBack || (wanted && !current()))) {
        if (current()) history.replaceState(null, "", home); // a link that was opened directly
        history.pushState(BEYOND_HOME, "", url);
      } else if (current() !== wanted) history.replaceState(history.state, "", url);
    } catch {
      // Safari throws when the address changes too often; Chromium ignores the call.
    }
    if (current() !== wanted) retry = setTimeout(write, RETRY_MS);
  }

  addEventListener("hashchange", (event) => {
    clearTimeout(retry);
    report("address", "", new URL(event.newURL).hash.slice(1));
  });
  addEventListener("popstate", () => {
    if (!wanted && !current()) report("address"); // no hashchange will follow
  });

  return {
    address: current,
    set_address(code, catches) {
      [wanted, catchesBack] = [code, catches];
      write();
    },
  };
}
