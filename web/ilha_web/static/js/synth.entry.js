// Plays the sounds that table/sound.py describes. It is loaded when sound is first wanted.

/**
 * @typedef {object} Voice
 * @property {OscillatorType | "noise"} wave
 * @property {number[]} pitch
 * @property {number} seconds
 * @property {number} start
 * @property {number} loudness
 * @property {number} attack
 * @property {number[]} band
 * @property {number} sharpness
 */

const SILENT = 0.0005;

/** @type {AudioBuffer | undefined} */
let noise;

/** @param {BaseAudioContext} context */
function whiteNoise(context) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.getChannelData(0).set(Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1));
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

/** @param {AudioParam} frequency @param {number[]} values @param {number} start @param {number} seconds */
function glide(frequency, [first, ...later], start, seconds) {
  frequency.setValueAtTime(first, start);
  for (const [at, value] of later.entries())
    frequency.exponentialRampToValueAtTime(value, start + (seconds * (at + 1)) / later.length);
}

/** @param {BaseAudioContext} context @param {Voice[]} voices */
export function play(context, voices) {
  for (const { wave, pitch, seconds, start: delay, loudness, attack, band, sharpness } of voices) {
    const start = context.currentTime + delay;
    const source = wave === "noise" ? whiteNoise(context) : new OscillatorNode(context, { type: wave });
    if (source instanceof OscillatorNode) glide(source.frequency, pitch, start, seconds);
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + attack);
    volume.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
    if (band.length) {
      const filter = new BiquadFilterNode(context, { type: "bandpass", Q: sharpness });
      glide(filter.frequency, band, start, seconds);
      source.connect(filter).connect(volume);
    } else source.connect(volume);
    volume.connect(context.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}
