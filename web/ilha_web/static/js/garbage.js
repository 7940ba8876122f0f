// Has Chromium collect what painting leaves behind, which it would let grow by some 130 MB.
//
// A page cannot ask for a collection, but Chromium starts one when a large buffer is made. The buffer is never
// written to, so it takes no memory itself. How large it must be grows with the device's memory.
import { afterNextFrame } from "./frame.js";

const MARKUP_BETWEEN_COLLECTIONS = 120_000; // Characters. Painting them leaves about 10 MB.
const deviceGigabytes = Number(Reflect.get(navigator, "deviceMemory") ?? 0); // Only Chromium tells it.
const bufferBytes = Math.min(deviceGigabytes / 8, 1) * 2 ** 30;

let painted = 0;

/** Call after a paint, so that the collection is over before the next tap. @param {number} characters */
export function noteMarkupPainted(characters) {
  painted += characters;
  if (!bufferBytes || painted < MARKUP_BETWEEN_COLLECTIONS) return;
  painted = 0;
  afterNextFrame()
    .then(() => new ArrayBuffer(bufferBytes))
    .catch(console.warn); // A 32-bit device may have no such room.
}
