// Turns taps, keys and fields into commands for Python.
/** @import { Send } from "./page.js" */
import { whenFrameShows } from "./frame.js";
import { shortcutOf } from "./keys.js";
import { listenForNextField } from "./next-field.js";
import { createTapGuard } from "./taps.js";
import { ABOUT, hideTip, listenForTips, showTip } from "./tips.js";

const CONTROLS = "[data-move], [data-opens], [data-do]";
const ACTING = `${CONTROLS}, button, a, label, input, select, summary, dialog`;
const EXPLAINED = ".explaining :is(.board, .moves, .sheet-body)";
const SWIPE_PX = 50;
const CLICK_MS = 100;
const LARGEST_READ = 13_000_000; // above every limit that Python states, so that it can say which was passed

/** `typingIn` is the field whose own key is being handled. */
export const input = { byKeyboard: false, typingIn: /** @type {Element | null} */ (null) };

const position = () => document.getElementById("table")?.dataset.position ?? "";

/** @param {Event} event */
const targetOf = ({ target }) => (target instanceof Element ? target : document.body);

/** @typedef {(element: Element) => number} ShownSince When an element was first on the screen as it now is. */

/** @param {Send} send @param {ShownSince} shownSince @param {() => Promise<void>} loadDecoder */
export function listenToInput(send, shownSince, loadDecoder) {
  showFingers(send); // First, so that it also hears of a click that is refused.
  listenToTaps(send, shownSince);
  listenToSwipes(send);
  listenToKeys(send);
  listenToFields(send, loadDecoder);
  listenForNextField();
}

/** @param {Send} send @param {ShownSince} shownSince */
function listenToTaps(send, shownSince) {
  const guard = createTapGuard();
  const wasHeld = listenForTips(input);
  let down = { time: 0, isTouch: false };
  let judged = -1;

  /** @param {PointerEvent} event */
  function noteDown(event) {
    input.byKeyboard = false;
    down = { time: event.timeStamp, isTouch: event.pointerType === "touch" };
  }

  /** Before anything else hears of it, so that it holds for fields and links too. @param {MouseEvent} event */
  function judge(event) {
    // A label passes its click on to its field, with the same time.
    if (!event.isTrusted || !event.detail || event.timeStamp === judged) return;
    judged = event.timeStamp;
    const target = targetOf(event);
    const repeats = target.closest("[data-repeats]")?.getAttribute("data-do") ?? "";
    const { clientX: x, clientY: y, timeStamp: up, detail: count } = event;
    const tap = { x, y, down: down.time, up, shown: shownSince(target), count, repeats };
    // Until the board has turned, a tap on it is the last player's, so it does nothing.
    if (!guard.admits(tap) || target.closest("[data-handing-over] #board")) return swallow(event);
    const closesSheet = isOutsideSheet(target) && !wasHeld();
    if (!closesSheet && !target.closest(ACTING)) return;
    guard.acted(tap);
    requestAnimationFrame(() => guard.answered(performance.now()));
    if (!closesSheet) return;
    swallow(event);
    hideTip();
    send("open-sheet");
  }

  /** @param {MouseEvent} event */
  function act(event) {
    const target = targetOf(event);
    const control = target.closest(CONTROLS);
    const explained = target.closest(ABOUT);
    const isAsking = event.isTrusted && (wasHeld() || target.closest(EXPLAINED));
    if (control instanceof HTMLElement && control.getAttribute("aria-disabled") !== "true" && !isAsking) {
      hideTip();
      operate(send, control);
    } else if (explained) {
      if (explained instanceof HTMLElement && target.closest(EXPLAINED)) {
        const { about = "", move, why = "" } = explained.dataset;
        send("ask-about", about, move ?? why);
      }
      showTip(explained);
    } else if (!hideTip() && target.matches("dialog")) send("close");
  }

  /** As in Safari, a finger gives a move or an opener no focus: taking it away again would lay the page out twice more.
   * @param {MouseEvent} event */
  function shedFocus(event) {
    if (!down.isTouch || !targetOf(event).closest("[data-move], [data-opens]")) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  document.addEventListener("pointerdown", noteDown, true);
  document.addEventListener("mousedown", shedFocus);
  addEventListener("click", judge, true);
  document.addEventListener("click", act);
}

/** Marks the control under a finger at once. `:active` would come late on Android, and never on iOS.
 * Once that shows, Python is told of it, and draws the result while the finger is still down.
 * @param {Send} send */
function showFingers(send) {
  /** @type {Element | null} */
  let touched = null;

  let timer = 0; // It runs from the finger's lifting until the click.

  function release() {
    clearTimeout(timer);
    timer = 0;
    touched?.removeAttribute("data-touched");
    touched = null;
  }

  /** @param {PointerEvent} event */
  function touch(event) {
    release();
    touched = event.button ? null : targetOf(event).closest(`:is(${CONTROLS}):not([aria-disabled="true"])`);
    touched?.setAttribute("data-touched", "");
    if (event.pointerType === "touch") whenFrameShows(tellPython);
  }

  function awaitClick() {
    timer = setTimeout(release, CLICK_MS);
  }

  function tellPython() {
    if (timer || !touched || !document.documentElement.hasAttribute("data-ready")) return;
    const [move, opens] = [touched.getAttribute("data-move"), touched.getAttribute("data-opens")];
    if (move) send("move-touched", move);
    else if (opens) send("opener-touched", opens);
  }

  document.addEventListener("pointerdown", touch, true);
  // The mark goes with the click, since a frame between the two would delay the answer. Some lifts make no click.
  document.addEventListener("pointerup", awaitClick, true);
  for (const end of ["click", "pointercancel"]) addEventListener(end, release, true);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Dialogs and notices lie over a sheet, so they are not outside it. @param {Element} target */
const isOutsideSheet = (target) =>
  Boolean(document.getElementById("sheet")) && !target.closest("#sheet, dialog, .notice");

/** @param {Send} send @param {HTMLElement} control */
function operate(send, control) {
  const { move, opens, do: command = "" } = control.dataset;
  if (!document.documentElement.hasAttribute("data-ready")) {
    document.querySelector(".pressed")?.classList.remove("pressed");
    control.classList.add("pressed");
  }
  if (move) send("play", move, position());
  else if (opens) send("open-sheet", opens);
  else if (/^play \S+$/.test(command)) send(command, position());
  else send(command);
}

/** In the viewer, where no finger plays a move. @param {Send} send */
function listenToSwipes(send) {
  /** @type {PointerEvent | null} */
  let start = null;
  document.addEventListener("pointerdown", (event) => {
    start = event.pointerType === "touch" && targetOf(event).closest(".watching .board") ? event : null;
  });
  document.addEventListener("pointerup", ({ clientX, clientY }) => {
    const [across, down] = start ? [clientX - start.clientX, clientY - start.clientY] : [0, 0];
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) send("step", across < 0 ? "1" : "-1");
  });
}

/** @param {Send} send */
function listenToKeys(send) {
  document.addEventListener("keydown", (event) => {
    const target = targetOf(event);
    input.byKeyboard = true;
    if (event.repeat && event.key === "Enter") return event.preventDefault(); // it would play the next move too
    if (event.key === "Escape" && !event.isComposing) {
      hideTip();
      event.preventDefault(); // or the browser would close a second thing
      return send("uncover");
    }
    const shortcut = shortcutOf(event);
    const scrolls = event.key.startsWith("Page") && target.closest(".scroller, .sheet-body, .reader");
    if (!shortcut || scrolls || target.closest("input, select, textarea, dialog")) return;
    if (!document.getElementById("table") && !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    send(shortcut);
  });
  // A browser may close a dialog without asking first, as on a phone's Back button.
  for (const closing of ["cancel", "close"]) {
    /** @param {Event} event */
    const close = (event) => {
      if (!targetOf(event).matches("dialog")) return;
      event.preventDefault();
      send("close");
    };
    document.addEventListener(closing, close, true);
  }
}

/** @param {Send} send @param {() => Promise<void>} loadDecoder */
function listenToFields(send, loadDecoder) {
  /** @param {Element} field */
  const isTyped = (field) => field.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])");

  /** @param {Event} event */
  function sendField(event) {
    const field = /** @type {HTMLInputElement} */ (targetOf(event));
    if (!field.dataset.set || isTyped(field) !== (event.type === "input")) return;
    input.typingIn = field;
    send(field.dataset.set, field.type === "checkbox" ? (field.checked ? "on" : "") : field.value);
    input.typingIn = null;
  }

  document.addEventListener("input", sendField);
  document.addEventListener("change", sendField);
  document.addEventListener("change", async (event) => {
    const field = /** @type {HTMLInputElement} */ (targetOf(event));
    const file = field.files?.[0];
    if (!field.dataset.file || !file) return;
    const contents = await base64Of(file.slice(0, LARGEST_READ));
    field.value = "";
    await loadDecoder().catch(console.warn); // Python tells the user if it is missing.
    send(field.dataset.file, file.name, contents);
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const value = new FormData(form).get("value");
    send(form.dataset.submit ?? "", ...(typeof value === "string" ? [value] : []));
  });
}

/** @param {Blob} blob @returns {Promise<string>} */
function base64Of(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}
