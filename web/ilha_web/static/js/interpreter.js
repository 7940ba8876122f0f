// What PyScript loads as its interpreter: a Pyodide that was started without waiting for PyScript.
/** @import { Pyodide } from "../types.js" */

/** @type {Promise<Pyodide>} */
let started;

export const version = "ilha";
export const loadPyodide = () => started;

/** @param {Promise<Pyodide>} pyodide */
export function provide(pyodide) {
  started = pyodide;
}
