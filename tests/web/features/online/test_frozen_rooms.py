"""An online game outlives the release that began it. If one of these fails, mend the reader, not them."""

import json
from collections import namedtuple

import pytest

from ilha_web.features.online.protocol.entries import Entry
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.ui.commands import Play
from web.fake_browser import FakeStorage
from web.features.online.devices import signature
from web.features.online.frozen_rooms import FOLDER, outcome
from web.features.online.network import Network
from web.features.online.test_page import turn

Sender = namedtuple("Sender", "key")


@pytest.fixture(params=sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def room(request):
    return json.loads(request.param.read_bytes())


def test_a_releases_letters_give_its_game_to_a_new_device(room):
    network = Network()
    network.stored[room["topic"]] = {(Sender(key), slot): text for key, slot, text in room["letters"]}
    guest = network.phone(room["invitation"])
    guest.click("#watch"), network.run(8)
    assert outcome(guest.game) == room["opens"]


def test_a_releases_device_keeps_its_seat_and_fills_an_empty_relay(room):
    network = Network()
    player = network.phone(room["invitation"], FakeStorage(room["storage"]))
    assert outcome(player.game) == room["opens"]
    turn(player), network.run(8)
    guest = network.phone(room["invitation"])
    guest.click("#watch"), network.run(8)
    assert outcome(guest.game) == outcome(player.game) != room["opens"]


def test_a_seeded_room_goes_on_with_recorded_draws_and_takes_no_more_entries_of_version_1():
    frozen = json.loads((FOLDER / "0.2.0-rematch.json").read_bytes())
    network = Network()
    player = network.phone(frozen["invitation"], FakeStorage(frozen["storage"]))
    assert player.game.records_draws
    room = player.app.screen.table.session.room
    assert room.state.is_legacy and room.state.games == 2
    player.signal(Play(str(player.game.legal_moves()[0])))
    assert room.state.position.game.records_draws
    head, text = room.log.head, json.dumps([room.log.head_id, "bot", 1 - room.seats[0], "novice"])
    room.receive([Entry(room.key, text, signature(room.key, text))])
    assert room.log.head is head


def test_a_releases_room_has_a_link_for_watching_and_its_seat_can_be_carried(room):
    invitation = Invitation.within(room["invitation"])
    assert invitation.code == room["invitation"]
    ticket_key = "" if invitation.is_legacy else "b" * 64
    watching, carried = map(
        Invitation.within, (invitation.for_watching(ticket_key).code, invitation.code_with_seat("a" * 64))
    )
    assert watching.topic == carried.topic == room["topic"] and watching.secret == invitation.secret
    assert watching.is_for_watching and carried.device_secret == "a" * 64
