"""Names and seats stay in their save, whatever link, file or tab comes to the game later."""

import json
from dataclasses import replace

import pytest

import ilha
from web.fake_browser import Tab
from web.seating import game_after, play_first, saved_codes, tab_at


def saved_names(tab):
    [code] = saved_codes(tab)
    return ilha.load(code).tags.names


def rename_seat(tab, seat, name):
    tab._send(f"rename-seat {seat}", name)


@pytest.mark.parametrize("decisions", [5, 10, 15])
@pytest.mark.parametrize("names", [(), ("Ann", "Bob")])
def test_an_old_or_nameless_link_does_not_undo_a_renaming(names, decisions):
    tab = tab_at(game_after(10, names=("Anne", "Bob")))
    tab.go_to(game_after(decisions, names=names).code())
    assert saved_names(tab) == tab.game.tags.names == ("Anne", "Bob")


def test_a_link_renames_only_a_player_at_another_device():
    tab = tab_at(game_after(10, names=("Ann", "Bob"), receiver=0))
    reply = game_after(15)
    reply.tags = replace(reply.tags, names=("Nan", "Robert"), receiver=0)
    tab.go_to(reply.code())
    assert saved_names(tab) == ("Ann", "Robert")


def test_two_tabs_keep_each_other_s_renaming():
    first = tab_at(game_after(10, names=("Ann", "Bob")))
    second = first.reloaded()
    rename_seat(first, 0, "Anne")
    play_first(second, 2)
    assert saved_names(first) == ("Anne", "Bob")
    rename_seat(second, 1, "")
    assert saved_names(first) == ("Anne", "")


def restore(tab, *games):
    tab.go_to("/saves")
    tab.upload(json.dumps({"kind": "ilha-games", "format": 2, "games": games}))
    while tab.timers or tab.all("dialog .primary"):
        tab.ring(next(iter(tab.timers))) if tab.timers else tab.click(".primary")


def test_an_import_lengthens_a_game_and_keeps_its_names():
    tab = tab_at(game_after(10, names=("Anne", "Bob")))
    restore(tab, {"code": game_after(15, names=("Ann", "")).code()})
    assert saved_codes(tab) == [game_after(15, names=("Anne", "Bob")).code()]


def test_two_lines_of_one_game_are_restored_with_their_own_seats():
    seats = {}
    for seat in (0, 1):
        game = game_after(10, receiver=0)
        game.play(game.legal_moves()[seat])
        seats[game.code()] = [seat]
    tab = Tab()
    restore(tab, *({"code": code, "seats": own} for code, own in seats.items()))
    saves = [json.loads(text) for key, text in tab.storage.items() if key.startswith("game:")]
    assert {save["code"]: save["seats"] for save in saves} == seats
