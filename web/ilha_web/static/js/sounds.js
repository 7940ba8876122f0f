// A few soft notes, made on the spot so that there is nothing to download.

/** @type {AudioContext | undefined} */
let context;
let busyUntil = 0;

/** Starts the audio, which iOS allows only inside a tap. The notes themselves come after the frame, or later. */
export function prepareSound() {
  if (!globalThis.AudioContext || navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume();
}

/** @param {OscillatorType} type @param {number} seconds A note's. @param {string} notes In hertz, with spaces between. */
export function playSound(type, seconds, notes) {
  prepareSound();
  if (!context) return;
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
