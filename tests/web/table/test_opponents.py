"""Bots at the table, hints and reviews."""

import json

import pytest

import ilha
from ilha.bots import analysis, bot
from ilha.coach import advice
from ilha.formosa_tea.rules.orders import SUGGESTED_ORDERS
from ilha.registry import GAMES
from ilha_web.features.analysis import OpenReview
from ilha_web.features.analysis.review import RunReview
from ilha_web.games.registry import view_of
from ilha_web.platform import signals
from ilha_web.storage.settings import PAUSE_MS
from ilha_web.table import commands as do
from ilha_web.table.interludes import EndInterlude
from ilha_web.ui.commands import Close
from web.seating import (
    TEA,
    decider,
    decisions_shown,
    game_after,
    go_home,
    notice,
    play_first,
    saved_codes,
    say,
    tab_at,
)

THREE_BOTS_FIRST = {"players": 4, "bots": ("novice", "regular", "novice", "")}


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    hasty = bot.MASTER._replace(positions=20)
    for module in (bot, analysis, advice):
        for name, value in vars(module).items():
            if isinstance(value, type(hasty)):
                monkeypatch.setattr(module, name, hasty)


def after_the_bots(game):
    game = game.copy()
    while not game.is_over and (level := game.tags.bot_at(game.player)):
        game.play(ilha.bot(level, seed=int(game.tags.id, 16) + game.player).choose(game))
    return game


def play_until_a_bot_decides(tab):
    while decider(tab) == "here":
        before = tab.fragment
        play_first(tab)
    return before


@pytest.mark.parametrize("name", GAMES)
def test_bots_play_up_to_the_person_and_leave_a_recap(name):
    game = game_after(0, name, **THREE_BOTS_FIRST)
    tab = tab_at(game)
    assert not tab.all("[data-move]")
    tab.hear()
    assert [tab.fragment] == saved_codes(tab) == [after_the_bots(game).code()]
    assert decider(tab) == "here"
    assert tab.all(".turn-card")
    tab.click("#open-log")
    assert tab.all(".turn.unseen") == tab.all(".turn") != []


def test_bots_are_seeded_from_the_games_id():
    def opening(id_):
        tab = tab_at(game_after(0, id=id_, **THREE_BOTS_FIRST))
        tab.hear()
        return tab.game.moves

    assert len({opening(f"{number:012x}") for number in range(6)}) > 1


def test_each_move_waits_for_the_pace_and_is_saved_as_it_shows():
    game = game_after(0, **THREE_BOTS_FIRST)
    tab = tab_at(game, pace="slow")
    tab.hear()
    assert (decisions_shown(tab), tab.timers[signals.PaceOver()]) == (0, PAUSE_MS["slow"])
    while decider(tab) == "bot":
        count = decisions_shown(tab)
        tab.ring(signals.PaceOver())
        assert len(tab.game.moves) == decisions_shown(tab) > count
        assert saved_codes(tab) == [tab.fragment]
    assert tab.fragment == after_the_bots(game).code()
    assert tab.reloaded().app.services.store.settings.pace == "slow"


def test_obvious_moves_take_no_time():
    game = game_after(None, TEA, bots=("novice", "novice"))
    is_quiet = view_of(TEA).is_quiet
    count = next(n for n, move in enumerate(game.moves) if is_quiet(move) and not is_quiet(game.moves[n + 1]))
    tab = tab_at(game.after(count), pace="slow")
    for move in game.moves[count : count + 2]:
        tab.signal(signals.Thought("message", json.dumps(str(move))))
    assert decisions_shown(tab) == count + 1
    tab.signal(EndInterlude())  # The obvious move may have ended a round.
    tab.ring(signals.PaceOver())
    assert decisions_shown(tab) == count + 2


@pytest.mark.parametrize("heard", [0, 2, None])
def test_a_tap_skips_to_the_recap(heard):
    game = game_after(0, **THREE_BOTS_FIRST)
    tab = tab_at(game, pace="slow")
    tab.hear(heard)
    tab.click("#skip")
    tab.hear()
    assert tab.fragment == after_the_bots(game).code()
    assert tab.all(".turn-card")


def test_a_skip_runs_through_the_persons_standing_orders():
    orders = (frozenset(SUGGESTED_ORDERS), frozenset())
    tab = tab_at(game_after(0, TEA, bots=("", "regular"), orders=orders), pace="slow")
    for _ in range(20):
        play_until_a_bot_decides(tab)
        tab.click("#skip")
        tab.hear()
        assert decider(tab) == "here"


def test_undo_cancels_the_thinking():
    tab = tab_at(game_after(0, bots=("", "master")))
    before = play_until_a_bot_decides(tab)
    assert tab.job
    tab.click("#undo")
    assert (tab.job, tab.fragment) == (None, before)
    tab.signal(signals.Thought("message", json.dumps("rest")))
    assert tab.fragment == before


def test_undo_returns_to_the_persons_last_decision_and_redo_repeats_the_bots():
    tab = tab_at(game_after(0, players=3, bots=("", "novice", "novice")))
    before = play_until_a_bot_decides(tab)
    tab.hear()
    after = tab.fragment
    tab.click("#undo")
    assert tab.fragment == before
    tab.click("#redo")
    assert (tab.fragment, tab.job) == (after, None)


def test_leaving_the_table_cancels_the_thinking():
    tab = tab_at(game_after(0, **THREE_BOTS_FIRST))
    go_home(tab)
    assert tab.job is None


def test_a_reload_that_is_a_move_behind_the_bots_makes_no_fuss_and_no_second_save():
    game = game_after(0, **THREE_BOTS_FIRST)
    tab = tab_at(game, pace="quick")
    tab.hear()
    tab.ring(signals.PaceOver())
    tab.ring(signals.PaceOver())
    tab.fragment = game.code()
    tab = tab.reloaded()
    tab.wait_for_bots()
    assert saved_codes(tab) == [after_the_bots(game).code()]
    assert not tab.all(".notice")


def test_a_table_of_bots_can_be_paused_and_watched_to_the_end():
    game = game_after(0, bots=("novice", "novice"))
    tab = tab_at(game)
    tab.hear(5)
    tab.ring(signals.PaceOver())
    tab.click("#pause")
    assert (tab.job, len(tab.game.moves)) == (None, 5)
    tab.click("#pause")
    tab.hear()
    assert tab.all("#ending")
    assert saved_codes(tab) == [after_the_bots(game).code()]


def test_a_dead_worker_is_said_and_restarted():
    game = game_after(0, **THREE_BOTS_FIRST)
    tab = tab_at(game)
    for _ in range(3):
        tab.hear(1)
        tab.kill_worker()
        assert notice(tab, "bots") == say("table.bots-restarted")
    tab.hear()
    assert tab.fragment == after_the_bots(game).code()


def test_a_worker_that_keeps_dying_waits_for_a_retry():
    tab = tab_at(game_after(0, **THREE_BOTS_FIRST))
    for _ in range(3):
        tab.kill_worker()
    assert (notice(tab, "bots"), tab.job) == (say("table.bots-stopped"), None)
    tab.click("#notice-bots .primary")
    tab.hear()
    assert decider(tab) == "here"
    assert not tab.all(".notice")


def test_a_seat_passes_to_a_bot_and_back():
    tab = tab_at(game_after(0))
    tab.press(do.OpenMenu())
    tab.fill(do.GiveSeat(0, "regular"))
    assert (tab.game.tags.bots, decider(tab)) == (("regular", ""), "bot")
    tab.hear(1)
    tab.ring(signals.PaceOver())
    tab.fill(do.GiveSeat(0, ""))
    assert (tab.game.tags.bots, decider(tab), tab.job) == ((), "here", None)
    assert len(tab.game.moves) == 1
    assert saved_codes(tab) == [tab.fragment]


def test_a_move_cancels_a_hint_and_the_bots_still_answer():
    tab = tab_at(game_after(0, bots=("", "novice")))
    while decider(tab) == "here":
        tab.click("#hint")
        play_first(tab)
    tab.hear()
    assert decider(tab) == "here"
    assert not tab.all("#hints")


def test_a_hint_whose_worker_dies_says_so():
    tab = tab_at(game_after(0))
    tab.click("#hint")
    tab.kill_worker()
    assert notice(tab, "brief") == say("table.bots-stopped")
    assert not tab.all("#hints")


def reviewing(game):
    tab = tab_at(game)
    tab.press(do.OpenMenu())
    tab.press(OpenReview())
    return tab


def progress(tab):
    return int(tab.attribute(".review", "data-progress"))


def test_a_review_can_be_stopped_and_started_again():
    tab = reviewing(game_after(60))
    tab.hear(3)
    tab.press(RunReview(False))
    assert tab.job is None and 0 < progress(tab) < 100
    tab.press(RunReview(True))
    tab.hear()
    assert progress(tab) == 100


def test_the_bots_go_on_after_a_review_has_borrowed_their_worker():
    game = game_after(2, **THREE_BOTS_FIRST)
    tab = reviewing(game)
    tab.hear(1)
    tab.press(Close())
    tab.hear()
    assert tab.fragment == after_the_bots(game).code()
