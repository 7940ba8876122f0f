// The browser, as ilha_web.platform.browser.Browser describes it. Python decides; this only carries out.
/** @import { Build } from "../types.js" */
/** @import { Lent, Morphdom, Send } from "./page.js" */
import { createAddress } from "./address.js";
import { stageScale, watchBoardSize } from "./board-size.js";
import { minutesBehindUtc, today, watchDate } from "./calendar.js";
import { noteMarkupPainted } from "./garbage.js";
import { listenToInput } from "./input.js";
import { paint } from "./paint.js";
import { createPaintAhead } from "./paint-ahead.js";
import { parsePatches } from "./patch.js";
import { sharpenPictures } from "./pictures.js";
import { createSharing } from "./sharing.js";
import { watchWhatIsShown } from "./shown.js";
import { createSounds } from "./sounds.js";
import { createStorage } from "./storage.js";
import { wordTipsBy } from "./tips.js";

const IN_APP = /\bLine\/|FBAN|FBAV|Instagram|Barcelona|MicroMessenger|; wv\)/;

/** `Facts.separate_storage`. Only on iOS is `standalone` false in a tab, whose storage the installed app lacks. */
function separateStorage() {
  if (IN_APP.test(navigator.userAgent)) return "app";
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 1 ? "safari" : "";
}

const HIDDEN_FRAME_MS = 200; // a tab that is out of sight has no frames
const ANNOUNCEMENTS_KEPT = 4;

/**
 * @typedef {object} Host
 * @property {Build} build
 * @property {Morphdom} morphdom
 * @property {(path: string) => Promise<string>} asset
 * @property {(path: string) => Promise<unknown>} module
 * @property {ReturnType<typeof import("./bots.js").createBots>} bots
 * @property {ReturnType<typeof import("./offline.js").createOffline>} offline
 * @property {(error: unknown) => void} crash
 * @property {() => void} painted
 * @property {(address: string) => boolean} hasGames
 * @property {(name: string) => boolean} hasFeature
 * @property {(name: string) => void} loadFeature
 * @property {(listener: () => void) => void} watchCode
 * @property {() => Promise<void>} loadDecoder
 */

/** @typedef {{start(host: Host, send: Send): Promise<unknown>}} Script A feature's NAME.entry.js. */

/** @param {Host} host */
export function createDom(host) {
  const root = document.documentElement;
  const timers = new Map(/** @type {[string, number][]} */ ([]));
  /** @type {Send | null} */
  let receive = null;
  /** A tap made before Python was ready for it, and the address that it was made at. */
  let early = { command: /** @type {Parameters<Send> | null} */ (null), address: "" };
  let isFrameAwaited = false;
  /** @type {(Event & {prompt?: () => void}) | null} */
  let installer = null;
  /** By name, the start of each feature's script, and then what it returned. */
  const starts = new Map(/** @type {[string, Promise<unknown>][]} */ ([]));
  const scripts = new Map(/** @type {[string, unknown][]} */ ([]));

  /** @type {Send} */
  function toPython(...command) {
    try {
      receive?.(...command);
    } catch (error) {
      receive = null; // Python is in no state to go on, and might take the game out of the address
      host.crash(error);
    }
  }
  const { send, prepareMove, prepareSheet, sendUnsent } = createPaintAhead(
    host.morphdom,
    paintParsed,
    toPython,
  );
  /** Never from inside a call that Python made. @type {Send} */
  const report = (...command) => queueMicrotask(() => send(...command));
  const shown = watchWhatIsShown();
  const boardSize = watchBoardSize(() => report("board-resized"));
  const storage = createStorage(host.build.scope, report);

  /** @param {import("./patch.js").ParsedPatch[]} patches */
  function paintParsed(patches) {
    paint(host.morphdom, patches);
    shown.notePaint();
    boardSize.notePaint();
    sharpenPictures(stageScale());
    host.painted();
  }

  function leaving() {
    sendUnsent();
    framed();
  }

  function framed() {
    if (!isFrameAwaited) return;
    isFrameAwaited = false;
    send("painted");
  }

  const tellConnection = () => report("connected", navigator.onLine ? "on" : "");
  listenToInput(
    (...command) => {
      if (receive) send(...command);
      else early = { command, address: location.hash };
    },
    shown.since,
    host.loadDecoder,
  );
  watchDate(() => report("day-changed"));
  addEventListener("pagehide", leaving);
  document.addEventListener("visibilitychange", leaving);
  for (const change of ["online", "offline"]) addEventListener(change, tellConnection);
  addEventListener("beforeinstallprompt", (event) => {
    installer = event;
    report("can-install");
  });

  return {
    ...storage,
    ...createSounds(host.module),
    ...createAddress(report),
    ...createSharing(host.module, report),
    /** @param {Lent<Send>} receiver @param {Lent<(subject: string, move: string) => string>} describer */
    listen(receiver, describer) {
      receive = receiver.copy();
      wordTipsBy(describer.copy());
      if (early.command && early.address === location.hash) report(...early.command);
      host.offline.watch((state) => report("offline-changed", state));
      host.watchCode(() => report("code-loaded"));
      storage.askWhetherItLasts();
      if (!navigator.onLine) tellConnection();
      if (installer) report("can-install");
    },
    facts: () =>
      JSON.stringify({
        build: host.build,
        language: root.lang,
        pageUrl: location.href.split(/[?#]/)[0],
        canShare: Boolean(navigator.share),
        separateStorage: separateStorage(),
      }),
    today,
    minutes_behind_utc: minutesBehindUtc,
    has_games: host.hasGames,
    has_feature: host.hasFeature,
    load_feature: host.loadFeature,
    /** @param {string} patches */
    paint(patches) {
      paintParsed(parsePatches(patches));
      noteMarkupPainted(patches.length);
    },
    prepare_move: prepareMove,
    prepare_sheet: prepareSheet,
    board_size: boardSize.read,
    after_frame() {
      if (isFrameAwaited) return;
      isFrameAwaited = true;
      requestAnimationFrame(() => setTimeout(framed));
      if (document.hidden) setTimeout(framed, HIDDEN_FRAME_MS);
    },
    /** @param {string} language @param {string} theme @param {string} title */
    set_document(language, theme, title) {
      if (root.lang !== language) root.lang = language;
      if (root.dataset.theme !== theme) root.dataset.theme = theme;
      if (document.title !== title) document.title = title;
    },
    announce,
    /** @param {string} command @param {number} milliseconds */
    later(command, milliseconds) {
      clearTimeout(timers.get(command));
      timers.set(command, setTimeout(send, milliseconds, command));
    },
    /** @param {string} request */
    think: (request) => host.bots.ask(request, (kind, text) => send("thought", kind, text)),
    /** @param {string} name */
    async load_script(name) {
      const start = async () => /** @type {Script} */ (await host.module(`js/${name}.js`)).start(host, send);
      if (!starts.has(name)) starts.set(name, start());
      try {
        scripts.set(name, await starts.get(name));
      } catch {
        starts.delete(name);
      }
      send("script-loaded", scripts.has(name) ? "on" : "");
    },
    /** @param {string} name */
    script: (name) => scripts.get(name),
    stop_thinking: () => host.bots.cancel(),
    warm_bots: () => void setTimeout(host.bots.warm),
    /** @param {string} path */
    fetch(path) {
      const fetching = host.asset(path).catch(() => "");
      fetching.then((text) => report("fetched", path, text));
    },
    print: () => void setTimeout(() => window.print()),
    update: () => void host.offline.update(),
    install: () => void installer?.prompt?.(),
  };
}

/** Everything outside a modal dialog is inert, so the words go where they will be heard. @param {string} text */
function announce(text) {
  queueMicrotask(() => {
    const region = document.querySelector("dialog[open] [aria-live]") ?? document.getElementById("announcer");
    region?.append(Object.assign(document.createElement("p"), { textContent: text }));
    while (region && region.children.length > ANNOUNCEMENTS_KEPT) region.firstChild?.remove();
  });
}
