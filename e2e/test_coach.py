"""A review, a second try and a line, by real taps on a phone, with the real worker."""

from hosting import address
from playing import PHONE, command, played, press, tap_move, wait_for_decision


def test_a_mistake_is_reviewed_tried_again_and_stepped_through(live):
    game = played("jungle-rumble", 2, 40)
    page = live(f"{game.code()}/review", size=PHONE, touch=True)
    page.wait_for_selector('[data-progress="100"] .graph')
    press(page, f"dialog {command('show-mistake')}")
    page.wait_for_selector("#slip")
    place = page.locator("#board").bounding_box()
    press(page, f"#slip {command('try-again')}")
    page.wait_for_selector("#scratch")
    decision = int(page.get_attribute("#table", "data-decision"))
    tap_move(page, game.moves[decision])
    page.wait_for_selector('[data-grade="same"]')
    press(page, command("show-answer"), "#forward")
    wait_for_decision(page, decision + 1)
    assert page.locator("#board").bounding_box() == place
    press(page, "#leave-scratch")
    page.wait_for_selector("#verdict-card")
    press(page, "#leave-scratch")
    wait_for_decision(page, len(game.moves))
    assert address(page) == game.code()
