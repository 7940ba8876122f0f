import json
from dataclasses import replace

import pytest

from ilha.core.tags import BOT_LEVELS
from ilha_web.features.record.rivals import Challenge, next_rival
from ilha_web.features.setup.commands import Start
from ilha_web.storage.record import PREFIX, Result, ResultStore
from ilha_web.table import commands as do
from ilha_web.ui import routes
from web.fake_browser import Tab
from web.seating import RUMBLE, TEA, game_after, go_home, play_first, tab_at
from web.storage.test_saves import exported, imported

WEAKEST, NEXT = BOT_LEVELS[:2]


def finish(tab):
    while not tab.game.is_over:
        tab.wait_for_bots()
        if not tab.game.is_over:
            tab.play(tab.game.legal_moves()[0])


def results(tab):
    return ResultStore(tab).results(RUMBLE)


def against(level, scores, **rest):
    return Result(RUMBLE, scores, bots=("", level), seats=[0], **rest)


def test_a_game_played_to_its_end_is_recorded_once():
    tab = tab_at(game_after(bots=("", WEAKEST)))
    finish(tab)
    (result,) = results(tab.reloaded())
    assert (result.scores, result.bots, result.is_aided) == (tab.game.scores(), ["", WEAKEST], False)
    go_home(tab)
    tab.press(routes.Record())
    assert "of 1" in tab.text("#rival-mochi") and str(result.scores[0]) in tab.text(".best")


def take_hint(tab):
    tab.click("#hint")
    tab.hear()


def change_seat(tab):
    tab.click("#menu")
    tab.fill(do.GiveSeat(1, NEXT))


def open_earlier_link(tab):
    tab.go_to(tab.game.after(0).code())
    play_first(tab)


@pytest.mark.parametrize("aid", [take_hint, lambda tab: tab.click("#undo"), change_seat, open_earlier_link])
def test_help_is_remembered_over_a_reload(aid):
    tab = tab_at(game_after(bots=("", WEAKEST)))
    play_first(tab)
    aid(tab)
    tab = tab.reloaded()
    assert ResultStore(tab).was_aided(tab.game.tags.id)


def test_a_reload_is_no_help():
    tab = tab_at(game_after(bots=("", WEAKEST)))
    play_first(tab)
    tab = tab.reloaded()
    play_first(tab)
    assert not ResultStore(tab).was_aided(tab.game.tags.id)


def test_a_game_taken_up_at_its_end_counts_apart_and_a_finished_one_not_at_all():
    finished = game_after(None)
    assert results(tab_at(finished)) == []
    tab = tab_at(finished.after(-2))
    tab.play(finished.moves[-1])
    assert [result.is_aided for result in results(tab)] == [True]


def test_a_game_by_link_is_recorded_when_its_result_arrives():
    (result,) = results(tab_at(game_after(None, receiver=1)))
    assert (result.seats, result.is_aided) == ([1], False)


def test_only_an_outright_win_without_help_brings_the_next_rival():
    def following(*results):
        return getattr(next_rival(RUMBLE, results), "id", None)

    assert following(against(NEXT, [9, 1], is_aided=True), against(NEXT, [5, 5])) == "mochi"
    assert following(against(WEAKEST, [9, 1])) == "pudding"
    assert following(against(NEXT, [9, 1], styles=("", "miner"))) == "pearl"
    assert following(against(BOT_LEVELS[-1], [9, 1])) is None


def test_a_result_from_before_the_cast_counts_for_the_characters_of_its_level():
    tab = Tab()
    ResultStore(tab).add(
        "a", Result(RUMBLE, [9, 1, 2, 3], bots=("", "master", "master", "novice"), seats=[0])
    )
    stored = json.loads(tab.read(PREFIX + "a"))
    del stored["styles"]
    tab.write(PREFIX + "a", json.dumps(stored))
    tab.go_to("/record")
    assert [one.id for one in tab.all(".cast li:has(.crown)")] == ["rival-pudding", "rival-sesame"]


def test_a_character_in_the_record_leads_to_a_game_against_them():
    tab = Tab("/record")
    tab.press(Challenge(RUMBLE, "taro"))
    tab.submit(Start())
    assert sorted(zip(tab.game.tags.bots, tab.game.tags.styles, strict=True)) == [
        ("", ""),
        ("regular", "farmer"),
    ]


def test_best_scores_name_who_made_them_and_leave_out_other_boxes():
    tab = Tab()
    ResultStore(tab).add_real_game("a", TEA, ["Mei", "<b>Lin"], [70, 88])
    ResultStore(tab).add_real_game("b", TEA, ["Mei", "Lin"], [999, 1], has_own_box=True)
    tab.go_to("/record")
    assert "88<b>Lin" in tab.text(".best") and "999" not in tab.text(".best")


def test_two_devices_records_merge():
    phone, laptop = Tab(), Tab()
    ResultStore(phone).add("a", against(WEAKEST, [9, 1]))
    ResultStore(laptop).add("b", against(NEXT, [1, 9]))
    for _ in range(2):
        imported(laptop, exported(phone), is_own=True)
    assert sorted(result.bots[1] for result in results(laptop)) == sorted([WEAKEST, NEXT])


@pytest.mark.parametrize(
    "damage", [{"seats": [2]}, {"seats": []}, {"scores": "9"}, {"game": []}, {"format": 2}, {"bots": [1]}]
)
def test_a_damaged_result_harms_no_other(damage):
    tab = Tab()
    ResultStore(tab).add("a", against(WEAKEST, [9, 1]))
    tab.write(PREFIX + "b", json.dumps(json.loads(tab.read(PREFIX + "a")) | damage))
    tab.go_to("/record")
    assert "1 of 1" in tab.text("#rival-mochi")


def ending_of_a_win_over_mochi(margin):
    """The record also has an earlier game, in which the score was higher by `margin`."""
    finished = game_after(None)
    (winner,) = finished.view().winners()
    finished.tags = replace(finished.tags, bots=tuple("" if seat == winner else WEAKEST for seat in (0, 1)))
    tab, scores = Tab(), finished.scores()
    ResultStore(tab).add(finished.tags.id, Result(RUMBLE, scores, bots=finished.tags.bots, seats=[winner]))
    ResultStore(tab).add("earlier", against(WEAKEST, [scores[winner] + margin, 999]))
    return tab_at(finished, tab.storage)


@pytest.mark.parametrize(("margin", "is_best"), [(-1, True), (0, False)])
def test_the_ending_says_when_a_best_score_is_beaten(margin, is_best):
    assert bool(ending_of_a_win_over_mochi(margin).all("#new-best")) == is_best


def test_after_a_win_the_next_rival_is_one_tap_away():
    tab = ending_of_a_win_over_mochi(0)
    assert "Pudding" in tab.text("#next-rival")
    tab.click("#next-rival")
    assert {NEXT, "farmer"} <= {*tab.game.tags.bots, *tab.game.tags.styles} and not tab.game.is_over


def test_a_new_best_is_on_the_first_frame_of_the_ending():
    finished, tab = game_after(None), Tab()
    ResultStore(tab).add("earlier", against(WEAKEST, [-99, 0], is_aided=True))
    tab = tab_at(finished.after(-2), tab.storage)
    tab.play(finished.moves[-1])
    assert tab.all("#new-best")


@pytest.mark.parametrize(("names", "called"), [((), "You"), (("Ana", ""), "Ana")])
def test_the_list_calls_a_lone_player_you_unless_they_gave_a_name(names, called):
    tab = tab_at(game_after(0, names=names, bots=("", WEAKEST)))
    finish(tab)
    tab.go_to(routes.Record().address())
    assert tab.all(".recorded .player bdi")[0].text() == called
