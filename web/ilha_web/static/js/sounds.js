// A few soft notes, made on the spot so that there is nothing to download.
const TUNES = { move: [392], turn: [523, 659], end: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.11;
let context;

export function playSound(name) {
  if (!globalThis.AudioContext) return;
  context ??= new AudioContext();
  context.resume();
  TUNES[name].forEach((hertz, index) => {
    const start = context.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(context, { frequency: hertz, type: "triangle" });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.06, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  });
}
