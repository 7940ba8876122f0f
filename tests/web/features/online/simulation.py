"""A whole game among devices and relays that lose, repeat and reorder what they carry."""

import heapq
import itertools
import random
from collections import Counter
from dataclasses import replace

import ilha
from ilha.core.tags import Tags
from ilha.registry import GAMES
from ilha_web.features.online.protocol.game_actions import Orders
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.pace_actions import Abandon, Limit, StandIn
from ilha_web.features.online.protocol.positions import steps_of
from ilha_web.features.online.protocol.relay_sync import RelaySync
from ilha_web.features.online.protocol.room import Room
from ilha_web.features.online.protocol.room_state import DAY, Answer
from ilha_web.features.online.protocol.seat_actions import Bot, Decline, Give, Reclaim, Resign, Stand
from web.features.online.devices import Clock, Signer

URLS = ("one", "two")
MOST_STEPS = 20_000


class Device:
    def __init__(self, invitation, key, clock, calendar):
        self.room = Room(invitation, Signer(key), lambda: calendar() + clock)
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
        invitation = replace(Invitation.to(game, keys[0]), link_secret=f"{seed:064x}")
        self.calendar = Clock()
        self.games = chance.choice((1, 1, 1, 3))
        self.devices = [Device(invitation, key, chance.uniform(-3600, 3600), self.calendar) for key in keys]
        self.stores = {url: {} for url in URLS}
        self.now, self.under_way, self.order = 0.0, [], itertools.count()
        self.ends_early = seed % 5 == 4
        self.is_rough = True
        self.seen = Counter()

    def run(self):
        for device in self.devices:
            self.connect(device)
        for _ in range(MOST_STEPS):
            self.tick()
            if any(map(self.is_finished, self.devices)):
                self.calm_down()
                if self.is_finished(self.devices[0]):
                    return self
        raise AssertionError("the game never ended")

    def is_finished(self, device):
        state = device.room.state
        return state.is_abandoned or (state.position.game.is_over and state.games >= self.games)

    def tick(self):
        self.now += 1.1
        self.calendar.now += DAY if self.is_rough and self.random.random() < 0.003 else 1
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
            device.sync.closed(self.now + device.clock, url)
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
                device.sync.closed(self.now + device.clock, url)
        elif roll > 0.9955:
            self.seen["emptied relay"] += 1
            self.stores[url := self.random.choice(URLS)].clear()
            for other in self.devices:
                other.sync.closed(self.now + other.clock, url)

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
            device.sync.receive(now, url, device.room.key, text)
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
        if state.is_abandoned:
            return
        if not room.seats:
            if free and roll < 0.5:
                room.sit(chance.choice(free), "guest")
            elif not free and roll < 0.02:
                room.ask_for(chance.randrange(game.players), "late")
            elif roll > 0.9:
                room.write(Reclaim(chance.randrange(game.players)))
        elif state.proposal and room.key not in state.proposal.agreed and roll < 0.8:
            room.write(Answer(roll < 0.7))
        elif game.is_over and state.games < self.games and roll > 0.7:
            following = ilha.new_game("jungle-rumble", game.players)
            following.tags = Tags(id=f"{chance.getrandbits(48):012x}")
            room.start_next(following, [*range(1, game.players), 0])
        elif roll < 0.015 and state.choice:
            room.take_back(max(state.choice.position.count - chance.choice((1, 1, 4)), 0))
        elif roll < 0.06:
            self.manage(room)
        elif not (state.proposal and roll < 0.8):
            self.decide(device)

    def manage(self, room):
        chance, game = self.random, room.state.position.game
        if room.state.is_overdue(room.now) and chance.random() < 0.3:
            room.write(StandIn(game.player, len(game.moves)))
        elif requests := room.requests():
            asked = requests[0]
            room.write(chance.choice((Give(asked.seat, asked.key, asked.name, asked.id), Decline(asked.id))))
        elif chance.random() < 0.02:
            room.write(Bot(chance.randrange(game.players), "regular"))
        elif chance.random() < 0.02:
            room.write(Stand(room.seats[0]))
        elif self.ends_early and len(game.moves) > 40:
            room.write(chance.choice((Resign(room.seats[0], "novice"), Abandon())))
        elif chance.random() < 0.1:
            room.write(Limit(chance.choice((0, 60, 60, DAY))))
        elif known := game.setup.rules.standing_orders:
            room.write(Orders(room.seats[0], tuple(chance.sample(known, chance.randrange(3)))))

    def decide(self, device):
        """A run of decisions: its own, the bots' and the standing orders'."""
        room, chance = device.room, self.random
        game, count = room.state.game(), room.state.position.count
        for _ in range(chance.choice((1, 3, 20, 20))):
            if game.player is None:
                break
            seat = room.state.seats[game.player]
            ordered = seat.orders and game.view().standing_move(seat.orders)
            is_standing_in = game.player == room.state.stand_in
            if not (ordered or seat.bot or is_standing_in or seat.key == room.key):
                break
            game.play(ordered or chance.choice(game.legal_moves()))
            if is_standing_in:
                break
        if len(game.moves) > count:
            assert room.play(*steps_of(game)[count:])
            if room.log.head.is_choice:
                device.decided.append(room.log.head)
