from dataclasses import replace

import pytest

import ilha
from engine.playing import decisions
from ilha.core.tags import Tags
from ilha_web.features.setup import commands as setup
from ilha_web.storage.saves import Save, Saves
from ilha_web.table.session import match
from ilha_web.table.session.new_games import rematch
from ilha_web.ui import routes
from web.fake_browser import Tab
from web.seating import RUMBLE, TEA, choose_sitter, game_after, say, tab_at


def finished(game, seed=3):
    for _ in decisions(game, seed):
        pass
    return game


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_starts_once_and_the_points_add_up(players):
    names = ("Mei", "Lin", "Yu", "An")[:players]
    game, starters, points = game_after(players=players, names=names, match=()), [], dict.fromkeys(names, 0)
    for number in range(players):
        game = finished(ilha.load((rematch(game) if number else game).code()))
        starters.append(game.tags.names[0])
        for name, score in zip(game.tags.names, game.scores(), strict=True):
            points[name] += score
    assert sorted(starters) == sorted(names)
    assert dict(zip(game.tags.names, match.totals(game), strict=True)) == points
    assert rematch(game).tags.match == () and rematch(game_after(None)).tags.match is None


def test_set_up_offers_a_match_and_the_table_leads_through_it():
    tab = Tab(routes.Setup(RUMBLE).address())
    choose_sitter(tab, 1)
    for command in (setup.SetName(0, "Mei"), setup.SetMatch(True)):
        tab.fill(command)
    tab.submit(setup.Start())
    assert "game 1 of 2" in tab.text(".notices")
    first = finished(tab.game)
    tab.go_to(first.code())
    assert tab.text("#again") == "Next game"
    tab.click("#again")
    second = finished(tab.game, 4)
    tab.go_to(second.code())
    totals = [one + other for one, other in zip(first.scores()[::-1], second.scores(), strict=True)]
    assert tab.text("#match tfoot td") == f"{totals[0]} {totals[1]}"
    winner = second.tags.names[totals.index(max(totals))]
    assert tab.text("#verdict") == f"{winner} wins the match with {max(totals)} points."
    assert tab.text("#again") == "New match" and sorted(second.tags.names) == ["Mei", "Player 2"]


def test_the_crown_goes_to_the_matchs_winner_who_lost_its_last_game():
    game = game_after(None, names=("Mei", "Lin"))
    (winner,), names = game.view().winners(), game.tags.names
    game.tags = replace(game.tags, match=(tuple(0 if seat == winner else 200 for seat in range(2)),))
    tab = tab_at(game)
    assert tab.text("#ending th:has(.crown) bdi") == names[1 - winner]
    assert tab.text("#ending h3").startswith(f"The last game: {names[winner]} wins")
    assert f"{names[1 - winner]} wins the match" in tab.announced[-1]


def test_by_link_only_its_first_player_deals_the_next_game_and_nobody_can_foresee_the_deal():
    def finished(seat):
        game = game_after(None, TEA, names=("Mei", "Lin"), receiver=seat, match=())
        game.record_draws()
        return game

    mei, tab, twin = (tab_at(finished(seat)) for seat in (0, 1, 1))
    for page in (mei, tab, twin):
        page.click("#again")
    assert mei.game.is_over and "Lin will start the next game" in mei.text("#notices")
    dealt = tab.game
    assert dealt.records_draws and dealt.tags == twin.game.tags and dealt.setup != twin.game.setup
    tab.go_to(finished(1).code()), tab.click("#again")
    assert tab.game.code() == dealt.code()
    tab.click("#share")
    assert "game 2 of 2" in tab.text("#share-text")


def test_a_link_carries_negative_scores_and_refuses_what_does_not_fit():
    game = game_after(players=3, match=((-7, 0, 300), (1, -1, 2)))
    assert ilha.load(game.code()).tags == game.tags
    for earlier in [((1, 2),), ((1, 2, 3),) * 3]:
        game.tags = Tags(match=earlier)
        with pytest.raises(ValueError, match="match"):
            game.code()


def test_whoever_only_watched_a_game_by_link_is_given_no_seat_in_the_next():
    tab = Tab(game_after(None, receiver=1, match=()).code())
    tab.back()
    tab.click("#again")
    assert tab.all("#dialog-which-player")


def test_undo_at_the_end_of_a_matchs_game_still_says_that_the_game_is_kept():
    tab = tab_at(game_after(None, match=()))
    tab.click("#undo")
    assert say("table.kept-finished") in tab.text(".notices") and "game 1 of 2" in tab.text(".notices")


@pytest.mark.parametrize("earlier", [None, ()])
def test_a_device_with_two_seats_has_both_in_the_next_game(earlier):
    game = game_after(None, players=3, names=("Mei", "Lin", "Yu"), receiver=0, match=earlier)
    tab = Tab()
    Saves(tab).put("both", Save.of(game, game.code(), seats=[0, 2]))
    tab.go_to(game.code())
    tab.click("#again")
    for page in (tab, tab.reloaded()):
        here = page.app.screen.table.session.people_here()
        assert {page.game.tags.names[seat] for seat in here} == {"Mei", "Yu"}
