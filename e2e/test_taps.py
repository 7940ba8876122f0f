"""No move is played by accident, and what is touched explains itself."""

from PIL import Image
from playwright.sync_api import expect

import ilha
from hosting import address, new_code
from playing import PHONE, command, go_home, middle_of, open_game, played, press, wait_for_decision

STEP_THEN_PASS = "ILHA01D05Yii19NKMN8LGyhrURLEZ0GLK4yAaEnf536zBGtzObz05Rl5V1uifs0NUjPbF1c5hBz"


def decisions(page):
    return len(ilha.load(address(page)).moves)


def tap_twice(page, selector, apart=0.15):
    """The taps carry their own times, as a finger's do, however slow this machine is."""
    page.wait_for_timeout(500)
    (x, y), cdp = middle_of(page, selector), page.context.new_cdp_session(page)
    start = page.evaluate("performance.timeOrigin + performance.now()") / 1000
    for at, kind in ((0, "Pressed"), (0.05, "Released"), (apart, "Pressed"), (apart + 0.05, "Released")):
        event = {
            "type": f"mouse{kind}",
            "x": x,
            "y": y,
            "button": "left",
            "clickCount": 1,
            "timestamp": start + at,
        }
        cdp.send("Input.dispatchMouseEvent", event)
    page.wait_for_timeout(600)


def test_a_double_tap_does_one_thing_and_undo_stays_quick(visit):
    page = visit(new_code(), size=PHONE)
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
    tap_twice(page, ".continue")
    assert (page.locator("dialog, #sheet, #log").count(), decisions(page) in (1, 7)) == (0, True)

    page.evaluate("location.hash = '/learn/formosa-tea'")
    tap_twice(page, "#lesson-next")
    expect(page.locator("#lesson-step")).to_contain_text("2 /")
    tap_twice(page, "#lesson-back", apart=0.6)
    expect(page.locator("#lesson-step")).to_contain_text("1 /")


def test_a_scripts_clicks_are_never_held_back_and_reach_closed_choosers(visit):
    game = played("formosa-tea", 2, 30)
    page = visit(game.after(0).code())
    clicks = """moves => moves.map((move) => {
      const controls = document.querySelectorAll(`[data-move="${move}"]`);
      controls[0].click();
      return controls.length;
    })"""
    assert set(page.evaluate(clicks, [str(move) for move in game.moves])) == {1}
    assert ilha.load(address(page)).moves == game.moves


def test_things_explain_themselves_and_what_is_this_plays_nothing(visit):
    game = ilha.new_game("jungle-rumble")
    page = visit(game.code(), touch=True)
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


def test_the_log_and_the_arrow_keys_show_the_past_without_changing_the_game(visit):
    game = played("jungle-rumble", 2, 12)
    page = visit(game.code())
    press(page, "#ticker", "#turn-1 .line")
    expect(page.locator("#board .lit").first).to_be_visible()
    press(page, "#log-1")
    page.keyboard.press("ArrowRight")
    assert "Decision 2 of 12" in page.inner_text(".prompt")
    for seat, score in enumerate(game.after(2).scores()):
        expect(page.locator(f'[data-score="{seat}"]').first).to_have_text(str(score))
    assert page.locator("[data-move]").count() == 0
    for _ in ("the log", "the past"):
        page.keyboard.press("Escape")
    assert page.locator("[data-move]").count() == len(game.legal_moves())
    assert ilha.load(address(page)).moves == game.moves


def test_the_result_can_be_saved_as_a_picture(visit):
    page = visit(played("formosa-tea", 3).code(), size=PHONE)
    with page.expect_download() as download:
        press(page, command("share-picture"))
    picture = Image.open(download.value.path())
    assert (download.value.suggested_filename, picture.width > PHONE[0]) == ("formosa-tea.png", True)
    cover = picture.crop((0, 0, picture.width, picture.height // 3))
    assert len(cover.getcolors(1 << 24)) > 1000


def test_an_export_carries_its_chests_and_its_merchant_away_and_an_undo_carries_nothing(visit):
    game = played("formosa-tea", 2)
    at, export = next(
        (at, moment.move)
        for at, moment in enumerate(game.history()[1:])
        if any(event.kind == "exported" for event in moment.events)
    )
    page = visit(game.after(at).code(), size=PHONE)
    page.emulate_media(reduced_motion="no-preference")
    flying = """(selector) => {
      for (const flyer of document.querySelectorAll(".flyer")) flyer.remove();
      document.querySelector(selector).click();
      const spent = document.querySelectorAll(".flyer [data-spent-at]");
      return [...spent].map((piece) => piece.dataset.piece.split("-")[0]);
    }"""
    assert set(page.evaluate(flying, f'[data-move="{export}"]')) == {"chest", "card"}
    assert page.evaluate(flying, "[data-do=undo]") == []
