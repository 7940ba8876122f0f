// Tells Python how large the board is, since views place their pieces by arithmetic.

const USUAL_FONT_PX = 16;
const BARS_REM = 6.5; // A guess at what the bar and the prompt take, until there is a board to measure.

const fontPixels = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** How much larger than its units the board is drawn. */
export const stageScale = () =>
  Number(/** @type {HTMLElement | null} */ (document.querySelector("#board .stage"))?.style.scale) || 1;

/** @param {() => void} onResize */
export function watchBoardSize(onResize) {
  /** @type {HTMLElement | null} */
  let board = null;
  let size = "";

  /** @param {number} width @param {number} height */
  const describe = (width, height) => `${width} ${height} ${fontPixels() / USUAL_FONT_PX}`;

  function measure() {
    if (!board?.offsetWidth || !board.offsetHeight) return;
    const before = size;
    size = describe(board.offsetWidth, board.offsetHeight);
    if (size !== before) onResize();
  }

  const observer = new ResizeObserver(measure);
  return {
    /** The width and height in pixels, and the text's scale. */
    read() {
      size ||= describe(innerWidth, Math.max(innerHeight - BARS_REM * fontPixels(), 1));
      return size;
    },
    /** A new board is measured at once, so that it is drawn at its true size before anything can use it. */
    notePaint() {
      const painted = document.getElementById("board");
      if (painted === board) return;
      board = painted;
      observer.disconnect();
      if (board) observer.observe(board);
      measure();
    },
  };
}
