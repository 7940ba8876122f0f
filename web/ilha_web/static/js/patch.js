// Applies the painter's patches. Every change to the page goes through `morph`.
/** @import { Morphdom } from "./page.js" */
import { input } from "./input.js";
import { preparePictures } from "./pictures.js";

/** A region's id and its children: markup, or each piece's key with its markup, which is null if unchanged.
 * @typedef {[string, string | [string, string | null][]]} Patch */

const template = document.createElement("template");

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element && node.id) || undefined;

/** Returns an element that holds the markup. @param {string} markup */
function parse(markup) {
  template.innerHTML = `<div>${markup}</div>`;
  const parsed = /** @type {HTMLElement} */ (template.content.firstElementChild);
  preparePictures(parsed);
  return parsed;
}

/** Returns the figures that have changed. @param {Morphdom} morphdom @param {Patch[]} patches */
export function applyPatches(morphdom, patches) {
  /** @type {Element[]} */
  const recounted = [];
  /** @type {Element[]} Parts that now show another player. Their figures have not changed. */
  const handedOver = [];

  /** Makes an element, or only its children, like another. The regions inside it have patches of their own.
   * @param {Element} live @param {Element} wanted @param {boolean} childrenOnly */
  function morph(live, wanted, childrenOnly) {
    morphdom(live, wanted, {
      childrenOnly,
      getNodeKey: keyOf,
      onBeforeElChildrenUpdated: (from, to) => from === live || !to.hasAttribute("data-region"),
      onBeforeElUpdated(from, to) {
        if (from.hasAttribute("aria-live") || (from.isEqualNode(to) && isMarkupAlone(from))) return false;
        if (from.matches("dialog, details")) to.toggleAttribute("open", from.hasAttribute("open"));
        if (from instanceof HTMLInputElement && isTheirs(from, to)) Object.assign(to, { value: from.value });
        if (from.getAttribute("data-owner") !== to.getAttribute("data-owner")) handedOver.push(from);
        if (from.hasAttribute("data-count") && from.textContent !== to.textContent) recounted.push(from);
        return true;
      },
    });
  }

  /** @param {Element} area @param {[string, string | null][]} pieces */
  function morphPieces(area, pieces) {
    const wanted = [...parse(pieces.map(([, markup]) => markup ?? "").join("")).children];
    const keys = new Set(pieces.map(([key]) => key));
    const live = new Map([...area.children].map((piece) => [piece.getAttribute("data-key") ?? "", piece]));
    for (const [key, piece] of live) if (!keys.has(key)) piece.remove();
    let next = area.firstElementChild;
    for (const [key, markup] of pieces) {
      const [old, fresh] = [live.get(key), markup === null ? undefined : wanted.shift()];
      if (old && old === next) next = old.nextElementSibling;
      else area.insertBefore(/** @type {Element} */ (old ?? fresh), next);
      if (old && fresh) morph(old, fresh, false);
    }
  }

  for (const [id, children] of patches) {
    const region = /** @type {Element} */ (document.getElementById(id));
    if (typeof children === "string") morph(region, parse(children), true);
    else morphPieces(region, children);
  }
  return recounted.filter((figure) => !handedOver.some((part) => part.contains(figure)));
}

/** A field has a state beside its markup, which morphdom knows how to set. @param {Element} element */
const isMarkupAlone = (element) =>
  !element.matches("input, select") && !element.querySelector("input, select");

/** What somebody has typed stays, unless Python has a new value that did not come from them.
 * @param {HTMLInputElement} field @param {HTMLElement} wanted */
function isTheirs(field, wanted) {
  if (field.type === "checkbox" || field.type === "radio") return false;
  const isBeingTyped = field === document.activeElement || !field.dataset.set;
  return field === input.typingIn || (isBeingTyped && field.defaultValue === wanted.getAttribute("value"));
}
