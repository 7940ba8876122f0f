// Starts the browser's audio, and fetches the synthesiser when the first sound is asked for.

/** @param {(path: string) => Promise<unknown>} loadModule */
export function createSounds(loadModule) {
  /** @type {AudioContext | undefined} */
  let context;

  /** Starts the audio, which iOS allows only inside a tap. The sounds come after the frame, or later. */
  function prepare() {
    if (!globalThis.AudioContext || navigator.userActivation?.isActive === false) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume();
  }

  /** @param {string} voices JSON. */
  async function play(voices) {
    prepare();
    if (!context) return;
    const synth = /** @type {typeof import("./synth.entry.js")} */ (await loadModule("js/synth.js"));
    synth.play(context, JSON.parse(voices));
  }

  return {
    prepare_sound: prepare,
    sound: (/** @type {string} */ voices) => void play(voices).catch(console.warn),
  };
}
