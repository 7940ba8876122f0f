const CARRIAGE_RETURN = 13;

/** What a file's size and hash are taken of, as in site/archives.py. Some hosts change a text's line ends.
 * @param {string} path @param {Uint8Array<ArrayBuffer>} content */
export function asChecked(path, content) {
  if (/\.(pack|png|wasm)$/.test(path) || !content.includes(CARRIAGE_RETURN)) return content;
  return content.filter((byte) => byte !== CARRIAGE_RETURN);
}
