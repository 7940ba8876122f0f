"""What keeps somebody new from getting lost."""

import ilha
from ilha.core.tags import Tags
from ilha_web.features.setup import commands as setup
from ilha_web.table import commands as do
from ilha_web.ui import routes
from ilha_web.ui.feature_commands import OpenRules
from web.fake_browser import Tab
from web.seating import tab_at


def tab_after(name, *moves, seed=677, **tags):
    game = ilha.new_game(name, seed=seed)
    for move in moves:
        game.play(move)
    game.tags = Tags(**tags)
    return tab_at(game)


def test_back_closes_a_dialog_before_it_leaves_the_game():
    tab = tab_after("jungle-rumble", "take tiger")
    code = tab.fragment
    tab.press(OpenRules())
    tab.back()
    assert (tab.fragment, tab.all("dialog")) == (code, [])
    tab.back()
    tab.click("[data-play]")
    assert tab.fragment == code


def test_back_closes_a_chooser_before_it_leaves_the_game():
    tab = tab_after("formosa-tea")
    tab.click('[data-holds*="|harvest a1 "]')
    code = tab.fragment
    tab.back()
    assert (tab.fragment, tab.all("#sheet")) == (code, [])


def test_a_player_with_no_action_left_is_not_asked_for_one():
    game, novice = ilha.new_game("formosa-tea", seed=1), ilha.bot("novice", seed=1)
    while not game.view().standing_move(["pass"]):
        game.play(novice.choose(game))
    assert "have no actions left" in tab_at(game).text(".prompt")
    assert "harvest, make tea, or pass" in tab_after("formosa-tea").text(".prompt")


def test_a_standing_order_is_offered_where_it_applies_and_can_be_taken_back():
    tab = tab_after("formosa-tea", "harvest a1 green")
    tab.fill(do.AcceptOrder(0, "bud", True))
    assert (str(tab.game.moves[-1]), tab.game.tags.orders_at(0)) == ("bud", {"bud"})
    tab.press(do.GiveOrder)
    assert not tab.game.tags.orders_at(0)


def test_playing_by_link_is_offered_before_a_second_person_is_seated():
    tab = Tab()
    tab.press(routes.Setup("jungle-rumble"))
    tab.fill(setup.SetMeeting("link"))
    tab.submit(setup.Start())
    assert tab.game.tags.bots == ()
    assert tab.game.tags.receiver is not None
