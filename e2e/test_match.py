"""A match, by real taps on a phone."""

from collections import Counter

from playwright.sync_api import expect

import ilha
from hosting import address
from playing import PHONE, command, open_game, press, seat_a_person, tap_move, wait_for_decision

IS_IN_VIEW = """(one) => {
  const box = one.getBoundingClientRect();
  return one.contains(document.elementFromPoint(box.left + box.width / 2, box.bottom - 4));
}"""


def finish(page, tapped):
    """Novices' moves, of which the last few are tapped."""
    game, novice = ilha.load(address(page)), ilha.bot("novice", seed=1)
    while not game.is_over:
        game.play(novice.choose(game))
    start = max(len(game.moves) - tapped, 0)
    open_game(page, game.after(start))
    for number, move in enumerate(game.moves[start:], start + 1):
        tap_move(page, move)
        wait_for_decision(page, number)
    return dict(zip(game.tags.names, game.scores(), strict=True))


def test_each_starts_once_and_the_totals_are_in_view_at_the_end(live):
    page = live("/setup/jungle-rumble", size=PHONE, touch=True)
    page.fill("#name-0", "Mei")
    seat_a_person(page, 1)
    page.fill("#name-1", "小林")
    press(page, "#more", "#match", "#start")
    wait_for_decision(page, 0)
    first = finish(page, 3)
    press(page, "#again")
    wait_for_decision(page, 0)
    press(page, "#menu", f"dialog {command('open-scores')}")
    expect(page.locator("dialog #match tfoot td")).to_have_text([*map(str, reversed(first.values()))])
    page.keyboard.press("Escape")
    totals = Counter(finish(page, 3))
    totals.update(first)
    podium = totals.most_common()
    expect(page.locator("#match thead th")).to_contain_text([name for name, _ in podium])
    expect(page.locator("#match tfoot td")).to_have_text([str(total) for _, total in podium])
    expect(page.locator("#verdict")).to_contain_text(f"the match with {max(totals.values())} points")
    assert page.locator("#match tfoot th").evaluate(IS_IN_VIEW)
