"""What only a browser shows of a board's pieces: bitmaps, a finger's mark, travel, and a new size."""

import pytest
from playwright.sync_api import expect

import ilha
from hosting import address
from ilha.registry import GAMES
from playing import DOUBLE_TAP_SECONDS, LAPTOP, PHONE, middle_of, open_game, played, wait_for_decision

ALL_BITMAPS = """() => [...document.querySelectorAll("#board [data-picture]")]
  .every((one) => getComputedStyle(one).backgroundImage.startsWith('url("data:image/png'))"""
# The animations are looked at before a frame can pass, so a slow machine cannot miss them.
PLAY_AND_COUNT_FLYERS = """(move) => {
  document.querySelector(`[data-move="${move}"]`).click();
  return document.querySelectorAll(".flyer [data-piece='taker-tiger']").length;
}"""
AREAS_INSERTED_BY = """(move) => {
  const watcher = new MutationObserver(() => {});
  watcher.observe(document.querySelector(".stage"), { childList: true });
  document.querySelector(`[data-move="${move}"]`).click();
  return watcher.takeRecords().flatMap((record) => [...record.addedNodes].map((area) => area.id));
}"""
# The decisions that the board and the table show, once the page has answered a click and before any frame.
NOTE_AT_THE_CLICK = """() => {
  const shown = () => ({ board: progress.dataset.moments - 1, table: Number(table.dataset.decision) });
  window.atTheClick = new Promise((done) => addEventListener("click", () => done(shown()), { once: true }));
}"""
# Keeps the timer that would turn the board, for the test to ring with `handOver()`.
HOLD_HAND_OVER = """() => {
  const usual = setTimeout;
  window.setTimeout = (task, wait, command) => {
    if (command !== "hand-over") return usual(task, wait, command);
    window.setTimeout = usual;
    window.handOver = () => task(command);
  };
}"""
BOTH_CAN_MAKE_TEA = "ILHA00n05Yii19NKMN8LGyhrURLIg0G5p4miPBWZ1Ik4NjY6C"


def test_pictures_become_bitmaps_and_a_move_keeps_the_pieces_that_it_leaves_alone(live):
    page = live(played("jungle-rumble", 2, 0).code(), size=PHONE, reduced_motion="no-preference")
    expect(page.locator('#board [data-picture^="jr-tiger "]')).to_be_visible()
    page.wait_for_function(ALL_BITMAPS)
    field = page.query_selector("#area-land-0 .jr-field")
    assert page.evaluate(PLAY_AND_COUNT_FLYERS, "take tiger") == 1
    assert field.evaluate("one => one.isConnected")
    expect(page.locator(".flyer")).to_have_count(0)


def test_a_handover_leaves_the_other_areas_where_they_are(live):
    page = live(played("jungle-rumble", 3, 2, until="rest").code(), size=PHONE)
    moved = page.evaluate(AREAS_INSERTED_BY, "rest")
    assert any(area.startswith("area-yard") for area in moved)
    assert not {"area-clearing", "area-supply", "area-ground"} & set(moved)


def test_a_control_shows_a_finger_before_it_lifts(live):
    page = live(played("jungle-rumble", 2, 0).code(), size=PHONE)
    tiger = page.locator("#move-take_tiger")
    expect(tiger).to_have_css("box-shadow", "none")
    page.mouse.move(*middle_of(page, "#move-take_tiger"))
    page.mouse.down()
    expect(tiger).not_to_have_css("box-shadow", "none")
    wait_for_decision(page, 0)
    page.mouse.move(0, 0)
    page.mouse.up()
    expect(tiger).to_have_css("box-shadow", "none")


def test_the_board_is_drawn_again_for_a_new_size(live):
    page = live(played("jungle-rumble", 3, 0).code(), size=PHONE)
    for (width, height), villages in ((PHONE, 1), (LAPTOP, 3)):
        page.set_viewport_size({"width": width, "height": height})
        address(page)  # which waits for the paint
        expect(page.locator("#board .jr-land")).to_have_count(villages)
        assert page.locator(".stage").bounding_box() == page.locator("#board").bounding_box()


@pytest.mark.parametrize("name", GAMES)
def test_every_control_shows_a_finger_on_it(live, name):
    unchanged = """() => [...document.querySelectorAll("#table [data-move]")].filter((control) => {
      const before = getComputedStyle(control).boxShadow;
      control.toggleAttribute("data-touched");
      const after = getComputedStyle(control).boxShadow;
      control.toggleAttribute("data-touched");
      return before === after;
    }).map((control) => control.dataset.move)"""
    game = played(name, 2)
    page = live(game.after(0).code(), size=PHONE)
    for decisions in range(len(game.moves) // 2, len(game.moves) // 2 + 10):
        open_game(page, game.after(decisions))
        assert page.evaluate(unchanged) == []


def test_turn_cards_follow_once_the_pieces_have_arrived(live):
    game = played("jungle-rumble", 2)
    page = live(game.after(0).code(), size=PHONE, reduced_motion="no-preference")
    clicks = """moves => {
      for (const move of moves) document.querySelector(`[data-move="${move}"]`).click();
      return document.querySelectorAll(".turn-card").length;
    }"""
    handed_over = next(at for at, moment in enumerate(game.history()) if moment.view.player == 1)
    assert page.evaluate(clicks, [*map(str, game.moves[:handed_over])]) == 0
    expect(page.locator(".turn-card")).to_have_count(1)


def put_finger_down(page, x, y):
    """Returns a function that lifts it. Meanwhile the page has had its frames to draw ahead."""
    finger = page.context.new_cdp_session(page)
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.evaluate("async () => { for (const _ of [1, 2, 3, 4]) await new Promise(requestAnimationFrame) }")
    return lambda: finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_gets_the_board_before_python_plays_and_then_the_board_turns(live):
    game = played("jungle-rumble", 2, 0)
    game.play("take tiger")
    page = live(game.code(), size=PHONE, touch=True, reduced_motion="no-preference")
    page.evaluate(NOTE_AT_THE_CLICK)
    put_finger_down(page, *middle_of(page, '[data-move="send 1"]'))()
    assert page.evaluate("atTheClick") == {"board": 2, "table": 1}
    expect(page.locator("#area-land-1")).to_be_visible()
    expect(page.locator("#table")).to_have_attribute("data-decider", "here 1")
    assert [*map(str, ilha.load(address(page)).moves)] == ["take tiger", "send 1"]


def test_a_touch_that_began_before_the_board_turned_plays_nothing_for_the_next_person(live):
    game = ilha.load(BOTH_CAN_MAKE_TEA)
    page = live(game.code(), size=PHONE, touch=True)
    door = middle_of(page, '[data-move="make oolong"]')
    page.evaluate(HOLD_HAND_OVER)
    put_finger_down(page, *middle_of(page, '[data-move="make black"]'))()
    page.wait_for_selector("[data-handing-over]")
    page.wait_for_timeout(1000 * DOUBLE_TAP_SECONDS)
    lift = put_finger_down(page, *door)
    page.evaluate("handOver()")
    assert page.locator('[data-move="make oolong"]').is_visible()
    lift()
    game.play("make black")
    assert ilha.load(address(page)).moves == game.moves
