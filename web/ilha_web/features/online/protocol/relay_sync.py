"""What to send to which relay, and when. Times are seconds on this device alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import inf
from typing import Literal, NamedTuple

from ilha_web.features.online.protocol import messages
from ilha_web.features.online.protocol.entries import Entry
from ilha_web.features.online.protocol.messages import RelayMessage
from ilha_web.features.online.protocol.presence import Presence
from ilha_web.features.online.protocol.room import Room

GAP = 1  # second, between two events
_SLOT_ENTRIES = 5
_FIRST_WAIT, _LONGEST_WAIT, _LONGEST_RATE_WAIT = 2, 300, 60
_SMALLEST_LOAD, _LARGEST_LOAD = 2_000, messages.LONGEST - 100
_QUIET_AFTER_REFUSAL = 60

RelayState = Literal["connecting", "ready", "limited", "refusing", "down"]


class Outgoing(NamedTuple):
    relays: tuple[str, ...]
    slot: int | None  # a later outgoing replaces the one in its slot; None is for one that is not stored
    message: RelayMessage


@dataclass
class Relay:
    state: RelayState = "connecting"
    holds: set[str] = field(default_factory=set)
    lacks: dict[str, float] = field(default_factory=dict)  # when each entry is to be sent
    sending: Outgoing | None = None
    refused_at: float = -inf
    wait: float = 0
    load: int = _LARGEST_LOAD

    @property
    def is_open(self) -> bool:
        return self.state not in ("connecting", "down")

    @property
    def due(self) -> float:
        if not self.is_open or self.sending or not self.lacks:
            return inf
        return max(min(self.lacks.values()), self.refused_at + self.wait)


class RelaySync:
    def __init__(self, room: Room, urls: Iterable[str], unsent: Iterable[str] = ()) -> None:
        self.room = room
        self.relays = {url: Relay() for url in urls}
        self.presence = Presence()
        self.unsent = set(unsent)  # own entries that no relay has accepted
        self.needs_update = False
        self._noted = set(room.log.nodes)
        self._sent_at = -inf
        self._slot = 0
        self._in_slot: tuple[Entry, ...] = ()
        # Their author has the first try at others' entries, and devices do not all step in at once.
        self._patience = 2 + int(room.key[-2:], 16) / 64

    @property
    def is_connected(self) -> bool:
        return any(relay.is_open for relay in self.relays.values())

    def opened(self, now: float, url: str) -> None:
        """The relay has sent all that it holds."""
        relay = self.relays[url]
        self.note_entries(now)
        relay.state = "ready"
        relay.lacks = {name: self._when(now, name) for name in self.room.log.nodes if name not in relay.holds}
        if self.presence.is_shown:
            self.presence.show(now, True)

    def closed(self, url: str) -> None:
        """It may come back empty. Its wait stays, so that one that hangs up on a message is not stormed."""
        old = self.relays[url]
        self.relays[url] = Relay("down", refused_at=old.refused_at, wait=old.wait, load=old.load)

    def receive(self, now: float, url: str, sender: str, text: str) -> None:
        relay = self.relays[url]
        try:
            message = messages.read(text)
        except messages.NewerMessage:
            self.needs_update = True
            return
        if message is None:
            return
        genuine = self.room.receive(message.entries)
        self.note_entries(now)
        self._held(relay, genuine)
        if relay.is_open and sender != self.room.key:  # what was stored says nothing of who is here now
            self.presence.hear(now, sender, message.stay, message.hello)

    def note_entries(self, now: float) -> None:
        """Queues whatever the log has gained, and forgets what it has dropped."""
        nodes = self.room.log.nodes
        if nodes.keys() == self._noted:
            return
        dropped = self._noted - nodes.keys()
        self.unsent -= dropped
        for relay in self.relays.values():
            relay.lacks = {name: when for name, when in relay.lacks.items() if name not in dropped}
        for name in [name for name in nodes if name not in self._noted]:
            lacking = [relay for relay in self.relays.values() if name not in relay.holds]
            if nodes[name].entry.author == self.room.key and len(lacking) == len(self.relays):
                self.unsent.add(name)
            for relay in lacking:
                relay.lacks[name] = self._when(now, name)
        self._noted = set(nodes)

    def due(self, now: float) -> float:
        """When `take` will next have an outgoing message."""
        stored = min((relay.due for relay in self.relays.values()), default=inf)
        return max(min(stored, self.presence.due(now) if self._calm(now) else inf), self._sent_at + GAP)

    def take(self, now: float) -> Outgoing | None:
        self.note_entries(now)
        if self.due(now) > now:
            return None
        self._sent_at = now
        needy = {url: relay for url, relay in self.relays.items() if relay.due <= now}
        carried = self._fill_slot(now, list(needy.values())) if needy else ()
        hello = self.presence.wants_answers
        message = RelayMessage(carried, self.presence.say(now, is_active=bool(self.unsent)), hello)
        if not needy:
            return Outgoing(self._calm(now), None, message)
        urls = tuple(url for url, relay in needy.items() if any(entry.id in relay.lacks for entry in carried))
        outgoing = Outgoing(urls, self._slot, message)
        for url in urls:
            self.relays[url].sending = outgoing
        return outgoing

    def departed(self, when: float) -> None:
        """The gap counts from when an outgoing message really left, since signing and painting come first."""
        self._sent_at = max(self._sent_at, when)

    def answered(self, now: float, url: str, refusal: str | None) -> None:
        """The relay's word on the stored outgoing that it was last sent; None if it accepted it."""
        relay = self.relays[url]
        outgoing, relay.sending = relay.sending, None
        if outgoing is None:
            return
        if refusal is None:
            relay.state, relay.wait = "ready", 0
            self._held(relay, [entry.id for entry in outgoing.message.entries])
            return
        is_limit = refusal.startswith("rate-limited:")
        relay.state, relay.refused_at = "limited" if is_limit else "refusing", now
        relay.wait = min(max(2 * relay.wait, _FIRST_WAIT), _LONGEST_RATE_WAIT if is_limit else _LONGEST_WAIT)
        if not is_limit:  # it may have been too large, or badly dated for its slot
            relay.load = max(relay.load // 2, _SMALLEST_LOAD)
            self._in_slot = ()

    def _when(self, now: float, name: str) -> float:
        return now if self.room.log.nodes[name].entry.author == self.room.key else now + self._patience

    def _held(self, relay: Relay, names: list[str]) -> None:
        relay.holds.update(names)
        self.unsent.difference_update(names)
        for name in names:
            relay.lacks.pop(name, None)

    def _calm(self, now: float) -> tuple[str, ...]:
        """The relays to which presence may go, without using up what a move needs."""
        return tuple(
            url
            for url, relay in self.relays.items()
            if relay.is_open and now > relay.refused_at + _QUIET_AFTER_REFUSAL
        )

    def _fill_slot(self, now: float, needy: list[Relay]) -> tuple[Entry, ...]:
        """A slot's message repeats the one that it replaces, so a relay never loses an entry by it."""
        nodes, space = self.room.log.nodes, min(relay.load for relay in needy)
        names = dict.fromkeys(name for relay in needy for name, when in relay.lacks.items() if when <= now)
        fresh: list[Entry] = []
        for name in sorted(names, key=lambda name: name not in self.unsent):
            space -= messages.size(nodes[name].entry)
            if fresh and space < 0:
                break
            fresh.append(nodes[name].entry)
        together = tuple(dict.fromkeys((*self._in_slot, *fresh)))
        if (
            self._in_slot
            and len(together) <= _SLOT_ENTRIES
            and space >= sum(map(messages.size, self._in_slot))
        ):
            self._in_slot = together
        else:
            self._slot, self._in_slot = self._slot + 1, tuple(fresh)
        return self._in_slot
