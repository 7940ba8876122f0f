// Where the focus should go after a paint. It reads no document, so that it can be tested by itself.

/**
 * @typedef {object} Survey
 * @property {string} screen
 * @property {string} dialog Empty if none is open, and so for the others.
 * @property {string} sheet
 * @property {string} stage The position on the table.
 * @property {string} seek Python asks for the focus by giving an element a new one.
 * @property {boolean} isOver
 * @property {"nothing" | "dialog" | "move" | "spent" | "other"} focus "spent" is a part of the board or the prompt
 *   that plays no move.
 */

/**
 * @param {Survey} before @param {Survey} now @param {boolean} byKeyboard
 * @returns {"stay" | "dialog" | "sought" | "sheet" | "dialog-opener" | "sheet-opener" | "next" | "near" | "heading"}
 */
export function focusGoal(before, now, byKeyboard) {
  const isLost = now.focus === "nothing";
  const decided = now.stage !== before.stage;
  if (now.dialog) return now.focus === "dialog" ? "stay" : "dialog";
  if (now.seek && now.seek !== before.seek) return "sought";
  if (now.sheet && now.sheet !== before.sheet) return "sheet";
  if (now.screen !== before.screen) {
    if (before.focus === "nothing" && !byKeyboard) return "stay";
    return now.screen === "table" ? "next" : "heading";
  }
  if (now.isOver && !before.isOver) return "next";
  if (before.dialog && !decided) return "dialog-opener";
  if (before.sheet && !now.sheet && isLost && !decided) return "sheet-opener";
  if (before.focus === "nothing" && !byKeyboard) return "stay";
  if (now.screen !== "table") return isLost && before.focus !== "nothing" ? "heading" : "stay";
  return isLost || (decided && now.focus === "spent") ? "near" : "stay";
}
