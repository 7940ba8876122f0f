// What PyScript loads as its interpreter: a Pyodide that was started without waiting for PyScript.

let started;

export const version = "ilha";
export const loadPyodide = () => started;

export function provide(pyodide) {
  started = pyodide;
}
