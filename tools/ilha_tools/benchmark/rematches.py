"""What a room stores, and how long it takes to open, in its twentieth game beside its first."""

import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import cast

import ilha
from ilha import Game
from ilha.core.tags import Tags
from ilha.registry import GAMES
from ilha_tools.benchmark.bench import Bench, visit
from ilha_tools.benchmark.row import Row
from ilha_tools.relay import LocalRelay
from ilha_tools.site import SiteServer, build_site
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.room import Room
from ilha_web.features.online.room_save import RoomSave
from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.rooms import Rooms

LAST_GAME = 20
_TARGET = 1.25
# The signing key 1, and its public key.
_SECRET, _KEY = f"{1:064x}", "79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"

_OPEN = """async ([entries, code]) => {
  for (const [key, text] of Object.entries(entries)) localStorage.setItem(`ilha:/:${key}`, text);
  const start = performance.now();
  location.hash = code;
  while (!document.querySelector("#room")) await new Promise((done) => setTimeout(done, 5));
  return (await afterPaint()) - start;
}"""


class _Unsigned:
    """Signatures of the right length. A page does not check those in its own storage."""

    def __init__(self, key: str) -> None:
        self.key = key

    def sign(self, body: str) -> str:
        return "0" * 128

    def verify(self, author: str, body: str, signature: str) -> bool:
        return True

    def with_secret(self, secret: str) -> "_Unsigned":
        return self


class _Entries(dict[str, str]):
    """As much of a storage as a room's save needs."""

    def read(self, key: str) -> str:
        return self.get(key, "")

    def write(self, key: str, text: str) -> WriteError:
        self[key] = text
        return ""


def measure(bench: Bench) -> Iterator[Row]:
    """Open the same finished game as a room's first and as its twentieth, with an empty relay."""
    with tempfile.TemporaryDirectory() as scratch, LocalRelay() as relay:
        build_site(Path(scratch), single_file=False, relays=[relay.url])
        with SiteServer(Path(scratch)).running() as site:
            for name in GAMES:
                code, stored = stored_rooms(name)
                first, last = (sum(map(len, entries.values())) / 1000 for entries in stored)
                yield Row(
                    f"{name}, a room's storage in game {LAST_GAME}",
                    last,
                    "kB",
                    "game 1",
                    first,
                    _TARGET,
                    False,
                )
                first, last = (_opening_ms(bench, site.url, relay, entries, code) for entries in stored)
                yield Row(
                    f"{name}, opening a room in game {LAST_GAME}", last, "ms", "game 1", first, _TARGET, False
                )


def stored_rooms(name: str) -> tuple[str, list[dict[str, str]]]:
    """An invitation, and a player's storage at the end of the room's first game and of its last."""
    played, player = ilha.new_game(name, 2, seed=1), ilha.bot("novice", seed=1)
    while not played.is_over:
        played.play(player.choose(played))
    # A room of the first form has no tickets for seats, which would need real signatures.
    invitation = replace(Invitation.to(Game(played.setup, Tags(id="0" * 12)), _KEY), is_legacy=True)
    rooms = [Room(invitation, _Unsigned(key), time.time) for key in (_KEY, "f" * 64)]
    entries, stored = _Entries(), []
    save = RoomSave(Rooms(cast(Storage, entries)), rooms[0], _SECRET)

    def pass_on(seat: int) -> None:
        rooms[1 - seat].receive([rooms[seat].log.head.entry])

    for seat, room in enumerate(rooms):
        room.sit(seat, "")
        pass_on(seat)
    for number in range(1, LAST_GAME + 1):
        for step in played.steps:
            seat = rooms[0].state.position.game.player or 0
            rooms[seat].play(step)
            pass_on(seat)
        save.keep(set())
        stored.append(dict(entries))
        rooms[0].start_next(Game(played.setup, Tags(id=f"{number:012x}")), (0, 1))
        pass_on(0)
    return invitation.code, [stored[0], stored[-1]]


def _opening_ms(bench: Bench, url: str, relay: LocalRelay, entries: dict[str, str], code: str) -> float:
    times = []
    for _ in range(bench.runs):
        relay.restart()
        with bench.browser(service_workers=False) as context:
            times.append(float(visit(context, url).evaluate(_OPEN, [entries, code])))
    return median(times)
