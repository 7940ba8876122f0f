"""A review, a second try and a line, by real taps on a phone, with the real worker."""

from hosting import address
from playing import PHONE, command, played, press, tap_move, wait_for_decision

# Which reasons a hint gives is up to the bots, so the places are named here.
COVERED = """(places) => {
  const card = document.getElementById("hints");
  card.dataset.spares = places.join(" ");
  dispatchEvent(new Event("resize"));
  const own = card.getBoundingClientRect();
  const selector = ["#board .legal:has(> .badge)", ...places.map((place) => `[data-place~="${place}"]`)];
  const subjects = [...document.querySelectorAll(selector.join())].filter((one) => one.checkVisibility());
  return subjects.filter((one) => {
    const box = one.getBoundingClientRect();
    return box.left < own.right && own.left < box.right && box.top < own.bottom && own.top < box.bottom;
  }).map((one) => one.dataset.place ?? "a move");
}"""


def test_a_mistake_is_reviewed_tried_again_and_stepped_through(visit):
    game = played("jungle-rumble", 2, 40)
    page = visit(f"{game.code()}/review", size=PHONE, touch=True)
    page.wait_for_selector('[data-progress="100"] .graph')
    press(page, f"dialog {command('show-slip')}")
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


def test_a_hint_covers_nothing_that_it_speaks_of_when_the_board_has_no_room(live):
    game = played("jungle-rumble", 2, 55, until="take")
    page = live(game.code(), size=PHONE, touch=True)
    press(page, "#hint")
    page.wait_for_selector("#hints .why")
    for parts in (["land"], ["land", "food"], ["land", "awake"]):
        assert page.evaluate(COVERED, ["animal-tiger", *(f"{part}-{game.player}" for part in parts)]) == []
        assert page.locator("#hints .why").is_visible()
