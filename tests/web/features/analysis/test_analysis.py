"""Hints, the review, second tries, exercises, the scratch board and the coach, through the page."""

import json
from dataclasses import replace

import pytest

import ilha
from engine.coach.games import GAMES, fork, little_effort, played  # noqa: F401
from ilha.bots.thinking import finish
from ilha.coach.advice import hints
from ilha.core.tags import Showing, Tags
from ilha.text import Translator
from ilha_web.features.analysis import OpenReview
from ilha_web.features.analysis.coach import PlayOn, ShowBetter, TakeBack
from ilha_web.features.analysis.hints import FollowHint, PickHint
from ilha_web.features.analysis.retry import ShowAnswer
from ilha_web.features.analysis.review import (
    FollowMistake,
    RunReview,
    ShowMistake,
    ShowTurningPoint,
    TryAgain,
)
from ilha_web.games.registry import extras_of
from ilha_web.platform import signals
from ilha_web.storage import exercises
from ilha_web.table import commands as do
from ilha_web.ui import routes
from ilha_web.ui.app_commands import Choose
from ilha_web.ui.commands import Play
from ilha_web.ui.feature_commands import AskHint, TryOut
from web.fake_browser import FakeBrowser, Tab
from web.seating import RUMBLE, TEA, decider, decisions_shown, look_back_to, notice, saved_codes, say, tab_at


def game_of(name, decisions=-1, **tags):
    game = played(name).after(decisions)
    game.tags = Tags(id="c0ffee123456", **tags)
    return game


def badges(tab):
    return {str(move): badge for move, badge in tab.app.screen.scene().badges.items()}


def on_scratch(tab):
    return tab.app.screen.table.overlay.table.game


def try_out(tab):
    tab.click("#menu")
    tab.press(TryOut())


def reviewed(game, storage=None):
    tab = tab_at(game, storage)
    tab.click("#menu")
    tab.press(OpenReview())
    tab.hear()
    return tab


def slip_moves(tab):
    """The better move and the mistake."""
    marked = {badge: move for move, badge in badges(tab).items()}
    return marked["★"], marked["✕"]


# Hints


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_gives_chances_and_reasons_and_can_be_played(name):
    game = game_of(name, 0)
    best = ilha.analyse(game).moves[0]
    tab = tab_at(game)
    tab.click("#hint")
    assert say("hint.thinking") in tab.text("#hints")
    tab.hear()
    assert badges(tab)[str(best.move)] == f"★ {round(100 * best.chance)}%"
    assert "★" in tab.text("#board .badge, #actions .badge")
    for rank in (2, 1):
        tab.press(PickHint(rank))
        assert any(words in tab.text("#hints .why") for words in ("would", "leaves", say("advice.no-reason")))
    tab.press(PickHint(0))
    plan = finish(hints(game))[0].better.plan
    assert tab.text("#hints .why").startswith(Translator("en", name).words(plan))
    assert tab.fragment == game.code()
    tab.press(Play)
    assert tab.game.moves == (best.move,)
    assert not tab.all("#hints, #board .badge")


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_works_on_a_past_position_and_goes_with_it(name):
    game = game_of(name)
    tab = tab_at(game)
    tab.signal(do.Show(21))
    tab.click("#hint")
    tab.hear()
    assert badges(tab)[str(ilha.analyse(game.after(21)).moves[0].move)].startswith("★")
    assert not tab.all('#hints [data-do^="play"]')
    tab.click("#forward")
    assert not tab.all("#hints")


@pytest.mark.parametrize("name", GAMES)
def test_a_line_is_stepped_through_and_the_hint_is_still_there(name):
    game = game_of(name, 21)
    tab = tab_at(game)
    tab.click("#hint")
    tab.hear()
    tab.press(FollowHint())
    steps = 0
    while tab.attribute("#forward", "aria-disabled") != "true":
        steps += 1
        assert f"{steps}/" in tab.text("#dock")
        tab.click("#forward")
    assert steps > 2 and on_scratch(tab).moves[21] is ilha.analyse(game).moves[0].move
    for _ in range(steps):
        tab.click("#back")
    assert on_scratch(tab).moves == game.moves
    tab.back()
    assert tab.all("#hints .why") and not tab.all("#scratch")
    assert saved_codes(tab) == [tab.fragment] == [game.code()]


@pytest.mark.parametrize("name", GAMES)
def test_the_board_has_every_place_that_a_reason_can_speak_of(name):
    game = game_of(name, 0)
    tab, state = tab_at(game), game.view()
    fields = {"seat": 0, "card": "tiger", "track": "oolong", "merchant": name == TEA and state.buyers()[0]}
    places = {form.format_map(fields) for form in extras_of(name).claim_places.values()}
    assert [place for place in places if not tab.all(f'[data-place~="{place}"]')] == []


# The scratch board


def test_the_scratch_board_plays_every_seat_to_the_end_and_touches_nothing():
    whole = played(RUMBLE)
    game = game_of(RUMBLE, len(whole.moves) - 12)
    game.tags = replace(game.tags, bots=tuple("" if seat == game.player else "master" for seat in range(2)))
    tab = tab_at(game)
    try_out(tab)
    for move in whole.moves[-12:]:
        assert not tab.attribute("#table", "data-keep")
        tab.play(move)
    assert on_scratch(tab).is_over and not tab.requests
    tab.click("#undo")
    assert decisions_shown(tab) == len(whole.moves) - 1
    tab.click("#leave-scratch")
    assert saved_codes(tab) == [tab.fragment] == [game.code()] and decisions_shown(tab) == len(game.moves)
    assert tab.app.screen.table.session.is_aided


def test_the_scratch_board_stops_at_every_hidden_draw():
    game = game_of(TEA)
    draws = [number - 1 for number, moment in enumerate(game.history()) if number and moment.reveals]
    tab = tab_at(game)
    for decision in draws[:5]:
        tab.signal(do.Show(decision))
        tab.click("#try-out")
        tab.play(game.moves[decision])
        state = tab.app.screen.scene().state
        assert say("scratch.blind") in tab.text("#dock") and not tab.all(".legal")
        assert len(on_scratch(tab).moves) == decision
        assert (state.bushes, sorted(state.deck)) == (
            game.after(decision).preview(game.moves[decision]).after.bushes,
            sorted(game.history()[decision].view.deck),
        )
        tab.signal(AskHint())
        tab.signal(Play("pass"))
        assert not tab.requests and len(on_scratch(tab).moves) == decision
        tab.click("#undo")
        assert tab.all(".legal") and tab.attribute("#undo", "aria-disabled") == "true"
        tab.click("#leave-scratch")
    assert len(draws) > 4


def test_no_seat_of_a_scratch_board_goes_to_a_bot():
    tab = tab_at(game_of(TEA, 5))
    try_out(tab)
    tab.click("#menu")
    assert not tab.all('dialog :is(select, [data-do="try-out"], [data-do="open-review"])')


def test_the_bots_play_on_beneath_a_scratch_board():
    tab = tab_at(game_of(RUMBLE, 0, bots=("novice", "")), pace="normal")
    try_out(tab)
    tab.wait_for_bots()
    assert decisions_shown(tab) == 0
    tab.back()
    assert decisions_shown(tab) > 0 and decider(tab) == "here"


def test_a_game_without_analysis_has_no_scratch_board_or_past_hints():
    tab = tab_at(game_of(RUMBLE, 30, is_unaided=True))
    look_back_to(tab, 10)
    assert not tab.all("#try-out")
    tab.signal(TryOut())
    tab.signal(AskHint())
    assert not tab.all("#scratch, #hints")


# The review


def test_a_review_gives_no_verdict_before_it_has_finished():
    tab = tab_at(game_of(RUMBLE))
    tab.click("#review")
    shown = []
    while (progress := int(tab.attribute(".review", "data-progress"))) < 100:
        assert not tab.all(".graph, .slips, .review h3") and not exercises.count(tab)
        shown.append(progress)
        tab.hear(1)
    assert len(set(shown)) > 5 and tab.all(".graph")


@pytest.mark.parametrize("name", GAMES)
def test_a_review_graphs_the_chances_and_walks_through_the_mistakes(name):
    game = game_of(name, 40)
    tab = reviewed(game)
    points = [len(line.attributes["points"].split()) for line in tab.all(".graph polyline")]
    assert points == [len(game.moves) + 1] * 2
    assert len(tab.all(".graph .turning")) == len(tab.all(".turning-points .button"))
    decisions = sorted(
        ShowMistake.read(one.attributes["data-do"]).decision for one in tab.all('[data-do^="show-mistake"]')
    )
    assert len(decisions) == len(tab.all(".graph .slip")) > 2
    tab.press(ShowMistake(decisions[0]))
    assert tab.attribute("#previous-mistake", "aria-disabled") == "true"
    for number, decision in enumerate(decisions, 1):
        assert f"Mistake {number} of {len(decisions)}" in tab.text("#dock")
        assert slip_moves(tab)[1] == str(game.moves[decision])
        if decision != decisions[-1]:
            tab.click("#next-mistake")
    tab.click("#previous-mistake")
    for is_better, move in zip((True, False), slip_moves(tab), strict=True):
        tab.press(FollowMistake(is_better))
        assert badges(tab) == {move: "→"}
        tab.click("#leave-scratch")
    tab.click("#review")
    assert len(tab.requests) == 1 and tab.all(".graph")


def test_a_turning_point_leads_to_its_position():
    tab = reviewed(game_of(RUMBLE))
    turn = ShowTurningPoint.read(tab.attribute(".turning-points .button", "data-do"))
    tab.press(turn)
    assert f"Move {turn.decision + 1} of" in tab.text("#dock")


@pytest.mark.parametrize("name", GAMES)
def test_trying_it_again_judges_the_new_move(name):
    game = game_of(name, 40)
    tab = reviewed(game)
    tab.press(ShowMistake)
    better, mistake = slip_moves(tab)
    tab.press(TryAgain)
    assert badges(tab) == {mistake: "✕"}
    tab.play(mistake)
    tab.hear()
    assert tab.attribute("[data-grade]", "data-grade") == "same"
    tab.press(ShowAnswer())
    assert badges(tab) == {better: "→"}
    tab.back()
    tab.click("#retry")
    tab.play(better)
    tab.hear()
    assert tab.attribute("[data-grade]", "data-grade") == "good"
    first = on_scratch(tab)
    tab.click("#onward")
    assert len(on_scratch(tab).moves) >= len(first.moves) and not tab.all("[data-grade]")
    assert saved_codes(tab) == [game.code()]


# Exercises


def test_only_this_devices_mistakes_come_back_and_a_solved_one_goes():
    tab = reviewed(game_of(RUMBLE, bots=("", "novice")))
    queue = exercises.waiting(tab)
    assert len(queue) > 1 and {ilha.load(one.code).player for _, one in queue} == {0}
    saves, (first, second) = saved_codes(tab), queue[:2]
    tab = Tab("", tab.storage)
    tab.press(routes.Exercise())
    tab.play(first[1].played)
    tab.hear()
    tab.click("#retry")
    tab.play(first[1].better)
    tab.hear()
    assert exercises.waiting(tab) == [*queue[1:], first]
    tab.click("#onward")
    tab.play(second[1].better)
    tab.hear()
    assert exercises.waiting(tab) == [*queue[2:], first]
    tab.click("#leave-scratch")
    assert tab.all("#home") and saved_codes(tab) == saves


def test_another_review_brings_back_no_solved_exercise_and_doubles_none():
    game = game_of(RUMBLE, bots=("", "novice"))
    tab = reviewed(game)
    solved, *others = (one for _, one in exercises.waiting(tab))
    tab.go_to(routes.Exercise().address())
    tab.play(solved.better)
    tab.hear()
    for names in ((), ("Renamed", "")):
        game.tags = replace(game.tags, names=names)
        tab = reviewed(game, tab.storage)
        assert [one.played for _, one in exercises.waiting(tab)] == [one.played for one in others]


def test_the_queue_is_bounded_and_keeps_the_newest_once():
    storage = FakeBrowser()
    many = [exercises.Exercise(f"code {number}", "a", "b") for number in range(exercises.MOST + 5)]
    exercises.add(storage, many)
    exercises.add(storage, many[-2:])
    assert [one for _, one in exercises.waiting(storage)] == many[5:]


def test_damaged_and_newer_exercises_are_passed_over():
    tab = Tab()
    newer = json.dumps({"format": exercises.FORMAT + 1})
    tab.storage.update({"exercise:a": "{", "exercise:b": newer})
    exercises.add(
        tab, [exercises.Exercise(code, "rest", "done") for code in ("x", game_of(RUMBLE, 0).code())]
    )
    tab.signal(routes.Exercise())
    assert tab.all("#home") and notice(tab, "brief") == say("retry.none")
    assert tab.storage["exercise:b"] == newer and not exercises.count(tab)


# The coach


def at_a_fork(coach="on", **tags):
    position, best, worst = fork()
    game = game_of(RUMBLE, len(position.moves))
    bots = tuple("" if seat == game.player else "novice" for seat in range(2))
    game.tags = replace(game.tags, **{"bots": bots} | tags)
    tab = tab_at(game)
    tab.signal(Choose("coach", coach))
    return game, tab, best, worst


def test_the_coach_holds_the_bots_says_why_and_takes_a_blunder_back():
    game, tab, _, worst = at_a_fork()
    tab.play(worst)
    tab.wait_for_bots()
    assert "Better: " in tab.text("#coach .why") and say("advice.no-reason") not in tab.text("#coach .why")
    assert tab.game.moves == (*game.moves, worst)
    tab.press(ShowBetter())
    tab.back()
    tab.press(TakeBack())
    assert tab.game.moves == game.moves and not tab.all("#coach")
    tab.play(worst)  # twice means it
    tab.wait_for_bots()
    assert not tab.all("#coach") and decider(tab) == "here"


def test_the_game_goes_on_past_a_blunder_or_a_good_move():
    _, tab, _, worst = at_a_fork()
    tab.play(worst)
    tab.wait_for_bots()
    tab.press(PlayOn())
    tab.wait_for_bots()
    assert not tab.all("#coach") and decider(tab) == "here"
    _, tab, best, _ = at_a_fork()
    tab.play(best)
    tab.wait_for_bots()
    assert tab.requests[0]["job"] == "coach" and not tab.all("#coach") and decider(tab) == "here"


@pytest.mark.parametrize("table", [{"coach": "off"}, {"bots": ()}, {"is_unaided": True}])
def test_the_coach_keeps_out_unless_it_is_asked_for_against_bots(table):
    _, tab, _, worst = at_a_fork(**table)
    tab.play(worst)
    assert "coach" not in [request["job"] for request in tab.requests]


def test_escape_closes_a_mistake_in_the_viewer():
    tab = tab_at(game_of(RUMBLE, showing=Showing()))
    tab.click("#review")
    tab.press(RunReview(True))
    tab.hear()
    tab.press(ShowMistake)
    tab.signal(signals.Uncover())
    assert tab.all("#slider") and not tab.all("#slip, #ending")


def test_a_notices_offer_reaches_the_game_beneath_a_scratch_board():
    tab = tab_at(game_of(TEA, 0))
    order = tab.game.setup.rules.standing_orders[0]
    tab.signal(do.AcceptOrder(0, order, True))
    try_out(tab)
    tab.press(do.GiveOrder(0, order, False))
    assert not tab.game.tags.orders


def test_a_scratch_board_has_no_review():
    tab = tab_at(game_of(RUMBLE, 9))
    try_out(tab)
    tab.signal(OpenReview())
    assert not tab.all("dialog") and not tab.requests
