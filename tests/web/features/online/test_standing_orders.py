"""Standing orders in games over days, online and by link."""

import pytest

import ilha
from ilha.formosa_tea.rules.orders import SUGGESTED_ORDERS
from ilha_web.features.online import commands as do
from ilha_web.features.setup.commands import SetMeeting, SetSeed, SetStarter, SetTempo, Start
from ilha_web.table.commands import Again, GiveOrder, TakeSeat
from ilha_web.table.session.new_games import rematch
from ilha_web.table.standing_orders import OpenOrders
from ilha_web.ui import routes
from ilha_web.ui.commands import Close, Play
from web.fake_browser import Tab
from web.features.online.network import Network
from web.features.online.test_page import invitation_of, party, sit, turn

TOLD = "#notice-starting-orders"
SEED = 12  # Its first round ends with a draw, and with no decision.


@pytest.fixture
def network():
    return Network()


def set_up(open_page, meeting, tempo="days"):
    page = open_page(routes.Setup("formosa-tea").address())
    page.fill(SetMeeting(meeting)), page.fill(SetTempo(tempo)), page.fill(SetStarter(0))
    page.fill(SetSeed(str(SEED))), page.submit(Start())
    return page


def after_two_harvests():
    """The end of this round refills the bushes."""
    game = ilha.new_game("formosa-tea", seed=SEED)
    for _ in range(2):
        game.play(game.legal_moves()[0])
    return game


def test_the_pass_chooser_offers_the_rest_of_the_round_only_between_devices():
    assert not Tab(ilha.new_game("formosa-tea").code()).all("#passing")
    ana = set_up(Tab, "link", "live")
    ana.click("#passing"), ana.click("#pass-for-round")
    assert [*map(str, ana.game.moves)] == ["pass"] and ana.game.tags.orders_at(0) == {"rest-1"}
    ana.click("#notice-order .primary")
    assert not ana.game.tags.orders


def test_each_player_of_a_room_is_told_once_and_can_change_them(network):
    ana = set_up(network.phone, "online")
    bo = network.phone(invitation_of(ana))
    sit(bo, 1, "Bo"), network.run(8)
    assert ana.game.tags.orders == (SUGGESTED_ORDERS,) * 2 and ana.all(TOLD)
    bo.press(OpenOrders)
    assert len(bo.all("dialog input[checked]")) == len(SUGGESTED_ORDERS)
    bo.fill(GiveOrder(1, "bud", False)), network.run()
    assert ana.game.tags.orders == (SUGGESTED_ORDERS, SUGGESTED_ORDERS - {"bud"})
    bo.fill(GiveOrder(1, "bud", True)), network.close(bo)
    assert not network.phone(bo.fragment, bo.storage).all(TOLD)
    network.close(ana)
    ana = network.phone(ana.fragment, ana.storage)
    assert ana.all(TOLD), "she has not yet answered it"
    turn(ana)
    assert not ana.all(TOLD)


def test_a_seat_that_was_left_has_them_for_the_next_person(network):
    ana = set_up(network.phone, "online")
    bo = network.phone(invitation_of(ana))
    sit(bo, 1, "Bo"), network.run(8)
    bo.signal(do.GiveSeatBack(1)), network.run()
    assert ana.game.tags.orders_at(1) == SUGGESTED_ORDERS


def test_both_players_by_link_are_told_and_a_live_game_has_none():
    assert not set_up(Tab, "link", "live").game.tags.orders
    ana = set_up(Tab, "link")
    assert ana.all(TOLD)
    turn(ana)
    bo = Tab(ana.app.screen.table.session.address_to_send())
    bo.press(TakeSeat(1))
    assert bo.all(TOLD) and not ana.reloaded().all(TOLD)


def test_by_link_the_other_device_ends_the_round_by_an_order_and_records_its_draws():
    ana = set_up(Tab, "link")
    turn(ana), ana.signal(GiveOrder(0, "rest-1", True))
    bo = Tab(ana.app.screen.table.session.address_to_send())
    bo.press(TakeSeat(1)), bo.play("pass")
    assert bo.game.view().round == 2 and bo.game.records_draws and bo.game.has_drawn_since(2)
    assert bo.reloaded().game.steps == bo.game.steps
    assert rematch(bo.game).tags.orders == (SUGGESTED_ORDERS,) * 2


@pytest.mark.parametrize("is_closed", [False, True])
def test_an_order_that_ends_the_round_draws_once_on_the_others_device(network, is_closed):
    ana, bo = party(network, after_two_harvests())
    ana.click("#menu"), bo.click("#menu")
    bo.fill(GiveOrder(1, "rest-1", True)), network.run()
    ana.press(Close()), bo.press(Close())
    if is_closed:
        network.close(bo)
    ana.signal(Play("pass")), network.run()
    bo = network.phone(bo.fragment, bo.storage) if is_closed else bo
    assert ana.game.view().round == 2 and ana.game.has_drawn_since(3)
    assert ana.game.steps == bo.game.steps and not bo.all('[data-news="fork"]')


def test_a_drawing_order_that_arrives_before_its_move_is_left_to_one_device(network):
    ana, bo = party(network, after_two_harvests())
    ana.signal(Play("pass")), network.run()
    session, other = bo.app.screen.table.session, ana.app.screen.table.session
    session.give_order(1, "rest-1", True)
    other.room.receive([session.room.log.head.entry]), other.carry_on()
    assert len(other.game.moves) == 3
    bo.signal(Close()), network.run()
    assert ana.game.view().round == 2 and ana.game.steps == bo.game.steps


def test_passing_for_the_round_is_taken_back_with_the_move_before_it():
    ana = set_up(Tab, "link")
    ana.signal(Play(str(ana.game.legal_moves()[0])))
    ana.signal(GiveOrder(0, "rest-1", True)), ana.click("#undo")
    assert not ana.game.moves and ana.game.tags.orders_at(0) == SUGGESTED_ORDERS


def test_a_rematch_keeps_the_lasting_orders_alone(network):
    game = ilha.new_game("formosa-tea", seed=1)
    while not game.is_over:
        game.play(game.legal_moves()[-1])
    ana, bo = party(network, game.after(-2), orders=(SUGGESTED_ORDERS, frozenset({"rest-1", "end"})))
    for phone in (ana, bo):
        phone.signal(Play(str(game.moves[-1])))
    ana.signal(OpenOrders()), ana.press(Close())
    network.run(), ana.signal(Again()), network.run(), bo.signal(do.JoinNext())
    assert bo.game.tags.orders == ({"end"}, SUGGESTED_ORDERS) and not bo.game.moves
    assert not ana.all(TOLD)
