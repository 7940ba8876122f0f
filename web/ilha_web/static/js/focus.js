// Keeps the focus where a keyboard or a screen reader needs it, across a paint.
/** @import { Survey } from "./focus-rule.js" */
import { app } from "./cards.js";
import { focusGoal } from "./focus-rule.js";
import { input } from "./input.js";

/** @param {string} selector @returns {HTMLElement | null} */
const one = (selector) => app().querySelector(selector);
/** @type {Element | null} */
let dialogOpener = null;

/** @returns {Survey} */
function survey() {
  const focus = document.activeElement ?? document.body;
  /** @type {[string, Survey["focus"]][]} */
  const kinds = [
    ["body", "nothing"],
    ["dialog, dialog *", "dialog"],
    [".legal", "move"],
    ["#board, #board *, #moves *", "spent"],
  ];
  return {
    screen: one(".screen")?.id ?? "",
    dialog: one("dialog")?.id ?? "",
    sheet: one("#sheet")?.dataset.subject ?? "",
    stage: one("#table")?.dataset.position ?? "",
    seek: one("[data-seek]")?.dataset.seek ?? (one("[data-focus]") ? "field" : ""),
    isOver: Boolean(one("#ending, #chapter-passed, #chapter-failed")),
    focus: kinds.find(([selector]) => focus.matches(selector))?.[1] ?? "other",
  };
}

/** Call before a paint. Returns what to call after it. */
export function watchFocus() {
  const before = survey();
  const held = document.activeElement;
  const opener = one('.board [aria-expanded="true"]');
  const place = (held?.closest("#sheet") ? opener : held)?.closest("[data-region], #dock")?.id;

  return () => {
    const dialog = app().querySelector("dialog");
    if (dialog && !dialog.open) {
      if (!before.dialog) dialogOpener = held;
      dialog.showModal();
    }
    // A card's close button is never where play goes on.
    const wayOn = () =>
      one("#interlude [data-next]") ?? one("#verdict") ?? one('[data-next]:not([data-next="close"])');
    const next = () => wayOn() ?? one("#board .legal") ?? one("#dock .legal") ?? one("#board");
    const goals = {
      stay: () => null,
      dialog: () => one(".dialog-body"),
      sought: () => one("[data-seek], [data-focus]"),
      sheet: () => one("#sheet .legal") ?? one(".sheet-body"),
      "dialog-opener": () => (dialogOpener?.isConnected ? dialogOpener : next()),
      "sheet-opener": () => (opener?.isConnected ? opener : next()),
      next,
      // After a sale, say, the next sale rather than the first thing on the board.
      near: () => wayOn() ?? document.getElementById(place ?? "")?.querySelector(".legal") ?? next(),
      heading: () => one(".screen h1"),
    };
    const goal = focusGoal(before, survey(), input.byKeyboard);
    const target = goals[goal]();
    if (!(target instanceof HTMLElement)) return;
    if (goal === "heading") target.tabIndex = -1;
    target.focus({ preventScroll: !input.byKeyboard });
    if (goal === "sought") target.scrollIntoView({ block: "nearest" });
  };
}
