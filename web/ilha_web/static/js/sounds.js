// A few soft notes, made on the spot so that there is nothing to download.

/** @type {AudioContext | undefined} */
let context;
let busyUntil = 0;

/** @param {OscillatorType} type @param {number} seconds A note's. @param {string} notes In hertz, with spaces between. */
export function playSound(type, seconds, notes) {
  if (!globalThis.AudioContext) return;
  context ??= new AudioContext();
  context.resume();
  // After the tune before it, unless that would leave it lagging behind quick play.
  let start = Math.min(Math.max(context.currentTime, busyUntil), context.currentTime + 0.5);
  for (const hertz of notes.split(" ")) {
    const tone = new OscillatorNode(context, { frequency: Number(hertz), type });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.06, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * seconds);
    start += seconds;
  }
  busyUntil = start;
}
