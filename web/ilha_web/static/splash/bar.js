// The bar at the foot of the page: progress, or why Ilha did not start.
import { element } from "./element.js";

const STALL_MS = 30_000;

/** @param {Record<string, string>} words */
export function createBar(words) {
  /** @type {"loading" | "failed" | "ready"} */
  let state = "loading";
  let stallTimer = 0;
  let shown = -1;

  /** @param {string} key */
  function say(key, file = "") {
    const sentence = words[key].split("{file}").join(file);
    if (element("boot-message").textContent !== sentence) element("boot-message").textContent = sentence;
  }

  function stall() {
    say("stalled");
    element("boot-retry").hidden = false;
  }

  /** @param {number} percent @param {string} key */
  function progress(percent, key) {
    if (state !== "loading") return;
    say(key);
    if (percent >= shown + 1) {
      shown = Math.floor(percent);
      element("boot-progress").setAttribute("value", String(shown));
    }
    element("boot-retry").hidden = true;
    clearTimeout(stallTimer);
    stallTimer = setTimeout(stall, STALL_MS);
  }

  /** The first failure is the cause; later ones follow from it.
   * @param {string} key */
  function fail(key, file = "", detail = "") {
    if (state !== "loading") return;
    state = "failed";
    clearTimeout(stallTimer);
    element("boot").dataset.failed = key;
    element("boot-message").setAttribute("role", "alert");
    say(key, file);
    element("boot-progress").hidden = true;
    element("boot-detail").textContent = detail;
    element("boot-detail").hidden = !detail;
    element("boot-retry").hidden = key === "from_disk";
  }

  /** @param {string} report */
  function crash(report) {
    if (state === "failed") return;
    state = "loading";
    element("boot").hidden = false;
    // An open dialog would keep the retry out of reach.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    fail("crashed", "", report);
  }

  function done() {
    if (element("boot").dataset.failed === "crashed") return;
    state = "ready";
    clearTimeout(stallTimer);
    delete element("boot").dataset.failed;
    element("boot").hidden = true;
  }

  /** @param {(thorough: boolean) => void} retry Is told whether this release has failed to start. */
  function show(retry) {
    element("boot").hidden = false;
    element("boot-retry").textContent = words.retry;
    element("boot-retry").addEventListener("click", () => {
      element("boot-retry").hidden = true;
      say("retrying");
      retry(state === "failed" && element("boot").dataset.failed !== "crashed");
    });
    progress(0, "downloading");
  }

  return { show, progress, fail, crash, done };
}
