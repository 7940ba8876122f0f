// The browser, as ilha_web.browser.Browser describes it. Python decides; this only carries out.
import { createAddress } from "./address.js";
import { listenToInput } from "./input.js";
import { paint } from "./paint.js";
import { playSound } from "./sounds.js";
import { createStorage } from "./storage.js";

const QR_MARGIN = 4;

export function createDom(host) {
  const root = document.documentElement;
  const timers = new Map();
  let receive = null;
  let early = null; // a tap on the plain home screen, kept until Python is ready for it

  function signal(kind, name, arg = "", value = "") {
    try {
      if (receive) receive(kind, name, arg, value);
      else if (kind !== "on") early = [kind, name, arg, value];
    } catch (error) {
      host.crash(error);
    }
  }
  // Never from inside a call that Python made.
  const report = (name, arg, value) => queueMicrotask(() => signal("on", name, arg, value));
  const address = createAddress(report);
  listenToInput(signal);

  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      report("copied", "", "done");
    } catch {
      document.querySelector("dialog textarea")?.select();
      report("copied", "", document.execCommand("copy") ? "done" : "failed");
    }
  }

  return {
    ...createStorage(host.build.scope, report),
    ...address,
    listen(receiver) {
      receive = receiver.copy(); // Python lends its function only for the length of this call
      host.offline.watch((state) => report("offline", "", state));
      if (early && !location.hash) queueMicrotask(() => signal(...early));
    },
    facts: () =>
      JSON.stringify({
        build: host.build,
        language: root.lang,
        pageUrl: location.href.split(/[?#]/)[0],
        canShare: Boolean(navigator.share),
        minutesBehindUtc: new Date().getTimezoneOffset(),
      }),
    paint: (html) => paint(host.morphdom, html),
    dress(language, theme, title) {
      if (root.lang !== language) root.lang = language;
      if (root.dataset.theme !== theme) root.dataset.theme = theme;
      if (document.title !== title) document.title = title;
    },
    announce(text) {
      // Everything outside a modal dialog is inert, so the words go where they will be heard.
      queueMicrotask(() => {
        const region = document.querySelector("dialog[open] [aria-live]") ?? document.getElementById("announcer");
        const line = document.createElement("p");
        line.textContent = text;
        region.append(line);
        while (region.children.length > 4) region.firstChild.remove();
      });
    },
    sound: playSound,
    later(name, milliseconds) {
      clearTimeout(timers.get(name));
      timers.set(name, setTimeout(() => signal("on", name), milliseconds));
    },
    think: (request) => host.bots.ask(request, (kind, text) => signal("on", "thought", kind, text)),
    stop_thinking: () => host.bots.cancel(),
    warm_bots: () => void setTimeout(host.bots.warm),
    share: (text) => void navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(text)),
    copy: (text) => void copy(text),
    download(name, text) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
    draw_qr(text) {
      host.qrcode().then((qrcode) => {
        const code = qrcode(0, "L");
        code.addData(text);
        code.make();
        const size = code.getModuleCount();
        let path = "";
        for (let y = 0; y < size; y++) {
          for (let x = 0; x < size; x++) if (code.isDark(y, x)) path += `M${x + QR_MARGIN} ${y + QR_MARGIN}h1v1h-1z`;
        }
        report("qr", String(size + 2 * QR_MARGIN), path);
      }, console.warn);
    },
    fetch: (path) => void host.asset(path).catch(() => "").then((text) => report("fetched", path, text)),
    print: () => void setTimeout(() => window.print()),
    update: () => void host.offline.update(),
  };
}
