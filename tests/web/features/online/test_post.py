import json
from itertools import pairwise

import pytest

from ilha_web.features.online.protocol import messages
from ilha_web.features.online.protocol.messages import RelayMessage
from ilha_web.features.online.protocol.relay_sync import RelaySync
from web.features.online.devices import finish_run, legal, meet, record, seated, written


def connected(room, urls=("one",)):
    post = RelaySync(room, urls)
    for url in urls:
        post.receive(0, url, room.key, RelayMessage(tuple(written(room))).text())
        post.opened(0, url)
    return post


def sendings(post, until, refusal=None, start=0):
    """Runs the post office, with relays that all give one answer."""
    sent, now = [], start
    while (now := max(post.due(now), now)) < until:
        sent.append((now, parcel := post.take(now)))
        for url in parcel.relays:
            post.answered(now, url, refusal)
    return sent


@pytest.fixture
def room():
    return seated("ab", players=2)[0]


def test_a_move_leaves_at_once_and_is_sent_only_when_a_relay_says_so(room):
    post = connected(room, ("one", "two"))
    room.play(legal(room))
    assert post.take(5).relays == ("one", "two") and post.unsent
    post.answered(5, "one", "blocked: no")
    assert post.unsent
    post.answered(5, "two", None)
    assert not post.unsent


def test_quick_decisions_share_an_event_a_second_later_which_repeats_its_slot(room):
    post = connected(room)
    room.play(legal(room))
    first = post.take(5)
    post.answered(5, "one", None)
    finish_run(room)
    assert post.take(5.9) is None
    second = post.take(6.1)
    assert second.slot == first.slot and set(first.letter.entries) < set(second.letter.entries)


@pytest.mark.parametrize(("refusal", "longest"), [("rate-limited: slow", 60), ("error: full", 300)])
def test_waits_grow(room, refusal, longest):
    post = connected(room)
    room.play(legal(room)), post.note_entries(0)
    times = [now for now, _ in sendings(post, 1000, refusal)]
    waits = [later - earlier for earlier, later in pairwise(times)]
    assert waits[:4] == [2, 4, 8, 16] and waits[-1] == longest and post.unsent


def test_a_relay_that_returns_empty_gets_the_whole_game_in_letters_within_the_limit():
    devices = seated("abc", players=2)
    while (seat := devices[0].ledger.position.game.player) is not None:
        finish_run(devices[seat], -1), meet(*devices[:2])
    post, watcher = RelaySync(devices[0], ["one"]), RelaySync(devices[2], ["one"])
    post.opened(0, "one")
    for _, parcel in reversed(sendings(post, 60)):
        watcher.receive(0, "one", devices[0].key, parcel.letter.text())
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
def test_a_garbled_letter_changes_nothing(room, text):
    post, before = connected(room), room.ledger
    post.receive(0, "one", "f" * 64, text)
    assert room.ledger == before and not post.needs_update


def test_an_oversize_letter_is_not_parsed():
    assert messages.read(RelayMessage().text()) and not messages.read(
        RelayMessage().text() + " " * messages.LONGEST
    )


def test_a_newer_letter_asks_for_an_update(room):
    post = connected(room)
    post.receive(0, "one", "f" * 64, json.dumps({"v": messages.VERSION + 1}))
    assert post.needs_update


class TestPresence:
    def test_only_live_letters_count_and_they_lapse(self, room):
        post = RelaySync(room, ["one"])
        post.receive(0, "one", "b", RelayMessage(stay=45).text())
        assert not post.presence.others(0)
        post.opened(0, "one")
        post.receive(0, "one", "b", RelayMessage(stay=45).text())
        assert post.presence.others(44) == {"b"} and not post.presence.others(46)

    def test_alone_a_device_says_hello_and_then_nothing(self, room):
        post = connected(room)
        post.presence.show(0, True)
        assert [(parcel.slot, parcel.letter.hello) for _, parcel in sendings(post, 86_400)] == [(None, True)]

    def test_an_idle_day_in_company_costs_few_events(self, room):
        post = connected(room)
        post.presence.show(0, True)
        post.presence.hear(0, "b", 100_000, False)
        assert 100 < len(sendings(post, 86_400)) < 170

    def test_it_yields_to_a_move(self, room):
        post = connected(room)
        post.presence.show(0, True)
        room.play(legal(room)), post.note_entries(0)
        assert all(parcel.letter.entries for _, parcel in sendings(post, 600, "rate-limited:"))
