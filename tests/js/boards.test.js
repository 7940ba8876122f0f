import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { createBoards } from "../../web/ilha_web/static/splash/boards.js";

const storageMethods = {
  getItem(key) {
    return this[key];
  },
  setItem(key, text) {
    this[key] = text;
  },
  removeItem(key) {
    delete this[key];
  },
};
let keep;

function show(boards, game, address) {
  keep = game;
  location.hash = address;
  boards.rememberSoon();
  mock.timers.tick(1000);
}

const boardKeys = () => Object.keys(localStorage).filter((key) => key.includes(":board:"));

function recalled(boards, address) {
  location.hash = address;
  return boards.recall();
}

mock.timers.enable({ apis: ["setTimeout", "Date"] });
beforeEach(() => {
  globalThis.localStorage = Object.create(storageMethods);
  globalThis.location = { hash: "" };
  globalThis.innerWidth = 390;
  globalThis.innerHeight = 664;
  globalThis.addEventListener = () => {};
  globalThis.document = {
    addEventListener() {},
    documentElement: { lang: "en" },
    getElementById: () => ({ innerHTML: `board at ${location.hash}` }),
    querySelector: (selector) => (keep && selector !== "dialog" ? { getAttribute: () => keep } : null),
  };
});

test("a board does not come back in a window of another size", () => {
  const boards = createBoards("/", "one");
  show(boards, "game", "#A");
  globalThis.innerWidth = 844;
  assert.equal(recalled(boards, "#A"), "");
});

test("a board comes back only for its address, language and release", () => {
  const boards = createBoards("/", "one");
  show(boards, "game", "#A");
  assert.equal(recalled(boards, "#A"), "board at #A");
  assert.equal(recalled(boards, "#B"), "");
  assert.equal(recalled(createBoards("/", "two"), "#A"), "");
  document.documentElement.lang = "zh-Hant";
  assert.equal(recalled(boards, "#A"), "");
});

test("the home screen comes back too, and the last address tells which game was shown last", () => {
  const boards = createBoards("/", "one");
  show(boards, "home", "");
  show(boards, "game", "#A");
  assert.equal(recalled(boards, ""), "board at ");
  assert.equal(boards.lastAddress(), "#A");
});

test("each of the last six games has one board, among the caches", () => {
  const boards = createBoards("/", "one");
  for (const game of "abcdefg") for (const move of "12") show(boards, game, `#${game}${move}`);
  show(boards, "", "#/setup");
  assert.deepEqual(
    boardKeys(),
    [..."bcdefg"].map((game) => `ilha:/:cache:board:${game}`),
  );
  assert.equal(recalled(boards, "#b2"), "board at #b2");
});

test("another release's boards, and damaged ones, make way", () => {
  show(createBoards("/", "one"), "old", "#A");
  localStorage.setItem("ilha:/:cache:board:damaged", "{");
  show(createBoards("/", "two"), "new", "#B");
  assert.deepEqual(boardKeys(), ["ilha:/:cache:board:new"]);
});
