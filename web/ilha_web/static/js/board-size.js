// Tells Python how large the board is, since views place their pieces by arithmetic.

const USUAL_FONT_PX = 16;

const fontPixels = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** @param {HTMLElement} board */
const sizeOf = ({ offsetWidth, offsetHeight }) =>
  `${offsetWidth || 1} ${offsetHeight || 1} ${fontPixels() / USUAL_FONT_PX}`;

/** The size that the first board will have, so that it need not be drawn twice. */
function sizeInAnEmptyTable() {
  const table = Object.assign(document.createElement("div"), { className: "screen table" });
  const board = Object.assign(document.createElement("div"), { className: "board" });
  document.body.appendChild(table).append(board);
  const size = sizeOf(board);
  table.remove();
  return size;
}

/** How much larger than its units the board is drawn. */
export const stageScale = () =>
  Number(/** @type {HTMLElement | null} */ (document.querySelector("#board .stage"))?.style.scale) || 1;

/** @param {() => void} onResize */
export function watchBoardSize(onResize) {
  /** @type {HTMLElement | null} */
  let board = null;
  let size = "";

  function measure() {
    if (!board?.offsetWidth || !board.offsetHeight) return;
    const before = size;
    size = sizeOf(board);
    if (size !== before) onResize();
  }

  const observer = new ResizeObserver(measure);
  return {
    /** The width and height in pixels, and the text's scale. */
    read() {
      size ||= sizeInAnEmptyTable();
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
