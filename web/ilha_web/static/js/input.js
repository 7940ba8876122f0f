// Turns clicks, keys and fields into signals for Python.
import { hideTip, showTip, tipOwner } from "./tips.js";

const HOVER_MS = 350;
const PRESS_MS = 450;
const SHIELD_MS = 400;
const LARGEST_READ = 4_000_000; // above every limit that Python states, so that it can say which was passed

export const input = { byKeyboard: false };

export function listenToInput(signal) {
  const decider = () => document.getElementById("table")?.dataset.decider;
  let tipTimer;
  let longPress = false;

  document.addEventListener("click", (event) => {
    const control = event.target.closest("[data-move], [data-do]");
    const explained = event.target.closest("[data-tip]");
    const live = control && control.getAttribute("aria-disabled") !== "true";
    const asking = event.isTrusted && (longPress || event.target.closest(".explaining .board"));
    clearTimeout(tipTimer);
    longPress = false;
    if (live && !asking) {
      const before = decider();
      const inBar = control.closest(".bar"); // undo may well be tapped twice
      hideTip();
      if (control.dataset.move) signal("do", "move", control.dataset.move);
      else signal("do", control.dataset.do, control.dataset.arg);
      if (event.isTrusted && event.detail && before && before !== decider() && !inBar) {
        shield(event.clientX, event.clientY);
      }
    } else if (explained) showTip(explained);
    else if (hideTip()) return;
    else if (event.target.matches("dialog")) signal("do", "close");
    else if (document.querySelector(".chooser") && !event.target.closest(".chooser")) signal("do", "choose");
    else if (event.target.closest(".hurry .board")) signal("do", "skip");
  });

  document.addEventListener("pointerdown", (event) => {
    input.byKeyboard = longPress = false;
    const explained = event.target.closest("[data-tip]");
    clearTimeout(tipTimer);
    if (!explained || event.pointerType === "mouse") return;
    tipTimer = setTimeout(() => {
      longPress = true;
      showTip(explained);
    }, PRESS_MS);
  });
  document.addEventListener("pointercancel", () => clearTimeout(tipTimer));
  document.addEventListener("contextmenu", (event) => longPress && event.preventDefault());
  document.addEventListener("pointerover", (event) => {
    const explained = event.target.closest("[data-tip]");
    if (event.pointerType !== "mouse" || explained === tipOwner()) {
      if (event.pointerType === "mouse" && !explained) clearTimeout(tipTimer);
      return;
    }
    clearTimeout(tipTimer);
    hideTip();
    if (explained) tipTimer = setTimeout(() => explained.isConnected && showTip(explained), HOVER_MS);
  });
  document.addEventListener("focusin", ({ target }) => {
    if (!input.byKeyboard) return;
    if (target.matches("[data-tip]")) showTip(target);
    else hideTip();
  });
  document.addEventListener("scroll", () => tipOwner() && (input.byKeyboard ? showTip(tipOwner()) : hideTip()), true);

  document.addEventListener("keydown", (event) => {
    input.byKeyboard = true;
    longPress = false;
    if (event.repeat && event.key === "Enter") return event.preventDefault(); // it would play the next move too
    if (event.key === "Escape") hideTip();
    if (event.target.closest("input, select, textarea, dialog") || !decider()) return;
    const shortcut = shortcutOf(event);
    if (!shortcut) return;
    event.preventDefault();
    signal("do", ...shortcut);
  });

  const sendField = ({ target }) => {
    const value = target.type === "checkbox" ? (target.checked ? "on" : "") : target.value;
    signal("set", target.dataset.set, target.dataset.arg, value);
  };
  const isTyped = (field) => field.matches("input:not([type=checkbox], [type=radio], [type=file])");
  document.addEventListener("input", (event) => event.target.dataset.set && isTyped(event.target) && sendField(event));
  document.addEventListener("change", async (event) => {
    const field = event.target;
    if (field.dataset.set && !isTyped(field)) sendField(event);
    if (!field.dataset.file || !field.files.length) return;
    const [file] = field.files;
    const contents = await base64Of(file.slice(0, LARGEST_READ));
    field.value = "";
    signal("set", field.dataset.file, file.name, contents);
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    signal("set", form.dataset.submit, form.dataset.arg, form.elements.value?.value ?? "");
  });
  // A browser may close a dialog without asking first, as on a phone's Back button.
  for (const closing of ["cancel", "close"]) {
    document.addEventListener(closing, (event) => {
      if (!event.target.matches("dialog")) return;
      event.preventDefault();
      signal("do", "close");
    }, true);
  }
}

function shortcutOf({ key, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey) return null;
  if (ctrlKey || metaKey) return { z: [shiftKey ? "redo" : "undo"], y: ["redo"] }[key.toLowerCase()];
  return { ArrowLeft: ["step", "-1"], ArrowRight: ["step", "1"], Escape: ["escape"] }[key];
}

/** Swallows a tap that was meant for what has just gone, such as the second half of a double tap. */
export function shield(x, y, width) {
  const cover = document.createElement("div");
  cover.className = "shield";
  cover.style.left = `${x}px`;
  if (width) cover.style.width = `${width}px`;
  cover.style.top = `${y}px`;
  cover.addEventListener("click", (event) => event.stopPropagation());
  document.body.append(cover);
  setTimeout(() => cover.remove(), SHIELD_MS);
}

function base64Of(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}
