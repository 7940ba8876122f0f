// One tooltip for every [data-tip]. With no text of its own, an element shows its label.
const GAP = 8;
const tip = document.createElement("div");
tip.id = "tip";
tip.setAttribute("role", "tooltip");
let owner = null;

export function showTip(element) {
  const text = element.dataset.tip || element.getAttribute("aria-label");
  hideTip();
  if (!text) return;
  owner = element;
  tip.textContent = text;
  (element.closest("dialog, main, header") ?? document.body).append(tip);
  if (element.dataset.tip) element.setAttribute("aria-describedby", tip.id);
  placeBeside(tip, element, true);
}

export function hideTip() {
  if (owner?.getAttribute("aria-describedby") === tip.id) owner.removeAttribute("aria-describedby");
  const wasShown = owner !== null;
  owner = null;
  tip.remove();
  return wasShown;
}

export const tipOwner = () => owner;

/** Puts a fixed box above or below its anchor, whichever fits, and inside the window. */
export function placeBeside(box, anchor, preferAbove) {
  const at = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = box;
  const { clientWidth, clientHeight } = document.documentElement;
  const above = at.top - height - GAP;
  const below = at.bottom + GAP;
  const fitsAbove = above >= GAP;
  const fitsBelow = below + height <= clientHeight - GAP;
  let left = at.left + at.width / 2 - width / 2;
  let top = fitsAbove && (preferAbove || !fitsBelow) ? above : below;
  if (!fitsAbove && !fitsBelow) {
    left = at.right + GAP + width <= clientWidth ? at.right + GAP : at.left - width - GAP;
    top = clientHeight - height - GAP;
  }
  box.style.setProperty("--left", `${Math.max(GAP, Math.min(left, clientWidth - width - GAP))}px`);
  box.style.setProperty("--top", `${Math.max(GAP, top)}px`);
}
