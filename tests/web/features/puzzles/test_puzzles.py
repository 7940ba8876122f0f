import time

import pytest

import ilha
from ilha.registry import GAMES
from ilha.text import Translator
from ilha_web.storage import solved
from ilha_web.ui import routes
from ilha_web.ui.commands import Play
from web.fake_browser import Tab
from web.seating import RUMBLE, TEA, decisions_shown, go_home, notice, saved_codes

DAY = 86_400


def puzzle_of(tab):
    _, _, name, number = tab.fragment.split("/")
    return ilha.puzzles(name)[int(number) - 1]


def solve(tab):
    puzzle = puzzle_of(tab)
    game = puzzle.game.copy()
    for move in puzzle.solution:
        if game.player == puzzle.game.player:
            tab.play(move)
        game.play(move)


def play_greedily(tab):
    game = puzzle_of(tab).game
    tab.play(max(game.legal_moves(), key=lambda move: game.preview(move).after.scores()[game.player]))


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize("name", GAMES)
def test_a_puzzle_is_failed_played_out_tried_again_and_solved(name, language):
    for puzzle in ilha.puzzles(name)[::67]:
        tab = Tab(routes.Puzzle(name, puzzle.number).address(), language=language)
        assert puzzle.target is None or str(puzzle.target) in tab.text("#puzzle.open")
        play_greedily(tab)
        assert tab.text("#puzzle.failed strong") and not tab.attribute("#table", "data-legal")
        while tab.all("#play-out"):
            tab.click("#play-out")
        tab.click("#retry")
        assert decisions_shown(tab) == len(puzzle.game.moves)
        solve(tab)
        assert tab.all("#puzzle.solved") and saved_codes(tab) == []
        tab.click("#puzzle-link")
        assert tab.copied[0].endswith(f"#/puzzle/{name}/{puzzle.number}")
        tab.click("#onward")
        assert puzzle_of(tab).number == puzzle.number % len(ilha.puzzles(name)) + 1


def test_a_failure_says_how_far_short_it_falls():
    tab = Tab(routes.Puzzle(TEA, 1).address())
    play_greedily(tab)
    assert "you can reach only" in tab.text("#puzzle")
    tab.signal(Play("pass", ""))
    assert decisions_shown(tab) == len(puzzle_of(tab).game.moves) + 1


def test_a_hint_names_a_right_move_and_the_list_keeps_it_apart():
    tab = Tab(routes.Puzzle(RUMBLE, 1).address())
    tab.click("#puzzle-hint")
    assert "keeps the goal" in tab.text("#puzzle")
    solve(tab)
    tab.click("#onward")
    solve(tab)
    tab.press(routes.Puzzles(RUMBLE))
    labels = [one.attributes["aria-label"] for one in tab.all(".solved")]
    assert labels == ["Puzzle 1, solved with a hint", "Puzzle 2, solved"]


@pytest.mark.parametrize("number", [0, -1, 9999])
def test_a_link_to_no_puzzle_says_so(number):
    assert f"no puzzle {number}" in notice(Tab(routes.Puzzle(RUMBLE, number).address()), "link")


def test_every_puzzle_has_its_day_before_any_comes_again():
    counts = {name: len(ilha.puzzles(name)) for name in GAMES}
    days = range(20_000, 20_000 + len(GAMES) * min(counts.values()))
    assert len(
        {(solved.game_of(day), solved.number_of(day, counts[solved.game_of(day)])) for day in days}
    ) == len(days)


def test_the_days_puzzle_goes_by_the_local_date(monkeypatch):
    def daily(hour, behind):
        monkeypatch.setattr(time, "time", lambda: 20_000 * DAY + hour * 3600)
        tab = Tab()
        tab.travel(behind)
        tab.signal(routes.Daily())
        return tab.fragment

    assert daily(1, -480) == daily(23, 300) != daily(17, -480)


def test_the_streak_grows_by_the_day_and_breaks_at_a_gap(monkeypatch):
    tab = Tab()
    for day, before, after in [(0, "", "1 day"), (1, "1-day streak", "2 days"), (3, "", "1 day")]:
        monkeypatch.setattr(time, "time", lambda day=day: (20_000.5 + day) * DAY)
        tab = tab.reloaded()
        assert before in tab.text("#practice") and ("streak" in tab.text("#practice")) == bool(before)
        tab.go_to(routes.Daily().address())
        solve(tab)
        go_home(tab)
        assert f"{after} in a row" in tab.text("#practice")
    tab.press(routes.Record())
    assert tab.text("#streak b") == "1 2"


def test_a_home_screen_left_open_overnight_offers_the_new_days_puzzle():
    tab = Tab(routes.Daily().address())
    yesterdays = tab.fragment
    solve(tab)
    go_home(tab)
    assert tab.all('#practice [href="#icon-check"]')
    tab.pass_midnight()
    assert not tab.all('#practice [href="#icon-check"]') and "1-day streak" in tab.text("#practice")
    tab.press(routes.Daily())
    assert tab.fragment != yesterdays and "Today" in tab.text("#puzzle-name")
    tab.pass_midnight()
    assert "Today" not in tab.text("#puzzle-name")


def test_a_hint_is_remembered_until_the_puzzle_is_solved():
    tab = Tab(routes.Puzzle(RUMBLE, 1).address())
    tab.click("#puzzle-hint")
    for label in ("Puzzle 1, solved with a hint", "Puzzle 1, solved"):
        tab = Tab(routes.Puzzle(RUMBLE, 1).address(), tab.storage)
        solve(tab)
        tab.press(routes.Puzzles(RUMBLE))
        assert tab.attribute(".solved", "aria-label") == label


def test_the_prompt_offers_waking_and_selling_only_where_they_are_open():
    def kinds(puzzle):
        return {move.kind for move in puzzle.game.legal_moves()}

    puzzle = next(one for one in ilha.puzzles(RUMBLE) if kinds(one) == {"take"})
    assert Tab(routes.Puzzle(RUMBLE, puzzle.number).address()).text("#dock").endswith("Take an animal.")


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
def test_a_puzzles_idea_is_named_only_once_it_is_solved(language):
    for idea, puzzle in {puzzle.idea: puzzle for puzzle in ilha.puzzles(TEA) if puzzle.idea}.items():
        tab = Tab(routes.Puzzle(TEA, puzzle.number).address(), language=language)
        named = Translator(language, TEA).say(f"puzzle.idea.{idea}")
        assert named not in tab.text("#puzzle")
        solve(tab)
        assert named in tab.text("#puzzle.solved")
