"""How much a relay is asked, and what is remembered of its refusals."""

import pytest

import ilha
from ilha_web.features.online import commands as do
from ilha_web.features.online.protocol.relay_sync import RelaySync
from ilha_web.ui import routes
from ilha_web.ui.commands import Play
from web.features.online.devices import legal, seated, written
from web.features.online.network import URL, Network
from web.features.online.test_page import nearly_over, party, turn

STEP = 0.25


class Relay:
    """With a `limit`, it allows that many events a minute from all devices together, as a token bucket."""

    def __init__(self, url, syncs, limit=None):
        self.url, self.syncs, self.limit = url, syncs, limit
        self.tokens, self.filled_at, self.refusals = limit, 0, 0

    def publish(self, now, sender, outgoing):
        refusal = None if self.allows(now) else "rate-limited: you are noting too much"
        for sync in () if refusal else self.syncs:
            sync.receive(now, self.url, sender.room.key, outgoing.message.text())
        if outgoing.slot is not None:
            sender.answered(now, self.url, refusal)
        elif refusal:
            sender.presence_refused(now, self.url, refusal)
        self.refusals += bool(refusal)

    def allows(self, now):
        if self.limit is None:
            return True
        self.tokens = min(self.tokens + (now - self.filled_at) * self.limit / 60, self.limit)
        self.filled_at, is_allowed = now, self.tokens >= 1
        self.tokens -= is_allowed
        return is_allowed


def play_behind_one_router(seconds, pace, then_idle=0):
    """Three players decide once in `pace` seconds. Returns the limiting relay and their senders."""
    syncs = [RelaySync(room, ("limiting", "generous")) for room in seated("abc", name="formosa-tea")]
    relays = {"limiting": Relay("limiting", syncs, 8), "generous": Relay("generous", syncs)}
    for sync in syncs:
        for url, relay in sync.relays.items():
            relay.holds.update(entry.id for entry in written(sync.room))
            sync.opened(0, url)
        sync.presence.show(0, True)
    for step in range(int((seconds + then_idle) / STEP)):
        now = step * STEP
        if now < seconds and now % pace == 0:
            for room in [sync.room for sync in syncs if sync.room.is_awaited][:1]:
                assert room.play(legal(room))
        for sync in syncs:
            if outgoing := sync.take(now):
                for url in outgoing.relays:
                    relays[url].publish(now, sync, outgoing)
    return relays["limiting"], syncs


@pytest.mark.parametrize("pace", [1, 2, 5])
def test_three_players_behind_one_router_draw_few_refusals_in_three_minutes(pace):
    limiting, syncs = play_behind_one_router(180, pace)
    assert 0 < limiting.refusals < 10
    assert len({sync.room.log.head_id for sync in syncs}) == 1
    position = syncs[0].room.state.position
    assert position.count >= 150 // pace or position.game.is_over  # Its draws are real, so its length varies.


def test_the_limiting_relay_has_the_whole_game_after_its_rest():
    _, syncs = play_behind_one_router(120, 2, then_idle=180)
    assert not any(sync.relays["limiting"].lacks for sync in syncs)


def events_sent(network, phone):
    return sum(len(channel.departures) - 1 for channel in network.channels if channel.phone is phone)


def open_relay_list(phone):
    phone.signal(do.OpenRoom())
    phone.click("#room-details")
    return phone.text("[data-relay]")


def test_a_ban_is_quoted_as_text_and_is_respected_in_another_room_after_a_reload():
    network = Network()
    ana, _ = party(network)
    network.refusal = "banned: <b>go away</b>"
    turn(ana)
    network.run()
    assert "banned: <b>go away</b>" in open_relay_list(ana) and "60 more minutes" in ana.text("[data-relay]")
    network.close(ana)
    network.refusal = ""
    again = network.phone(ilha.new_game("formosa-tea").code(), ana.storage)
    again.click("[data-online]")
    again.click('[data-take-seat="0"]')
    network.run(30)
    assert events_sent(network, again) == 0 and 3500 < again.bans[URL] < 3600
    network.now += 3600
    network.run()
    assert events_sent(network, again) > 0


def test_the_clock_is_blamed_once_a_relay_has_refused_the_date_twice():
    network = Network()
    ana, _ = party(network)
    network.refusal = "invalid: created_at too late"
    turn(ana)
    network.run(8)
    assert "clock is wrong" in ana.text("#dock")


def test_home_does_not_ask_about_a_finished_room():
    network = Network()
    game, last = nearly_over()
    phones = party(network, game)
    mover = phones[game.player]
    mover.signal(Play(str(last)))
    network.run(12)
    network.close(mover)
    home = network.phone(routes.Home().address(), mover.storage)
    assert home.all("#rooms li") and not home.opened
