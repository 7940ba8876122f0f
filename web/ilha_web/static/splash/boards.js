// The last boards and home screen that this device has shown, as HTML, to show again at once while Python
// starts. They are a cache: storage.js drops keys under "cache:" to make room, and no backup holds them.

const MOST_BOARDS = 6;
const LARGEST_BOARD = 150_000; // characters
const NAMES_THE_GAME = 24; // So many characters of an address say which game it is, and hold no name or move.
const REST_MS = 800; // after the pieces have stopped moving, and out of the way of quick play

/** @typedef {{release: string, language: string, address: string, size: string, time: number, html: string}} Board */

/** A board is drawn for one size of window. */
const windowSize = () => `${innerWidth} ${innerHeight}`;

/** @param {string} scope @param {string} release */
export function createBoards(scope, release) {
  const prefix = `ilha:${scope}:cache:board:`;
  const lastTableKey = `ilha:${scope}:cache:last-table`;
  let timer = 0;

  /** @returns {[string, Partial<Board>][]} The newest first. */
  function stored() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    const boards = keys.map((key) => /** @type {[string, Partial<Board>]} */ ([key, read(key)]));
    return boards.sort(([, one], [, other]) => (other.time ?? 0) - (one.time ?? 0));
  }

  /** @param {string} key @returns {Partial<Board>} */
  function read(key) {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "") ?? {};
    } catch {
      return {};
    }
  }

  /** The HTML for the address, window and language now current, or "". */
  function recall() {
    try {
      const fitting = stored().find(
        ([, board]) =>
          board.release === release &&
          board.address === location.hash &&
          board.size === windowSize() &&
          board.language === document.documentElement.lang,
      );
      return fitting?.[1].html ?? "";
    } catch {
      return ""; // storage is blocked
    }
  }

  /** The start of the address of the table that was played at last, or "". */
  function lastAddress() {
    try {
      return localStorage.getItem(lastTableKey) ?? "";
    } catch {
      return ""; // storage is blocked
    }
  }

  /** @param {string} name */
  function forget(name) {
    try {
      localStorage.removeItem(prefix + name);
    } catch {
      // Storage is blocked, so it holds nothing.
    }
  }

  /** It is kept apart from the boards, since one with a card or a remark on it is not remembered. */
  function rememberTable() {
    try {
      const start = location.hash.slice(0, NAMES_THE_GAME);
      if (document.querySelector("#table:not(.watching)")) localStorage.setItem(lastTableKey, start);
    } catch {
      // Storage is full or blocked, so the front page may change its order when Python starts.
    }
  }

  function remember() {
    if (!timer) return;
    clearTimeout(timer);
    timer = 0;
    rememberTable();
    const game = document.querySelector("#app > [data-keep]")?.getAttribute("data-keep");
    if (!game && document.querySelector("#home")) forget("home"); // Its games have all been deleted.
    if (!game || document.querySelector("dialog")) return;
    const html = document.getElementById("app")?.innerHTML;
    if (!html || html.length > LARGEST_BOARD) return;
    const language = document.documentElement.lang;
    /** @type {Board} */
    const board = { release, language, address: location.hash, size: windowSize(), time: Date.now(), html };
    try {
      const others = stored().filter(([key]) => key !== prefix + game);
      for (const [rank, [key, other]] of others.entries()) {
        if (rank >= MOST_BOARDS - 1 || other.release !== release) localStorage.removeItem(key);
      }
      localStorage.setItem(prefix + game, JSON.stringify(board));
    } catch {
      // Storage is full or blocked, so the next visit waits for Python.
    }
  }

  function rememberSoon() {
    clearTimeout(timer);
    timer = setTimeout(remember, REST_MS);
  }

  addEventListener("pagehide", remember);
  document.addEventListener("visibilitychange", remember);
  return { recall, lastAddress, rememberSoon };
}
