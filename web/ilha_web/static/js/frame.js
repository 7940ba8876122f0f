const LONGEST_WAIT_MS = 1000; // a hidden tab has no frames

export function afterNextFrame() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT_MS);
  });
}

/** Calls back straight after the next frame. It uses a message, since Chromium holds timers back during a touch.
 * @param {() => void} callback */
export function whenFrameShows(callback) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  requestAnimationFrame(() => port2.postMessage(null));
}
