// Inlined in the head, with its imports. Starts the downloads, and shows what there is to show before Python.
/** @import { Config } from "./types.js" */
import { afterNextFrame } from "./js/frame.js";
import { preparePictures } from "./js/pictures.js";
import { coreDownloads, gameOf } from "./js/plan.js";
import { restart } from "./js/restart.js";
import { createBar } from "./splash/bar.js";
import { createBoards } from "./splash/boards.js";
import { diagnose, examineScripts } from "./splash/diagnosis.js";
import { element } from "./splash/element.js";
import { keepEarlyTap } from "./splash/tap.js";

const root = document.documentElement;
/** @type {Config} */
const config = JSON.parse(element("ilha-config").textContent);
const { build } = config;
build.scope = build.single ? location.pathname : location.pathname.replace(/[^/]*$/, "");
const writtenIn = root.lang;
const settingsKey = `ilha:${build.scope}:settings`;
const settings = savedSettings();
takeLanguageFromLink();
const language = chooseLanguage(Object.keys(config.words));
const words = config.words[language];
const bar = createBar(words);
const boards = createBoards(build.scope, config.release);
const obstacle = findObstacle();
/** @type {Record<string, Promise<Response>>} */
const downloads = {};
root.lang = language;
const board = boards.recall();

/** @returns {Record<string, string>} */
function savedSettings() {
  try {
    return JSON.parse(localStorage.getItem(settingsKey) ?? "") || {};
  } catch {
    return {};
  }
}

/** A static rules page names its language in its links. Following one counts as choosing that language. */
function takeLanguageFromLink() {
  const url = new URL(location.href);
  const tag = url.searchParams.get("lang") ?? "";
  if (!Object.keys(config.words).includes(tag)) return;
  try {
    settings.language = tag;
    localStorage.setItem(settingsKey, JSON.stringify(settings));
  } catch {
    return; // storage is full or blocked, so the address goes on holding the choice
  }
  url.searchParams.delete("lang"); // or a reload would undo a later choice
  history.replaceState(history.state, "", url);
}

/** @param {string[]} tags */
function chooseLanguage(tags) {
  if (tags.includes(settings.language)) return settings.language;
  for (const wish of navigator.languages) {
    const near = tags.find((tag) => tag.split("-")[0] === wish.toLowerCase().split("-")[0]);
    if (near) return tags.includes(wish) ? wish : near;
  }
  return writtenIn;
}

function findObstacle() {
  if (location.protocol === "file:" && !build.single) return "from_disk";
  return window.WebAssembly && window.DecompressionStream ? "" : "unsupported";
}

function startDownloads() {
  if (obstacle || build.single) return;
  for (const path of coreDownloads(config.python)) {
    downloads[path] = fetch(config.assets[path].url);
    downloads[path].catch(() => {}); // the asset loader reports it
  }
  for (const path of config.scripts) {
    const preload = { rel: "modulepreload", href: config.assets[path].url };
    document.head.append(Object.assign(document.createElement("link"), preload));
  }
}

function showFirstScreen() {
  const game = gameOf(config.python, location.hash);
  const translated = document.getElementById(`first-screen-${language}`);
  if (board || translated) element("app").innerHTML = board || translated?.innerHTML || "";
  if (board) preparePictures(element("app"));
  if (game && !board) {
    root.dataset.opening = game;
    element("boot-cover").textContent = words[game];
  }
  if (!location.hash) putLastGameFirst();
  delete root.dataset.choosing;
}

/** Python will list the game that was played last first, so the page that stands in for it does too. */
function putLastGameFirst() {
  const address = boards.lastAddress();
  const box = document.getElementById(`box-${gameOf(config.python, address) ?? address.split("/")[2]}`);
  box?.parentElement?.prepend(box);
}

/** @param {boolean} thorough */
async function retry(thorough) {
  if (element("boot").dataset.failed === "wrong_type") await examineScripts(config); // drops the cached type
  restart(build, thorough ? "thorough" : "quick");
}

async function show() {
  showFirstScreen();
  bar.show(retry);
  if (board) await afterNextFrame().then(startDownloads); // or starting Python would hold the board up
  if (obstacle) bar.fail(obstacle);
  else if (!build.single) import(new URL(config.assets["js/boot.js"].url, location.href).href).catch(failed);
}

/** @param {unknown} error */
async function failed(error) {
  console.error(error);
  const { key, file } = await diagnose(config, error);
  bar.fail(key, file, error instanceof Error ? error.message : String(error));
}

/** Python has died, or could not even show its own error dialog. The address still holds the game.
 * @param {unknown} error */
function crash(error) {
  const message = error instanceof Error ? error.message : error;
  bar.crash([`Ilha ${build.version} (${build.commit})`, location.href, message].join("\n"));
}

function done() {
  delete root.dataset.opening;
  bar.done();
  root.dataset.ready = "true";
}

if (language !== writtenIn || location.hash) root.dataset.choosing = "";
if (location.hash) root.dataset.linked = "";
root.dataset.theme = /^(light|dark)$/.test(settings.theme) ? settings.theme : "auto";
document.title = words.title;
if (!board) startDownloads();
globalThis.ilhaSplash = {
  config,
  base: location.href,
  downloads,
  openWorker: (url) => new Worker(url, { type: "module" }),
  show,
  progress: bar.progress,
  passOnTap: keepEarlyTap(),
  painted: boards.rememberSoon,
  done,
  failed,
  crash,
};
