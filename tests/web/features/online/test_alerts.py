"""Who is alerted, when, and with what."""

import json
from dataclasses import replace

import pytest

import ilha
from ilha_web.features.online import commands as do
from ilha_web.features.online.alerts.address import decrypt_address
from ilha_web.features.online.alerts.turns import MOST_NUDGES, NUDGE_WAIT
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.transport import PageHidden, PageShown
from ilha_web.ui.commands import Close, Play
from run_length import short_or_full
from web.features.online.network import NOTIFY, Network
from web.features.online.test_page import invitation_of, party, sit, turn


@pytest.fixture
def network():
    return Network(notify=NOTIFY)


def turn_on(phone):
    phone.click("[data-alerts]")
    phone.network.run()
    return phone.attribute("[data-alert-topic]", "data-alert-topic")


def hide(phone, is_hidden=True):
    phone.is_out_of_view = is_hidden
    phone.signal(PageHidden() if is_hidden else PageShown())
    phone.network.run()


def leave(phone):
    hide(phone)
    phone.network.close(phone)


@pytest.fixture
def pair(network):
    """Ana, whose turn it is, and Bo, who has alerts on."""
    ana, bo = party(network, ilha.new_game("jungle-rumble", seed=1))
    turn_on(bo)
    bo.signal(Close())
    return ana, bo


def test_an_absent_player_gets_one_alert_whose_link_opens_their_table(network, pair):
    ana, bo = pair
    topic = bo.attribute("[data-alert-topic]", "data-alert-topic")
    leave(bo)
    turn(ana)
    network.run(60)
    network.close(ana)
    network.phone(ana.fragment, ana.storage), network.run(10)
    (alert,) = network.alerts
    assert f"{NOTIFY}/{alert.pop('topic')}" == topic
    address = alert.pop("click").partition("#")[2]
    assert alert == {"title": "Jungle Rumble", "message": "Your turn"}
    assert address.rpartition("/")[2] not in json.dumps(dict(ana.storage)).replace(address, "")
    back = network.phone(address, bo.storage)
    assert back.game.moves == ana.game.moves and back.all("[data-move]")
    assert "not in this browser" in network.phone(address).text("#notices")


def test_a_present_player_is_alerted_only_if_they_leave_without_playing(network, pair):
    ana, bo = pair
    turn(ana), network.run(10)
    assert not network.alerts and bo.notifications == [("Jungle Rumble", "Your turn")]
    hide(bo), hide(bo, False), hide(bo)
    assert len(network.alerts) == 1


def test_a_mover_who_has_just_connected_waits_to_hear_who_is_present(network, pair):
    ana, _ = pair
    network.close(ana)
    network.run(60)
    again = network.phone(ana.fragment, ana.storage)
    turn(again), network.run(10)
    assert not network.alerts


def test_a_mover_who_closes_the_page_at_once_still_alerts(network, pair):
    ana, bo = pair
    leave(bo)
    turn(ana)
    ana.is_out_of_view = True
    ana.signal(PageHidden())
    assert len(network.alerts) == 1


def test_a_mover_who_leaves_before_the_bot_has_played_alerts_the_next_person_once(network):
    ana, bo = party(network, ilha.new_game("jungle-rumble", 3, seed=1), bots=("", "beginner", ""))
    turn_on(bo), leave(bo)
    turn(ana), hide(ana)
    assert ana.game.player == 1 and len(network.alerts) == 1
    hide(ana, False), ana.wait_for_bots(), network.run(10)
    assert ana.game.player == 2 and len(network.alerts) == 1


def test_no_alert_leaves_before_the_move_has(network, pair):
    ana, bo = pair
    leave(bo)
    network.refusal = "rate-limited: slow down"
    turn(ana), network.run(5)
    assert not network.alerts
    network.refusal = ""
    network.run(30)
    assert len(network.alerts) == 1


def test_only_the_mover_alerts(network):
    phones = party(network, ilha.new_game("jungle-rumble", 3, seed=1))
    turn_on(phones[1]), leave(phones[1])
    turn(phones[0]), network.run(20)
    assert phones[2].game.player == 1 and len(network.alerts) == 1


@pytest.mark.parametrize("was_on", [False, True])
def test_nothing_is_sent_for_a_player_whose_alerts_are_off(network, was_on):
    ana, bo = party(network, ilha.new_game("jungle-rumble", seed=1))
    turn_on(ana)
    if was_on:
        turn_on(bo), bo.click("#alerts-off"), network.run()
    leave(bo)
    turn(ana), network.run(10)
    ana.signal(do.Nudge())
    assert not network.alerts and not bo.all("[data-alert-topic]")


def test_a_topic_is_never_given_to_another_server(network, pair):
    ana, bo = pair
    leave(bo), network.close(ana)
    network.notify = "https://other.invalid"
    again = network.phone(ana.fragment, ana.storage)
    turn(again), network.run(10)
    assert not network.alerts


def test_one_subscription_serves_an_earlier_room_in_the_players_language(network):
    ana, bo = party(network, ilha.new_game("jungle-rumble", seed=1))
    network.close(bo)
    other = network.phone(ilha.new_game("formosa-tea").code(), bo.storage, language="zh-Hant")
    other.click("[data-online]"), other.click('[data-take-seat="0"]'), other.signal(Close())
    topic = turn_on(other)
    network.run(60)
    turn(ana), network.run(10)
    (alert,) = network.alerts
    assert (f"{NOTIFY}/{alert['topic']}", alert["title"]) == (topic, "轟隆森林")


def test_two_browsers_with_one_seat_do_not_keep_overwriting_each_other(network, pair):
    _, bo = pair
    bo.signal(do.CarrySeat())
    twin = network.phone(bo.attribute("#seat-link", "value").partition("#")[2])
    twin.click("#take-carried-seat"), network.run(10)
    turn_on(twin), network.run(20)
    stored = dict(twin.storage)
    network.run(20)
    assert dict(twin.storage) == stored


def test_nudges_are_limited(network, pair):
    ana, bo = pair
    leave(bo)
    turn(ana), network.run()
    for _ in range(MOST_NUDGES + 2):
        ana.click("#nudge"), ana.click("#nudge")
        network.now += NUDGE_WAIT
    assert len(network.alerts) == 1 + MOST_NUDGES and "already" in ana.text("#notice-alerts")


def test_a_failed_alert_holds_up_nothing_and_offers_a_message(network, pair):
    ana, bo = pair
    leave(bo)
    network.takes_alerts = False
    turn(ana), network.run(30)
    assert ana.attribute("#room", "data-delivery") == "sent" and len(network.alerts) == 1
    assert "could not be sent" in ana.text("#notice-alerts")


def test_alerts_are_offered_once_and_never_to_a_watcher(network):
    ana, bo = party(network, ilha.new_game("jungle-rumble", seed=1))
    watcher = network.phone(invitation_of(ana))
    watcher.click("#watch"), network.run()
    assert not watcher.all("[data-alerts]")
    leave(bo)
    turn(ana), network.run()
    assert "Get an alert" in ana.text("#notice-alerts") and not ana.all("[data-alert-topic]")
    assert not network.phone(ana.fragment, ana.storage).all("#notice-alerts")


def test_a_watchers_link_cannot_read_a_topic_but_a_player_who_sits_later_can(network):
    ana = network.phone(ilha.new_game("jungle-rumble", seed=1).code())
    ana.click("[data-online]"), sit(ana, 1, "Ana"), ana.press(Close())
    topic = turn_on(ana).rpartition("/")[2]
    watching, code = ana.attribute("#room", "data-watch-link").partition("#")[2], invitation_of(ana)
    leave(ana)
    watcher = network.phone(watching)
    watcher.click("#watch"), network.run()
    encrypted = watcher.app.screen.table.session.state.seats[1].alerts
    link = Invitation.within(watching)
    assert encrypted and topic not in json.dumps(watcher.storage)
    for secret in (link.alert_secret, link.secret, replace(link, is_for_watching=False).alert_secret):
        assert not decrypt_address(watcher, secret, encrypted).topic
    bo = network.phone(code)
    sit(bo, 0, "Bo"), network.run(), turn(bo), network.run(10)
    assert [alert["topic"] for alert in network.alerts] == [topic]


def test_three_closed_pages_finish_a_game_with_standing_orders_by_following_only_the_alerts(network):
    game = ilha.new_game("formosa-tea", 3, seed=1, box=ilha.shipped_box("formosa-tea", "short"))
    novice = ilha.bot("novice", seed=1)
    while not game.is_over:
        game.play(novice.choose(game))
    game = game.after(short_or_full(len(game.moves) - 15, 0))
    phones = party(network, game, orders=(frozenset(game.setup.rules.suggested_orders),) * 3)
    storages = {turn_on(phone).rpartition("/")[2]: phone.storage for phone in phones}
    mover, turns = phones[phones[0].game.player], 0
    mover.signal(Close())
    for phone in phones:
        if phone is not mover:
            leave(phone)
    while True:
        seat = mover.game.player
        while mover.game.player == seat:
            assert mover.all("[data-move], [data-holds]")
            mover.signal(Play(str(novice.choose(mover.game))))
        network.run(), leave(mover)
        if mover.game.is_over:
            break
        turns += 1
        assert len(network.alerts) == turns
        alert, steps = network.alerts[-1], mover.game.steps
        mover = network.phone(alert["click"].partition("#")[2], storages[alert["topic"]])
        storages[alert["topic"]] = mover.storage
        assert mover.game.steps == steps
    assert len(network.alerts) == turns > 0
