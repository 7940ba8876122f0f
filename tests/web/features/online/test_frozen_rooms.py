"""An online game outlives the release that began it. If one of these fails, mend the reader, not them."""

import json
from collections import namedtuple

import pytest

from web.fake_browser import FakeStorage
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
