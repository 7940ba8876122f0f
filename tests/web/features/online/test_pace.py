"""A game always ends: the time of a decision, the limit for a turn, resigning and abandoning."""

import time

import pytest

import ilha
from ilha_web.features.online import commands as do
from ilha_web.features.online.protocol.pace_actions import Abandon, Limit, StandIn
from ilha_web.features.online.protocol.room_state import DAY, Answer
from ilha_web.features.online.protocol.seat_actions import Reclaim, Resign
from ilha_web.storage.record import ResultStore
from ilha_web.ui import routes
from ilha_web.ui.commands import Close, Play
from web.features.online.devices import Clock, finish_run, legal, meet, seated
from web.features.online.network import Network
from web.features.online.test_page import nearly_over, party, turn

CAN_PLAY = "[data-move], [data-holds]"


def agree(motion, proposer, *others):
    assert proposer.write(motion)
    for other in others:
        meet(proposer, *others)
        assert other.write(Answer(True))
    meet(proposer, *others)


def with_limit():
    clock = Clock()
    a, b, c = seated("abc", clock=clock)
    clock.now += 600  # The time before there was a limit does not count against it.
    agree(Limit(120), a, b, c)
    return clock, a, b, c


class TestProtocol:
    def test_a_clock_alone_decides_nothing(self):
        clock, a, b, c = with_limit()
        clock.now += 119
        assert not b.write(StandIn(0, 0))
        clock.now += 1
        meet(a, b, c)
        assert a.state.stand_in is None and not b.play(legal(b))
        assert b.write(StandIn(0, 0)) and not b.play(legal(b))
        meet(a, b, c)
        assert a.play(legal(a))
        meet(a, b, c)
        assert not c.state.proposal and not c.state.incidents and c.state.time_spent[0] == 720

    def test_a_stand_in_plays_one_turn_only(self):
        clock, a, b, c = with_limit()
        clock.now += 120
        agree(StandIn(0, 0), b, c)
        finish_run(c), meet(a, b, c)
        while (seat := a.state.position.game.player) != 0:
            finish_run((a, b, c)[seat]), meet(a, b, c)
        assert not c.play(legal(c)) and not c.write(StandIn(0, 0)) and a.play(legal(a))

    def test_the_limit_lasts_into_the_next_game(self):
        game, last = nearly_over()
        devices = seated("ab", game=game)
        agree(Limit(DAY), *devices)
        assert devices[game.player].play(str(last))
        meet(*devices)
        assert devices[0].start_next(ilha.new_game("jungle-rumble"), [1, 0])
        meet(*devices)
        assert (devices[1].state.games, devices[1].state.turn_limit) == (2, DAY)

    def test_one_resigns_only_ones_own_seat_and_for_good(self):
        a, b = seated("ab", players=2)
        assert not b.write(Resign(0, "regular")) and a.write(Resign(0, "regular"))
        meet(a, b)
        assert not a.write(Reclaim(0)) and not b.write(Resign(1, "regular")) and b.play(legal(b))

    def test_abandoning_waits_a_week_for_somebody_who_is_away(self):
        clock = Clock()
        a, b, _ = seated("abc", clock=clock)
        clock.now += 6 * DAY
        agree(Abandon(), a, b)
        assert not a.state.is_abandoned
        clock.now += DAY
        meet(a, b)
        assert b.state.is_abandoned and not a.is_awaited and not a.play(legal(a))

    def test_a_move_that_crosses_the_last_consent_to_abandon_is_kept_as_a_fork(self):
        a, b = seated("ab", players=2)
        assert a.write(Abandon())
        meet(a, b)
        assert a.play(legal(a)) and b.write(Answer(True))
        moves = a.state.game().moves
        meet(a, b)
        assert a.state.is_abandoned and [fork.game.moves for fork in a.forks()] == [moves]


@pytest.fixture
def network():
    return Network()


def open_pace(phone):
    phone.click("#menu"), phone.click("#open-pace")


def recorded(phone):
    phone.go_to(routes.Record().address())
    return phone.text("#recorded")


class TestPage:
    @pytest.mark.parametrize("name", ["jungle-rumble", "formosa-tea"])
    def test_past_the_limit_a_bot_plays_one_turn(self, network, name):
        phones = party(network, ilha.new_game(name, 2, seed=1))
        seat = phones[0].game.player
        late, other = phones[seat], phones[1 - seat]
        open_pace(other), other.fill(do.ProposeLimit(120)), network.run()
        assert "2 minutes" in late.text("#room-news")
        late.click("#room-news .primary"), network.run()
        assert not other.all("#stand-in")
        network.now += 180
        other.ring(do.MinutePassed()), late.ring(do.MinutePassed())
        assert "3 minutes so far" in other.text("#dock") and "past the limit" in late.text("#notices")
        open_pace(other)
        assert "Deciding for 3 minutes" in other.text(f"#time-{seat}")
        other.press(Close()), other.click("#stand-in"), other.wait_for_bots(), network.run()
        assert late.game.moves == other.game.moves != () and other.all(CAN_PLAY)
        assert not any(late.game.tags.bots)
        turn(other), network.run()
        assert late.all(CAN_PLAY)

    def test_a_second_tap_on_agree_withdraws_nothing_and_the_room_still_offers_that(self, network):
        ana, bo, cy = party(network, ilha.new_game("jungle-rumble", 3))
        open_pace(ana), ana.fill(do.ProposeLimit(120)), network.run()
        assert " and " in ana.text("#room-news").partition("Waiting for")[2]
        bo.click("#room-news .primary"), bo.click("#room-news .primary"), network.run()
        assert not bo.all("#room-news") and cy.all("[data-news=proposal]")
        bo.click("#room"), bo.click("#withdraw"), network.run()
        assert not cy.all("[data-news=proposal]")

    def test_a_lost_seat_is_told_before_older_news(self, network):
        ana, bo = party(network)
        open_pace(ana), ana.fill(do.ProposeLimit(120)), network.run()
        bo.click("#room-news .primary"), network.run()
        ana.signal(do.HandToBot(1, "novice")), network.run()
        assert "Take it back" in bo.text("#room-news")

    def test_home_says_when_the_last_move_was(self, network, monkeypatch):
        ana, _ = party(network)
        turn(ana), network.run()
        later = time.time() + 3.5 * 3600
        monkeypatch.setattr(time, "time", lambda: later)
        ana.signal(routes.Home())
        assert "Last move 3 hours ago" in ana.text("#rooms")

    def test_a_resignation_is_in_both_records(self, network):
        game, last = nearly_over()
        phones = party(network, game)
        stays, seat = phones[game.player], 1 - game.player
        leaves, name = phones[seat], stays.game.tags.names[seat]
        open_pace(leaves), leaves.click(f"#resign-{seat}"), leaves.click("#resign")
        assert "You have resigned" in leaves.text("#notices")
        network.run()
        assert f"{name} has resigned" in stays.text("#room-news")
        stays.signal(Play(str(last))), stays.wait_for_bots(), network.run()
        assert f"{name} resigned" in recorded(stays) and "You resigned" in recorded(leaves)
        (result,) = ResultStore(leaves).results(game.name)
        assert not result.is_won and result.names[seat] == name and not any(result.bots)

    def test_all_agree_to_abandon(self, network):
        ana, bo = party(network, bots=("", "", "novice"))
        for answer in (False, True):
            open_pace(bo), bo.click("#abandon"), bo.click("#propose-abandon"), network.run()
            assert ana.all(CAN_PLAY)
            ana.press(do.AnswerProposal(answer)), network.run()
        for phone in (ana, bo):
            assert "abandoned" in phone.text("#dock") and not phone.all(CAN_PLAY)
            phone.signal(routes.Home())
            assert "Abandoned" in phone.text("#rooms") and "Your turn" not in phone.text("#rooms")
            assert "Abandoned by agreement" in recorded(phone)
