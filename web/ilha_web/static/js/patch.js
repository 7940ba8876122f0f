// Applies the painter's patches. Every change to the page goes through `applyPatches`.
/** @import { Morphdom } from "./page.js" */
import { input } from "./input.js";
import { preparePictures } from "./pictures.js";

/** A region's id and its children: markup, or each piece's key with its markup, which is null if unchanged.
 * @typedef {[string, string | [string, string | null][]]} Patch */

/** A patch whose markup has been parsed. An area's has the keys of all its pieces, and holds only the new ones.
 * @typedef {{id: string, wanted: HTMLElement, keys?: string[]}} ParsedPatch */

const BOARD_PARTS = [".stage-frame", ".stage", "#progress"]; // What a board may hold besides its areas.

const template = document.createElement("template");

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element && node.id) || undefined;

/** @param {Patch} patch @returns {ParsedPatch} */
function parsePatch([id, children]) {
  const isArea = typeof children !== "string";
  template.innerHTML = `<div>${isArea ? children.map(([, markup]) => markup ?? "").join("") : children}</div>`;
  const wanted = /** @type {HTMLElement} */ (template.content.firstElementChild);
  return { id, wanted, keys: isArea ? children.map(([key]) => key) : undefined };
}

/** @param {string} json The painter's patches. @returns {ParsedPatch[]} */
export const parsePatches = (json) => JSON.parse(json).map(parsePatch);

/** @param {Element} piece */
const pieceKeyOf = (piece) => piece.getAttribute("data-key") ?? "";

/** Gives a parent one child for each key, in order, and moves none that is in its place already.
 * Returns the children that it had before, by key.
 * @param {Element} parent @param {string[]} keys @param {(child: Element) => string} keyOfChild
 * @param {(key: string) => Element} make */
function arrange(parent, keys, keyOfChild, make) {
  const wanted = new Set(keys);
  for (const child of [...parent.children]) if (!wanted.has(keyOfChild(child))) child.remove();
  const kept = new Map([...parent.children].map((child) => [keyOfChild(child), child]));
  let next = parent.firstElementChild;
  for (const key of keys) {
    const child = kept.get(key) ?? make(key);
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return kept;
}

/** @param {Element} live @param {Element} wanted */
function copyAttributes(live, wanted) {
  for (const name of live.getAttributeNames()) if (!wanted.hasAttribute(name)) live.removeAttribute(name);
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name) ?? "";
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
}

/** Returns the figures that have changed. @param {Morphdom} morphdom @param {ParsedPatch[]} patches */
export function applyPatches(morphdom, patches) {
  /** @type {Element[]} */
  const recounted = [];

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
        if (from.hasAttribute("data-count") && from.textContent !== to.textContent) recounted.push(from);
        return true;
      },
    });
  }

  /** @param {Element} area @param {Element} changed @param {string[]} keys */
  function morphPieces(area, changed, keys) {
    const fresh = new Map([...changed.children].map((piece) => [pieceKeyOf(piece), piece]));
    const kept = arrange(area, keys, pieceKeyOf, (key) => /** @type {Element} */ (fresh.get(key)));
    for (const [key, piece] of fresh) {
      const old = kept.get(key);
      if (old) morph(old, piece, false);
    }
  }

  /** A stage's areas are arranged by their ids, as an area's pieces are by their keys. morphdom would search
   * every piece for an id, and move every area that follows a new one.
   * @param {Element} stage @param {Element} wanted */
  function morphAreas(stage, wanted) {
    const areas = new Map([...wanted.children].map((area) => [area.id, area]));
    const fresh = (/** @type {string} */ id) => /** @type {Element} */ (areas.get(id));
    for (const [id, area] of arrange(stage, [...areas.keys()], (one) => one.id, fresh)) {
      copyAttributes(area, fresh(id));
    }
  }

  /** @param {Element} region @param {Element} wanted */
  function morphRegion(region, wanted) {
    const [stage, wantedStage] = [region, wanted].map((one) => one.querySelector(":scope > * > .stage"));
    if (!stage || !wantedStage) return morph(region, wanted, true);
    for (const part of BOARD_PARTS) {
      const [live, next] = [region, wanted].map((one) => one.querySelector(part));
      if (live && next) copyAttributes(live, next);
    }
    morphAreas(stage, wantedStage);
  }

  for (const { id, wanted, keys } of patches) {
    const region = /** @type {Element} */ (document.getElementById(id));
    preparePictures(wanted);
    if (keys) morphPieces(region, wanted, keys);
    else morphRegion(region, wanted);
  }
  return recounted;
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
