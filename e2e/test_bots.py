"""The real bots in the real worker, against the same bots in CPython."""

import json

import pytest
from playwright.sync_api import expect

import ilha
from hosting import address, ask_worker, kill_bot_worker, new_code, play_a_move, wait_for_decider
from ilha.registry import GAMES
from ilha.text import catalogue
from ilha_web.worker import work
from playing import quick_box, score_sheets


def answers(job, code):
    return [text for text in work(json.dumps({"job": job, "code": code})) if text is not None]


def after_the_bots(code):
    game = ilha.load(code)
    for answer in answers("play", code):
        game.play(json.loads(answer))
    return game


@pytest.mark.parametrize("name", GAMES)
def test_bots_play_a_whole_game_as_they_do_in_cpython(live, name):
    code = new_code(name, quick_box(name), bots=("novice", "regular"))
    page = live(code)
    page.click("#skip")
    game = after_the_bots(code)
    wait_for_decider(page, "nobody")
    assert address(page) == game.code()
    assert score_sheets(page, 2) == [game.view().score_sheet(seat) for seat in range(2)]
    expect(page.locator("#ending tfoot td")).to_have_text([*map(str, sorted(game.scores(), reverse=True))])

    # A hint is the master's search, with its values.
    middle = game.after(len(game.moves) // 2).code()
    heard = ask_worker(page, json.dumps({"job": "hint", "code": middle}))
    assert [text for kind, text in heard if kind == "message"] == answers("hint", middle)


def test_undo_cancels_the_bots_and_a_killed_worker_is_replaced(visit):
    page = visit(new_code(bots=("", "regular", "regular")), fake_clock=True)
    while page.locator('#table[data-decider^="here"]').count():
        before = address(page)
        play_a_move(page)
    page.click("#undo")
    assert address(page) == before
    ask_worker(page, json.dumps({"job": "play", "code": before}))  # anything earlier has been heard by now
    page.clock.run_for(5000)
    assert address(page) == before

    page.click("#menu")
    page.select_option('[data-set="give-seat 0"]', "master")
    kill_bot_worker(page)
    expect(page.locator("#notice-bots")).to_contain_text(catalogue("en").say("table.bots-restarted"))
    stopped = address(page)
    page.wait_for_function("stopped => location.hash.slice(1) !== stopped", arg=stopped)
