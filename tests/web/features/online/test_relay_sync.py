import json
from itertools import pairwise

import pytest

from ilha_web.features.online.protocol import messages
from ilha_web.features.online.protocol.messages import RelayMessage
from ilha_web.features.online.protocol.relay_sync import RelaySync
from web.features.online.devices import finish_run, legal, meet, record, seated, written


def connected(room, urls=("one",)):
    sync = RelaySync(room, urls)
    for url in urls:
        sync.receive(0, url, room.key, RelayMessage(tuple(written(room))).text())
        sync.opened(0, url)
    return sync


def sendings(sync, until, refusal=None, start=0):
    """Runs the sender, with relays that all give one answer."""
    sent, now = [], start
    while (now := max(sync.due(now), now)) < until:
        sent.append((now, outgoing := sync.take(now)))
        for url in outgoing.relays:
            answer(sync, now, url, outgoing, refusal)
    return sent


def answer(sync, now, url, outgoing, refusal=None):
    """A relay echoes a message and accepts it, or refuses it."""
    if refusal is None:
        sync.receive(now, url, sync.room.key, outgoing.message.text())
    if outgoing.slot is not None:
        sync.answered(now, url, refusal)
    elif refusal:
        sync.presence_refused(now, url, refusal)


@pytest.fixture
def room():
    return seated("ab", players=2)[0]


def test_a_move_leaves_at_once_and_is_sent_only_when_a_relay_echoes_it(room):
    sync = connected(room, ("one", "two", "three"))
    room.play(legal(room))
    outgoing = sync.take(5)
    assert outgoing.relays == ("one", "two", "three") and sync.unsent
    sync.answered(5, "one", "blocked: no")
    sync.answered(5, "two", None)
    assert sync.unsent and [sync.state(5, url) for url in sync.relays] == ["refusing", "dropping", "ready"]
    answer(sync, 5, "three", outgoing)
    assert not sync.unsent


def test_a_closing_page_does_not_wait_for_the_gap_after_its_last_message(room):
    sync = connected(room)
    sync.presence.show(0, True)
    assert sync.take(0).message.stay
    sync.presence.show(0.2, False)
    assert sync.take(0.2) is None
    sync.hurry()
    sync.departed(0.1)
    assert sync.take(0.2).message.stay == 0


def test_quick_decisions_share_an_event_a_second_later_which_repeats_its_slot(room):
    sync = connected(room)
    room.play(legal(room))
    first = sync.take(5)
    answer(sync, 5, "one", first)
    finish_run(room)
    assert sync.take(5.9) is None
    second = sync.take(6.1)
    assert second.slot == first.slot and set(first.message.entries) < set(second.message.entries)


@pytest.mark.parametrize(
    ("refusal", "first", "longest"),
    [
        ("rate-limited: slow", [8, 16, 32], 60),
        ("error: full", [2, 4, 8], 300),
        *((f"{word}: no", [3600] * 3, 3600) for word in ("banned", "pow", "restricted")),
    ],
)
def test_the_waits_for_a_move_that_nothing_holds(room, refusal, first, longest):
    sync = connected(room)
    room.play(legal(room)), sync.note_entries(0)
    times = [now for now, _ in sendings(sync, 11_000, refusal)]
    waits = [later - earlier for earlier, later in pairwise(times)]
    assert waits[:3] == first and waits[-1] == longest and sync.unsent


def test_a_limiting_relay_rests_while_another_holds_the_moves_and_then_gets_one_batch(room):
    sync = connected(room, ("one", "two"))
    room.play(legal(room))
    outgoing = sync.take(0)
    answer(sync, 0, "one", outgoing, "rate-limited: slow"), answer(sync, 0, "two", outgoing)
    finish_run(room), sync.note_entries(0)
    sent = [(now, outgoing.relays) for now, outgoing in sendings(sync, 1000)]
    assert sent == [(1, ("two",)), (180, ("one",))] and not sync.relays["one"].lacks


def test_a_resting_relay_is_tried_early_once_the_other_is_down(room):
    sync = connected(room, ("one", "two"))
    sync.rests.refused(0, "one", "limited", "")
    sync.closed(0, "two")
    room.play(legal(room)), sync.note_entries(0)
    assert [now for now, _ in sendings(sync, 1000)] == [8] and not sync.unsent


def test_a_relay_that_returns_empty_gets_the_whole_game_in_messages_within_the_limit():
    devices = seated("abc", players=2)
    while (seat := devices[0].state.position.game.player) is not None:
        finish_run(devices[seat], -1), meet(*devices[:2])
    sync, watcher = RelaySync(devices[0], ["one"]), RelaySync(devices[2], ["one"])
    sync.opened(0, "one")
    for _, outgoing in reversed(sendings(sync, 60)):
        watcher.receive(0, "one", devices[0].key, outgoing.message.text())
    assert record(devices[2]) == record(devices[0])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[" * 30_000,
        '{"v":1}',
        '{"v":1,"stay":0,"hello":false,"entries":[1,[],["a","\\ud800","c"]]}',
    ],
)
def test_a_garbled_message_changes_nothing(room, text):
    sync, before = connected(room), room.state
    sync.receive(0, "one", "f" * 64, text)
    assert room.state == before and not sync.needs_update


def test_an_oversize_message_is_not_parsed():
    assert messages.read(RelayMessage().text()) and not messages.read(
        RelayMessage().text() + " " * messages.LONGEST
    )


def test_a_newer_message_asks_for_an_update(room):
    sync = connected(room)
    sync.receive(0, "one", "f" * 64, json.dumps({"v": messages.VERSION + 1}))
    assert sync.needs_update


class TestPresence:
    def test_only_live_messages_count_and_they_lapse(self, room):
        sync = RelaySync(room, ["one"])
        sync.receive(0, "one", "b", RelayMessage(stay=45).text())
        assert not sync.presence.others(0)
        sync.opened(0, "one")
        sync.receive(0, "one", "b", RelayMessage(stay=45).text())
        assert sync.presence.others(44) == {"b"} and not sync.presence.others(46)

    def test_alone_a_device_says_hello_and_then_nothing(self, room):
        sync = connected(room)
        sync.presence.show(0, True)
        assert [(outgoing.slot, outgoing.message.hello) for _, outgoing in sendings(sync, 86_400)] == [
            (None, True)
        ]

    def test_an_idle_day_in_company_costs_few_events(self, room):
        sync = connected(room)
        sync.presence.show(0, True)
        sync.presence.hear(0, "b", 100_000, False)
        assert 100 < len(sendings(sync, 86_400)) < 170

    def test_it_yields_to_a_move(self, room):
        sync = connected(room)
        sync.presence.show(0, True)
        room.play(legal(room)), sync.note_entries(0)
        assert all(outgoing.message.entries for _, outgoing in sendings(sync, 600, "rate-limited:"))

    def test_a_relay_that_refuses_only_presence_still_gets_moves(self, room):
        sync = connected(room)
        sync.presence.show(0, True)
        sync.presence.hear(0, "b", 1000, False)
        assert len(sendings(sync, 600, "blocked: kind not allowed")) == 1
        room.play(legal(room))
        assert sync.take(600).message.entries
