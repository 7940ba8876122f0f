/** One of index.html's own elements.
 * @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
