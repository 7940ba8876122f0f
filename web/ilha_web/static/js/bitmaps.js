// Turns the small pictures in the style sheets into bitmaps, once. A browser lays an SVG background out again for
// each element that it repaints, which was a third of the cost of a tap.
//
// A rule asks for this with `--bitmap: N`, where N rem is the greatest height at which its pictures show. Each
// picture must state its width and height, and the rule its background's size.

const PICTURES = /url\("([^"]+)"\)/g;

/** @param {CSSRuleList} rules @returns {CSSStyleDeclaration[]} */
function asking(rules) {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return rule.style.getPropertyValue("--bitmap") ? [rule.style] : [];
    return rule instanceof CSSGroupingRule ? asking(rule.cssRules) : [];
  });
}

/** @param {string} url @param {number} height */
async function bitmapOf(url, height) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const width = Math.round((height * image.naturalWidth) / image.naturalHeight);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL();
}

/** A picture that cannot be drawn stays as it is. */
export async function makeBitmaps() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) * devicePixelRatio;
  /** @type {[CSSStyleDeclaration, string][]} */
  const changes = [];
  for (const sheet of document.styleSheets) {
    for (const style of asking(sheet.cssRules)) {
      const height = Math.ceil(Number(style.getPropertyValue("--bitmap")) * rem);
      let text = style.cssText;
      for (const [, url] of style.cssText.matchAll(PICTURES)) {
        text = text.replace(
          url,
          await bitmapOf(new URL(url, sheet.href ?? location.href).href, height).catch(() => url),
        );
      }
      changes.push([style, text]);
    }
  }
  for (const [style, text] of changes) style.cssText = text; // together, so that the page is styled once
}
