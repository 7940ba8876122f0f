"""A puzzle on a phone, by real taps."""

import pytest
from playwright.sync_api import expect

import ilha
from ilha.registry import GAMES
from playing import PHONE, go_home, press, tap_move, wait_for_decision


def solve(page, puzzle):
    game, seat = puzzle.game.copy(), puzzle.game.player
    for move in puzzle.solution:
        if game.player == seat:
            wait_for_decision(page, len(game.moves))
            tap_move(page, move)
        game.play(move)
    expect(page.locator("#puzzle.solved")).to_be_visible()


@pytest.mark.parametrize("name", GAMES)
def test_the_hardest_puzzle_opens_by_its_link_and_is_failed_and_solved(live, name):
    puzzle = ilha.puzzles(name)[-1]
    game = puzzle.game
    page = live(f"/puzzle/{name}/{puzzle.number}", size=PHONE, touch=True)
    press(page, "#puzzle .tool")
    tap_move(page, max(game.legal_moves(), key=lambda move: game.preview(move).after.scores()[game.player]))
    expect(page.locator("#puzzle.failed")).to_be_visible()
    press(page, "#retry")
    solve(page, puzzle)


def test_todays_puzzle_starts_a_streak(live):
    page = live("/daily", size=PHONE, touch=True)
    press(page, "#puzzle .tool")
    name, number = page.evaluate("location.hash").split("/")[-2:]
    solve(page, ilha.puzzles(name)[int(number) - 1])
    go_home(page)
    expect(page.locator("#practice")).to_contain_text("1 day in a row")


def test_the_days_puzzle_follows_the_device_to_another_time_zone(visit):
    solved = "localStorage.setItem(`ilha:${location.pathname}:puzzle:jungle-rumble:1`, 'solved')"
    page = visit(prepare=lambda page: page.add_init_script(solved))
    cdp, games = page.context.new_cdp_session(page), []
    for zone in ("Pacific/Honolulu", "Pacific/Kiritimati"):  # always one day apart
        cdp.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        games.append(page.inner_text('[data-do="daily"] bdi'))
    assert sorted(games) == ["Formosa Tea", "Jungle Rumble"]
