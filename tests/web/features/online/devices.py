"""Devices for the protocol's tests. A signature here is only a checksum: the real ones are tested in e2e/."""

import zlib

import ilha
from ilha.core.tags import Tags
from ilha_web.features.online.protocol.entries import Body, Entry
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.positions import steps_of
from ilha_web.features.online.protocol.room import Room


class Signer:
    def __init__(self, key):
        self.key = key

    def sign(self, body):
        return signature(self.key, body)

    def verify(self, author, body, given):
        return given == signature(author, body)

    def with_secret(self, secret):
        return Signer(secret[::-1])


class Clock:
    """The time on all of a test's devices."""

    now = 1_800_000_000

    def __call__(self):
        return self.now


def signature(key, body):
    return f"{zlib.crc32((key + body).encode()):08x}" * 16


def key(digit):
    return digit * 64


def rooms(digits, name="jungle-rumble", players=3, game=None, clock=None, **tags):
    """One device a digit, which makes its key. The first opened the room."""
    game = game or ilha.new_game(name, players, seed=1)
    game.tags = Tags(**tags)
    invitation = Invitation.to(game, key(digits[0]))
    clock = clock or Clock()
    return [Room(invitation, Signer(key(digit)), clock) for digit in digits]


def written(room):
    return [node.entry for node in room.log.nodes.values()]


def pass_on(sender, *receivers):
    for receiver in receivers:
        receiver.receive(written(sender))


def meet(*devices):
    """Everybody hears everything, until nobody has more to say. Returns the actions that each one lost."""
    lost = [[] for _ in devices]
    while True:
        known = [device.log.changes for device in devices]
        for device in devices:
            pass_on(device, *devices)
        for own, device in zip(lost, devices, strict=True):
            own += device.settle()
        if known == [device.log.changes for device in devices]:
            assert len({device.log.head_id for device in devices}) == 1
            return lost


def seated(digits, **options):
    """The first devices take the seats in order, and any others watch."""
    devices = rooms(digits, **options)
    free = [number for number, seat in enumerate(devices[0].state.seats) if seat.is_free]
    for seat, device in zip(free, devices, strict=False):
        assert device.sit(seat, f"P{seat}")
        meet(*devices)
    return devices


def legal(room, which=0):
    """A step that could be played now, with its draws."""
    game = room.state.game()
    game.play(game.legal_moves()[which])
    return steps_of(game)[-1]


def finish_run(room, which=0):
    """Plays until another seat must decide."""
    seat = room.state.position.game.player
    while room.state.position.game.player == seat:
        assert room.play(legal(room, which))


def record(room):
    return [str(move) for move in room.state.game().moves]


def forged(room, action, author=None):
    """What a device that ignored the rules would write."""
    body = Body(room.log.head_id, room.state.games, room.now, action).text()
    return Entry(author or room.key, body, signature(room.key, body))
