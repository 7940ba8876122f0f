// Which packs of Python an address must wait for.
/** @import { Plan } from "../types.js" */

export const WASM = "pyodide/pyodide.asm.wasm";
export const LOCK_FILE = "pyodide/pyodide-lock.json";

/** The game whose code the address is, if that shows at a glance.
 * @param {Plan} plan @param {string} hash */
export function gameOf(plan, hash) {
  const sign = /^#ILHA\w{3}(\w{11})/.exec(hash)?.[1];
  return Object.keys(plan.games).find((name) => plan.games[name].sign === sign);
}

/** @param {Plan} plan */
const packsForHome = (plan) => [...plan.first, ...Object.values(plan.games).map((game) => game.pack)];

/** @param {Plan} plan */
export const allPacks = (plan) => [...packsForHome(plan), ...plan.later];

/** @param {Plan} plan @param {string} hash */
export function packsFor(plan, hash) {
  const game = gameOf(plan, hash);
  if (game) return [...plan.first, plan.games[game].pack];
  return hash ? allPacks(plan) : packsForHome(plan);
}

/** They have the line to themselves, since nothing can run before they have arrived. @param {Plan} plan */
export const coreDownloads = (plan) => [WASM, plan.core, LOCK_FILE];
