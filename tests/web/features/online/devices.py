"""Devices for the protocol's tests. A signature here is only a checksum: the real ones are tested in e2e/."""

import zlib

import ilha
from ilha.core.tags import Tags
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.room import Room


class Signer:
    def __init__(self, key):
        self.key = key

    def sign(self, body):
        return signature(self.key, body)

    def verify(self, author, body, given):
        return given == signature(author, body)


def signature(key, body):
    return f"{zlib.crc32((key + body).encode()):08x}" * 16


def key(digit):
    return digit * 64


def rooms(digits, name="jungle-rumble", players=3, game=None, **tags):
    """One device a digit, which makes its key. The first opened the room."""
    game = game or ilha.new_game(name, players, seed=1)
    game.tags = Tags(**tags)
    invitation = Invitation.to(game, key(digits[0]))
    return [Room(invitation, Signer(key(digit))) for digit in digits]


def written(room):
    return [node.entry for node in room.log.nodes.values()]


def pass_on(sender, *receivers):
    for receiver in receivers:
        receiver.receive(written(sender))


def meet(*devices):
    """Everybody hears everything, until nobody has more to say. Returns the actions that each one lost."""
    lost = [[] for _ in devices]
    while True:
        known = [len(device.log.nodes) for device in devices]
        for device in devices:
            pass_on(device, *devices)
        for own, device in zip(lost, devices, strict=True):
            own += device.settle()
        if known == [len(device.log.nodes) for device in devices]:
            assert len({device.log.head_id for device in devices}) == 1
            return lost


def seated(digits, **options):
    """The first devices take the seats in order, and any others watch."""
    devices = rooms(digits, **options)
    free = [number for number, seat in enumerate(devices[0].state.seats) if seat.is_free]
    for seat, device in zip(free, devices, strict=False):
        assert device.write(entries.Sit(seat, f"P{seat}"))
        meet(*devices)
    return devices


def legal(room, which=0):
    return str(room.state.position.game.legal_moves()[which])


def finish_run(room, which=0):
    """Plays until another seat must decide."""
    seat = room.state.position.game.player
    while room.state.position.game.player == seat:
        assert room.play(legal(room, which))


def record(room):
    return [str(move) for move in room.state.game().moves]


def forged(room, action, author=None):
    """What a device that ignored the rules would write."""
    body = entries.spell(room.log.head_id, action)
    return entries.Entry(author or room.key, body, signature(room.key, body))
