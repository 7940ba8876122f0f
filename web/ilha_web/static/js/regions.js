// Brings each region's children to the markup that Python made.
//
// morphdom walks all that it is given, the regions inside too. So the new markup is first compared with the old,
// which the browser does natively, and morphdom gets only the elements whose list of children has changed.
/** @import { Morphdom } from "./page.js" */
import { input } from "./input.js";

/** Each region's latest markup. Python sends only changes, even when the region's element is a new one. */
const contents = new Map(/** @type {[string, string][]} */ ([]));
/** What each element was last filled from. @type {WeakMap<Element, {markup: string, parsed: Element}>} */
const filled = new WeakMap();
const MOST_PARSED = 64;
const recentlyParsed = new Map(/** @type {[string, Element][]} */ ([]));
const template = document.createElement("template");

/** @param {Node} node */
const keyOf = (node) =>
  (node instanceof Element && (node.id || node.getAttribute("data-piece"))) || undefined;

/** Many regions go to and fro between a few looks. @param {string} markup */
function parse(markup) {
  let parsed = recentlyParsed.get(markup);
  if (!parsed) {
    template.innerHTML = `<div>${markup}</div>`;
    parsed = /** @type {Element} */ (template.content.firstElementChild);
  }
  recentlyParsed.delete(markup);
  recentlyParsed.set(markup, parsed);
  if (recentlyParsed.size > MOST_PARSED) recentlyParsed.delete(recentlyParsed.keys().next().value ?? "");
  return parsed;
}

/** Returns the figures that have changed. @param {Morphdom} morphdom @param {[string, string][]} patches */
export function fillRegions(morphdom, patches) {
  /** @type {Element[]} */
  const recounted = [];
  /** @type {Element | null} An area that now shows another player: its figures have not changed. */
  let handedOver = null;

  /** @param {Element} live @param {Element} wanted */
  function note(live, wanted) {
    if (live.getAttribute("data-owner") !== wanted.getAttribute("data-owner")) handedOver = live;
    const isRecounted = live.hasAttribute("data-count") && live.textContent !== wanted.textContent;
    if (isRecounted && !handedOver?.contains(live)) recounted.push(live);
  }

  /** @param {Element} live @param {Element} wanted */
  function morphChildren(live, wanted) {
    morphdom(live, /** @type {Element} */ (wanted.cloneNode(true)), {
      childrenOnly: true,
      getNodeKey: keyOf,
      onBeforeElChildrenUpdated: (from, to) => from === live || !to.hasAttribute("data-region"),
      onBeforeElUpdated(from, to) {
        if (from.hasAttribute("aria-live") || (from.isEqualNode(to) && !hasField(from))) return false;
        if (from instanceof HTMLDialogElement) to.toggleAttribute("open", from.open);
        if (from instanceof HTMLInputElement && isTheirs(from, to)) Object.assign(to, { value: from.value });
        note(from, to);
        return true;
      },
    });
  }

  /** @param {Element} live @param {Element | undefined} old @param {Element} wanted */
  function patchChildren(live, old, wanted) {
    if (!old || !haveLikeChildren(live, old, wanted)) return morphChildren(live, wanted);
    let [child, was] = [live.firstChild, old.firstChild];
    for (let now = wanted.firstChild; child && was && now; now = now.nextSibling) {
      if (!was.isEqualNode(now)) {
        if (child instanceof Element && was instanceof Element && now instanceof Element) {
          note(child, now);
          patchAttributes(child, was, now);
          if (!now.hasAttribute("data-region")) patchChildren(child, was, now);
        } else child.nodeValue = now.nodeValue;
      }
      [child, was] = [child.nextSibling, was.nextSibling];
    }
  }

  for (const [id, markup] of patches) contents.set(id, markup);
  const seen = new Set(/** @type {string[]} */ ([]));
  /** @param {Element} region */
  function fill(region) {
    const markup = contents.get(region.id) ?? "";
    let last = filled.get(region);
    if (last?.markup !== markup) {
      const parsed = parse(markup);
      patchChildren(region, last?.parsed, parsed);
      last = { markup, parsed };
      filled.set(region, last);
    }
    seen.add(region.id);
    if (!markup.includes("data-region")) return;
    for (const { id } of last.parsed.querySelectorAll("[data-region]")) {
      const inner = document.getElementById(id);
      if (inner) fill(inner);
    }
  }
  fill(/** @type {Element} */ (document.getElementById("app")));
  for (const id of contents.keys()) if (!seen.has(id)) contents.delete(id);
  return recounted;
}

/** A field has a state beside its markup, which morphdom knows how to set. @param {Element} element */
const hasField = (element) =>
  element.matches("input, select") || element.querySelector("input, select") !== null;

/** @param {Element} live @param {Element} old @param {Element} wanted */
function haveLikeChildren(live, old, wanted) {
  let [child, was, now] = [live.firstChild, old.firstChild, wanted.firstChild];
  for (; child && was && now; [child, was, now] = [child.nextSibling, was.nextSibling, now.nextSibling]) {
    if (was.nodeName !== now.nodeName || child.nodeName !== now.nodeName || keyOf(was) !== keyOf(now))
      return false;
    if (["INPUT", "SELECT", "TEXTAREA"].includes(now.nodeName)) return false;
  }
  return !child && !was && !now;
}

/** What the glue has set, such as a card's place, stays. @param {Element} live @param {Element} old @param {Element} wanted */
function patchAttributes(live, old, wanted) {
  for (const name of old.getAttributeNames()) if (!wanted.hasAttribute(name)) live.removeAttribute(name);
  for (const name of wanted.getAttributeNames()) {
    const value = wanted.getAttribute(name) ?? "";
    if (old.getAttribute(name) !== value) live.setAttribute(name, value);
  }
}

/** What somebody has typed stays, unless Python has a new value that did not come from them.
 * @param {HTMLInputElement} field @param {HTMLElement} wanted */
function isTheirs(field, wanted) {
  if (field.type === "checkbox" || field.type === "radio") return false;
  const isBeingTyped = field === document.activeElement || !field.dataset.set;
  return field === input.typingIn || (isBeingTyped && field.defaultValue === wanted.getAttribute("value"));
}
