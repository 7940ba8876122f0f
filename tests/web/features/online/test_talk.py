"""Messages, reactions and pointing, which travel beside a room's log."""

import json

import pytest

from ilha_web.features.online import commands as do
from ilha_web.features.online.protocol import messages, remarks
from ilha_web.features.online.protocol.messages import RelayMessage
from ilha_web.features.online.protocol.relay_sync import RelaySync
from ilha_web.features.online.protocol.remarks import Remark
from ilha_web.features.online.transport import PointAt
from ilha_web.ui.commands import Close
from web.features.online.devices import key, legal, seated
from web.features.online.network import Network
from web.features.online.test_page import party

URLS = ("one", "two")
HELLO = Remark(1, "text", "hello")


def connected(room):
    sync = RelaySync(room, URLS)
    for url in URLS:
        sync.relays[url].holds.update(room.log.nodes)
        sync.opened(0, url)
    return sync


class TestProtocol:
    @pytest.mark.parametrize(
        "row",
        [
            [1, "text", "x" * 121],
            [1, "text", " \u202e"],
            [1, "reaction", "x"],
            [1, "point", '"]'],
            [1, "x", "x"],
            1,
        ],
    )
    def test_a_bad_remark_is_dropped_and_its_message_is_still_read(self, row):
        text = json.dumps({"v": 2, "stay": 5, "hello": False, "entries": [], "remark": row})
        assert messages.read(text) == RelayMessage(stay=5)

    def test_copies_floods_and_watchers_are_not_heard(self):
        sync = connected(seated("abc", players=2)[0])
        for stamp in range(30):
            for url in URLS:
                for sender in "cb":
                    sync.receive(1, url, key(sender), RelayMessage(remark=HELLO._replace(stamp=stamp)).text())
        assert [(one.key, one.remark.stamp) for one in sync.remarks.heard] == [
            (key("b"), n) for n in range(8)
        ]

    def test_a_move_goes_first_and_a_limited_relay_gets_no_remark(self):
        room = seated("ab", players=2)[0]
        sync = connected(room)
        sync.rests.refused(-300, "two", "limited", "rate-limited: slow down")
        assert sync.remarks.say(1, HELLO) and room.play(legal(room))
        move = sync.take(1)
        assert move.message.entries and not move.message.remark and sync.take(3) is None
        sync.receive(3, "one", room.key, move.message.text())
        relays, slot, message = sync.take(4)
        assert (relays, slot, message.remark, message.entries) == (("one",), None, HELLO, ())


@pytest.fixture
def network():
    return Network()


def say(phone, text):
    phone.click("#talk"), phone.submit(do.Say(text))


class TestPage:
    def test_a_message_stays_text_and_nothing_stores_it(self, network):
        ana, bo = party(network)
        say(ana, "<b>oolong?</b>"), network.run()
        assert "<b>oolong?</b>" in bo.text("#bubble-0") and ana.all("#bubble-0") and not bo.all("#bubble-0 b")
        bo.click("#talk")
        assert "oolong?" in bo.text("#talk-lines")
        kept = json.dumps([ana.storage, bo.storage, [[*one.values()] for one in network.stored.values()]])
        assert "oolong?" not in kept + bo.text("#board")

    def test_a_reaction_is_drawn_and_a_pointer_rings_the_place(self, network):
        ana, bo = party(network)
        bo.click("#talk"), bo.click("#react-wow"), ana.signal(PointAt("food-0")), network.run()
        assert ana.attribute("#bubble-1 .reaction use", "href") == "#reaction-wow"
        assert ana.rings == bo.rings == [("food-0", 0)]

    def test_muting_outlasts_a_reload(self, network):
        ana, bo = party(network)
        bo.click("#talk"), bo.fill(do.MuteTalk(True)), bo.press(Close()), network.close(bo)
        bo = network.phone(bo.fragment, bo.storage)
        say(ana, "hello"), ana.signal(PointAt("food-0")), network.run()
        assert ana.rings and not bo.rings and not bo.all(".bubble")

    def test_one_too_many_is_refused_and_offered_again(self, network):
        ana, _ = party(network)
        for number in range(remarks.MOST_A_MINUTE + 1):
            say(ana, f"word {number}"), network.run(2)
        assert "6 things a minute" in ana.text("#notices")
        ana.click("#talk")
        assert ana.attribute("#talk-text", "value") == "word 6"

    def test_its_sender_is_told_if_no_relay_passes_it_on(self, network):
        ana, _ = party(network)
        network.refusal = "rate-limited: slow down"
        say(ana, "hello"), network.run(11), ana.ring(do.RemarkOverdue())
        assert "not sent" in ana.text("#notices") and not ana.all(".bubble")
