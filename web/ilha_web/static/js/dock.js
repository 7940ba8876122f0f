// Fits the prompt into the dock, whose place in the table has a fixed height.

/** In order: as it is, in smaller type, and with the words on a row of their own above the buttons. */
const FITS = ["", "small", "stacked"];

/** If nothing fits, the dock reaches over the board's edge, so the prompt is still not cut off. */
export function fitPrompt() {
  const [dock, table] = [document.getElementById("dock"), document.getElementById("table")];
  if (!dock || !table) return;
  const rows = getComputedStyle(table).gridTemplateRows.split(" ").map(Number.parseFloat);
  const allowed = rows.length > 2 ? rows[2] : rows[0]; // Sideways, the dock shares the first row with the bar.
  let best = { fit: "", height: Infinity };
  for (const fit of FITS) {
    if ((dock.dataset.fit ?? "") !== fit) dock.dataset.fit = fit;
    const height = dock.offsetHeight;
    if (height <= allowed + 1) return;
    if (height < best.height) best = { fit, height };
  }
  dock.dataset.fit = best.fit;
}
