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

/** The packs of the game in an address, or of every game if it names none.
 * @param {Plan} plan @param {string} hash */
export function gamePacks(plan, hash) {
  const game = gameOf(plan, hash);
  return game ? [plan.games[game].pack] : Object.values(plan.games).map(({ pack }) => pack);
}

/** Every pack that the page uses. @param {Plan} plan */
export const allPacks = (plan) => [
  ...new Set([...plan.first, ...gamePacks(plan, ""), ...Object.values(plan.features).flat()]),
];

/** The packs that the first screen at an address needs. @param {Plan} plan @param {string} hash */
export function packsFor(plan, hash) {
  const route = hash.length > 1 ? (/^#\/([\w-]+)/.exec(hash)?.[1] ?? "open") : "home";
  const features = plan.routes[Object.hasOwn(plan.routes, route) ? route : "home"];
  return [
    ...new Set([...plan.first, ...gamePacks(plan, hash), ...features.flatMap((name) => plan.features[name])]),
  ];
}

/** Pyodide's own files, which are downloaded first: nothing can run without them. @param {Plan} plan */
export const coreDownloads = (plan) => [WASM, plan.core, LOCK_FILE];
