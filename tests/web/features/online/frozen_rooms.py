"""An online game as a release left it, on a relay and in a device. Every later release must take it up.

To add this release's, run this from the tests folder:

    python -m web.features.online.frozen_rooms

It writes tests/fixtures/rooms/VERSION.json, and never replaces one.
"""

import json

from engine.playing import FIXTURES
from ilha_tools import release
from ilha_web.storage.rooms import Rooms
from web.features.online.network import Network
from web.features.online.test_page import party, turn

FOLDER = FIXTURES / "rooms"


def outcome(game):
    return {"names": [*game.tags.names], "moves": "; ".join(map(str, game.moves))}


def freeze():
    network = Network()
    phones = party(network)
    (invitation,) = (membership.invitation for membership in Rooms(phones[0]).entries().values())
    for _ in range(6):
        turn(phones[phones[0].game.player])
        network.run()
    awaited = phones[phones[0].game.player]
    ((topic, letters),) = network.stored.items()
    written = {
        "invitation": invitation,
        "topic": topic,
        "letters": [[box.key, slot, text] for (box, slot), text in letters.items()],
        "storage": awaited.storage,
        "opens": outcome(awaited.game),
    }
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / f"{release.version()}.json").open("x", encoding="utf-8", newline="\n") as file:
        print(json.dumps(written, indent=1), file=file)


if __name__ == "__main__":
    freeze()
