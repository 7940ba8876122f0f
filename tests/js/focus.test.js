import assert from "node:assert/strict";
import test from "node:test";
import { focusGoal } from "../../web/ilha_web/static/js/focus-rule.js";

const TABLE = { screen: "table", dialog: "", sheet: "", stage: "1", seek: "", isOver: false, focus: "move" };

const CASES = [
  ["a move that can be played again keeps it", {}, { stage: "2" }, "stay"],
  ["after a sale whose button has gone it stays near", {}, { stage: "2", focus: "nothing" }, "near"],
  ["and after one whose button is now unavailable", {}, { stage: "2", focus: "spent" }, "near"],
  ["Undo keeps it", { focus: "other" }, { stage: "0", focus: "other" }, "stay"],
  ["the end takes it to the verdict", {}, { stage: "2", isOver: true }, "next"],
  ["a chooser takes it", {}, { sheet: "bush" }, "sheet"],
  ["and gives it back when closed", { sheet: "bush" }, { focus: "nothing" }, "sheet-opener"],
  ["but not when a move was chosen", { sheet: "bush" }, { stage: "2", focus: "nothing" }, "near"],
  ["a dialog takes it", {}, { dialog: "menu" }, "dialog"],
  ["and keeps it", { dialog: "menu" }, { dialog: "menu", focus: "dialog" }, "stay"],
  ["and gives it back", { dialog: "menu", focus: "dialog" }, { focus: "nothing" }, "dialog-opener"],
  ["a new screen starts at its heading", {}, { screen: "home", focus: "nothing" }, "heading"],
  ["Python can ask for it", { screen: "editor" }, { screen: "editor", seek: "1" }, "sought"],
  ["a bot's move takes none that nobody had", { focus: "nothing" }, { stage: "2", focus: "nothing" }, "stay"],
];

for (const [name, before, now, goal] of CASES) {
  test(`the focus: ${name}`, () =>
    assert.equal(focusGoal({ ...TABLE, ...before }, { ...TABLE, ...now }, false), goal));
}
