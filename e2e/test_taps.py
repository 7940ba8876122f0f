"""No move is played by accident, and what is touched explains itself."""

from PIL import Image
from playwright.sync_api import expect

import ilha
from hosting import address, new_code
from playing import PHONE, command, go_home, middle_of, open_game, played, press, wait_for_decision

STEP_THEN_PASS = "ILHA01D05Yii19NKMN8LGyhrURLEZ0GLK4yAaEnf536zBGtzObz05Rl5V1uifs0NUjPbF1c5hBz"


def decisions(page):
    return len(ilha.load(address(page)).moves)


def tap_in_turn(page, selectors, apart):
    """Aims every tap at the page as it now stands.

    The taps carry their own times, as a finger's do, and a busy page hears of them late.
    """
    places, cdp = [middle_of(page, one) for one in selectors], page.context.new_cdp_session(page)
    page.wait_for_timeout(500 + 1000 * apart * len(places))
    start = page.evaluate("performance.timeOrigin + performance.now()") / 1000 - apart * len(places)
    for turn, (x, y) in enumerate(places):
        for held, kind in ((0, "mousePressed"), (0.05, "mouseReleased")):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            cdp.send("Input.dispatchMouseEvent", event | {"timestamp": start + turn * apart + held})
    page.wait_for_timeout(500)


def tap_twice(page, selector):
    tap_in_turn(page, [selector] * 2, 0.15)


def test_impatient_taps_never_play_for_the_next_person(live):
    game = ilha.new_game("jungle-rumble", 3)
    for move in ("take tiger", "send 1"):
        game.play(move)
    page, rest = live(game.code(), size=PHONE, touch=True), '[data-move="rest"]'
    x, y = middle_of(page, rest)
    cdp = page.context.new_cdp_session(page)
    page.wait_for_timeout(500)
    start = page.evaluate("performance.timeOrigin + performance.now()") / 1000
    for turn in range(3):  # each comes after the answer to the one before
        for held, kind, points in ((0, "touchStart", [{"x": x, "y": y}]), (0.05, "touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": start + 0.25 * turn + held}
            cdp.send("Input.dispatchTouchEvent", event)
        page.wait_for_timeout(200)
    assert decisions(page) == 3

    open_game(page, game)
    tap_in_turn(page, [rest, rest], 0.7)  # no double tap, but both came down before the first was answered
    assert decisions(page) == 3
    press(page, rest)
    wait_for_decision(page, 4)


def test_a_tap_outside_a_sheet_only_closes_it(live):
    game = played("formosa-tea", 2, 0)
    page = live(game.code())
    for outside in ('#board [data-move^="make"]', "#menu"):
        press(page, '[data-holds*="|harvest"]')
        expect(page.locator("#sheet")).to_be_visible()
        press(page, outside)
        expect(page.locator("#sheet, dialog")).to_have_count(0)
        assert decisions(page) == len(game.moves)


def test_a_double_tap_does_one_thing_and_undo_stays_quick(live):
    page = live(new_code(), size=PHONE)
    tap_twice(page, '[data-move="take tiger"]')
    assert decisions(page) == 1

    open_game(page, game := ilha.load(STEP_THEN_PASS))
    tap_twice(page, '[data-move="step"]')
    assert decisions(page) == len(game.moves) + 1

    open_game(page, played("formosa-tea", 2, 0))
    tap_twice(page, '[data-holds*="|harvest d1"]')
    assert (decisions(page), page.locator("#sheet").count()) == (0, 1)
    page.keyboard.press("Escape")
    tap_twice(page, "#menu")
    expect(page.locator("dialog")).to_be_visible()
    page.keyboard.press("Escape")

    open_game(page, played("jungle-rumble", 2, 9))
    tap_twice(page, "#undo")
    assert decisions(page) == 7
    go_home(page)
    tap_twice(page, "[data-play]")
    assert (page.locator("dialog, #sheet, #log").count(), decisions(page) in (1, 7)) == (0, True)

    page.evaluate("location.hash = '/learn/formosa-tea'")
    tap_twice(page, "#chapter-onward")  # The second tap lands on the board that the story covered.
    expect(page.locator("#remark-first-harvest")).to_be_visible()
    assert (page.locator("#sheet").count(), page.get_attribute("#table", "data-decision")) == (0, "0")


def test_a_scripts_clicks_are_never_held_back_and_reach_closed_choosers(live):
    game = played("formosa-tea", 2, 30)
    page = live(game.after(0).code())
    clicks = """moves => moves.map((move) => {
      const controls = document.querySelectorAll(`[data-move="${move}"]`);
      controls[0].click();
      return controls.length;
    })"""
    assert set(page.evaluate(clicks, [str(move) for move in game.moves])) == {1}
    assert ilha.load(address(page)).moves == game.moves


def test_things_explain_themselves_and_what_is_this_plays_nothing(live):
    game = ilha.new_game("jungle-rumble")
    page = live(game.code(), touch=True)
    page.hover("#move-take_beaver")
    expect(page.locator("#tip")).to_contain_text("river")
    for move in ("take tiger", "send 1"):
        game.play(move)
    open_game(page, game)
    press(page, "#explain", '[data-move="rest"]')
    expect(page.locator("#tip")).to_contain_text("rests")
    assert decisions(page) == 2
    page.keyboard.press("Escape")
    press(page, '[data-move="rest"]')
    wait_for_decision(page, 3)


def test_the_log_and_the_arrow_keys_show_the_past_without_changing_the_game(live):
    game = played("jungle-rumble", 2, 12)
    page = live(game.code())
    press(page, "#open-log", "#turn-1 .line")
    expect(page.locator("#board .lit").first).to_be_visible()
    press(page, "#log-1")
    page.keyboard.press("ArrowRight")
    assert "Move 2 of 12" in page.inner_text(".prompt")
    for seat, score in enumerate(game.after(2).scores()):
        expect(page.locator(f'[data-score="{seat}"]').first).to_have_text(str(score))
    assert page.locator("[data-move]").count() == 0
    for _ in ("the log", "the past"):
        page.keyboard.press("Escape")
    assert page.locator("[data-move]").count() == len(game.legal_moves())
    assert ilha.load(address(page)).moves == game.moves


def test_the_result_can_be_saved_as_a_picture(live):
    page = live(played("formosa-tea", 3).code(), size=PHONE)
    with page.expect_download() as download:
        press(page, command("share-picture"))
    picture = Image.open(download.value.path())
    assert (download.value.suggested_filename, picture.width > PHONE[0]) == ("formosa-tea.png", True)
    cover = picture.crop((0, 0, picture.width, picture.height // 3))
    assert len(cover.getcolors(1 << 24)) > 1000


def test_an_export_carries_its_chests_and_its_merchant_away_and_an_undo_carries_nothing(live):
    game = played("formosa-tea", 2)
    at, export = next(
        (at, moment.move)
        for at, moment in enumerate(game.history()[1:])
        if any(event.kind == "exported" for event in moment.events)
    )
    page = live(game.after(at).code(), size=PHONE)
    page.emulate_media(reduced_motion="no-preference")
    flying = """(selector) => {
      for (const flyer of document.querySelectorAll(".flyer")) flyer.remove();
      document.querySelector(selector).click();
      const spent = document.querySelectorAll(".flyer [data-spent-at]");
      return [...spent].map((piece) => piece.dataset.piece.split("-")[0]);
    }"""
    assert set(page.evaluate(flying, f'[data-move="{export}"]')) == {"chest", "card"}
    assert page.evaluate(flying, "[data-do=undo]") == []
