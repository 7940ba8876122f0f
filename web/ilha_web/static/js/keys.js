// The keyboard's shortcuts, as commands.

/** @type {Record<string, string>} */
const PLAIN = { ArrowLeft: "step -1", PageUp: "step -1", ArrowRight: "step 1", PageDown: "step 1" };

/**
 * @param {Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "shiftKey" | "altKey">} event
 * @returns {string | undefined}
 */
export function shortcutOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  if (altKey) return undefined;
  if (!ctrlKey && !metaKey) return PLAIN[key];
  // A Latin layout may have its Z anywhere. Any other gives no Latin letter, so there the key's place counts.
  const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : undefined;
}
