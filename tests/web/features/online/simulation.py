"""A whole game among devices and relays that lose, repeat and reorder what they carry."""

import heapq
import itertools
import random
from collections import Counter

import ilha
from ilha.core.tags import Tags
from ilha.registry import GAMES
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.relay_sync import RelaySync
from ilha_web.features.online.protocol.room import Room
from web.features.online.devices import Signer

URLS = ("one", "two")
MOST_STEPS = 20_000


class Device:
    def __init__(self, invitation, key, clock):
        self.room = Room(invitation, Signer(key))
        self.sync = RelaySync(self.room, URLS)
        self.clock = clock  # how far its clock is off
        self.decided = []  # its own decisions, as nodes


class Simulation:
    def __init__(self, seed):
        self.random = chance = random.Random(seed)
        name = chance.choice(list(GAMES))
        game = ilha.new_game(name, chance.choice((2, 2, 2, 3, 3, 4)), seed=seed)
        bots = ["", *(chance.choice(("", "", "", "novice")) for _ in range(game.players - 1))]
        game.tags = Tags(bots=tuple(bots))
        keys = [f"{chance.getrandbits(256):064x}" for _ in range(bots.count("") + 1)]
        invitation = Invitation.to(game, keys[0])
        self.devices = [Device(invitation, key, chance.uniform(-3600, 3600)) for key in keys]
        self.stores = {url: {} for url in URLS}
        self.now, self.under_way, self.order = 0.0, [], itertools.count()
        self.is_rough = True
        self.seen = Counter()

    def run(self):
        for device in self.devices:
            self.connect(device)
        for _ in range(MOST_STEPS):
            self.tick()
            if any(device.room.state.position.game.is_over for device in self.devices):
                self.calm_down()
                if self.devices[0].room.state.position.game.is_over:
                    return self
        raise AssertionError("the game never ended")

    def tick(self):
        self.now += 1.1
        while self.under_way and self.under_way[0][0] <= self.now:
            _, _, device, url, sender, text = heapq.heappop(self.under_way)
            if device.sync.relays[url].is_open:
                device.sync.receive(self.now + device.clock, url, sender, text)
        for device in self.devices:
            if self.is_rough:
                self.trouble(device)
                self.act(device)
            if device.sync.is_connected:
                self.seen.update(f"lost {type(action).__name__}" for action in device.room.settle())
                self.send(device)

    def calm_down(self):
        """The network mends and nobody acts, until all is delivered."""
        self.is_rough = False
        for device in self.devices:
            self.connect(device)
        for _ in range(1_000):
            self.tick()
            relays = [relay for device in self.devices for relay in device.sync.relays.values()]
            if not self.under_way and not any(relay.lacks for relay in relays):
                self.is_rough = True
                return
        raise AssertionError("the devices never fell silent")

    def connect(self, device):
        for url in URLS:
            device.sync.closed(url)
            stored = list(self.stores[url].items())
            self.random.shuffle(stored)
            for (sender, _), text in stored:
                device.sync.receive(self.now + device.clock, url, sender, text)
            device.sync.opened(self.now + device.clock, url)

    def trouble(self, device):
        roll = self.random.random()
        if roll < (0.02 if device.room.log.has_gaps else 0.002) or (
            roll < 0.1 and not device.sync.is_connected
        ):
            self.connect(device)
        elif roll > 0.996:
            self.seen["sleep"] += 1
            for url in URLS:
                device.sync.closed(url)
        elif roll > 0.9955:
            self.seen["emptied relay"] += 1
            self.stores[url := self.random.choice(URLS)].clear()
            for other in self.devices:
                other.sync.closed(url)

    def send(self, device):
        now, chance = self.now + device.clock, self.random
        if not (outgoing := device.sync.take(now)):
            return
        text = outgoing.message.text()
        for url in outgoing.relays:
            if self.is_rough and chance.random() < 0.05:
                device.sync.answered(now, url, chance.choice(("rate-limited: slow down", "timed out")))
                continue
            self.stores[url][device.room.key, outgoing.slot] = text
            device.sync.answered(now, url, None)
            for other in self.devices:
                copies = chance.choices((0, 1, 2), (10, 85, 5))[0] if self.is_rough else 1
                for _ in range(copies * (other is not device)):
                    arrival = self.now + (chance.expovariate(0.2) if chance.random() < 0.2 else 0)
                    heapq.heappush(
                        self.under_way, (arrival, next(self.order), other, url, device.room.key, text)
                    )

    def act(self, device):
        room, chance = device.room, self.random
        state, roll = room.state, chance.random()
        game = state.position.game
        free = [number for number, seat in enumerate(state.seats) if seat.is_free]
        if not room.seats:
            if free and roll < 0.5:
                room.write(entries.Sit(chance.choice(free), "guest"))
            elif not free and roll < 0.02:
                room.write(entries.Wish(chance.randrange(game.players), "late"))
        elif state.proposal and room.key not in state.proposal.agreed and roll < 0.8:
            room.write(entries.Answer(roll < 0.7))
        elif roll < 0.015 and state.choice:
            room.take_back(max(state.choice.position.count - chance.choice((1, 1, 4)), 0))
        elif roll < 0.06:
            self.manage(room)
        elif not (state.proposal and roll < 0.8):
            self.decide(device)

    def manage(self, room):
        chance, game = self.random, room.state.position.game
        if requests := room.requests():
            asked = requests[0]
            room.write(
                chance.choice((entries.Give(asked.seat, asked.key, asked.name), entries.Decline(asked.id)))
            )
        elif chance.random() < 0.02:
            room.write(entries.Bot(chance.randrange(game.players), "regular"))
        elif known := game.setup.rules.standing_orders:
            room.write(entries.Orders(room.seats[0], tuple(chance.sample(known, chance.randrange(3)))))

    def decide(self, device):
        """A run of decisions: its own, the bots' and the standing orders'."""
        room, chance = device.room, self.random
        position, run = room.state.position, []
        for _ in range(chance.choice((1, 3, 20, 20))):
            game = position.game
            if game.player is None:
                break
            seat = room.state.seats[game.player]
            ordered = seat.orders and game.view().standing_move(seat.orders)
            if not (ordered or seat.bot or seat.key == room.key):
                break
            run.append(str(ordered or chance.choice(game.legal_moves())))
            position = position.after(run[-1])
        if run:
            assert room.play(*run)
            if room.log.head.is_choice:
                device.decided.append(room.log.head)
