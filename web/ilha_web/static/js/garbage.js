// Has Chromium collect what painting leaves behind, which it would let grow by some 130 MB.
//
// A page cannot ask for a collection, but Chromium starts one when a large buffer is made. The buffer is never
// written to, so it takes no memory itself.
import { afterNextFrame } from "./frame.js";

const MARKUP_BETWEEN_COLLECTIONS = 120_000; // Characters. Painting them leaves about 10 MB.
const BUFFER_BYTES = 128 * 2 ** 20;
const isChromium = "deviceMemory" in navigator;

let painted = 0;

/** Call after a paint, so that the collection is over before the next tap. @param {number} characters */
export function noteMarkupPainted(characters) {
  painted += characters;
  if (!isChromium || painted < MARKUP_BETWEEN_COLLECTIONS) return;
  painted = 0;
  afterNextFrame()
    .then(() => new ArrayBuffer(BUFFER_BYTES))
    .catch(console.warn); // A 32-bit device may have no such room.
}
