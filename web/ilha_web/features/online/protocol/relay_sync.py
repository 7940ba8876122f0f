"""What to send to which relay, and when. Times are seconds on this device alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import inf
from typing import Literal, NamedTuple

from ilha_web.features.online.protocol import messages
from ilha_web.features.online.protocol.entries import Entry
from ilha_web.features.online.protocol.messages import RelayMessage
from ilha_web.features.online.protocol.presence import Presence
from ilha_web.features.online.protocol.relay_rests import LONGEST_REST, Refusal, RelayRests, refusal_of
from ilha_web.features.online.protocol.remarks import Remarks
from ilha_web.features.online.protocol.room import Room

GAP = 1  # second, between two events
_SLOT_ENTRIES = 5
_SMALLEST_LOAD, _LARGEST_LOAD = 2_000, messages.LONGEST - 100

RelayState = Literal["connecting", "ready", "down"] | Refusal


class Outgoing(NamedTuple):
    """A message, and the relays that it goes to."""

    relays: tuple[str, ...]
    slot: int | None  # A later message replaces the one in its slot. None is for one that is not stored.
    message: RelayMessage


@dataclass
class Relay:
    """What one relay is known to hold of one room."""

    socket: Literal["connecting", "open", "down"] = "connecting"
    reason: str = ""  # What it said when it closed, if anything.
    holds: set[str] = field(default_factory=set)
    lacks: dict[str, float] = field(default_factory=dict)  # When each entry is to be sent.
    sending: Outgoing | None = None
    load: int = _LARGEST_LOAD  # The most characters of entries that it is sent at once.

    @property
    def is_open(self) -> bool:
        return self.socket == "open"


class RelaySync:
    """Keeps a room's log on its relays. An entry counts as held only once a relay has sent it back."""

    def __init__(
        self, room: Room, urls: Iterable[str], unsent: Iterable[str] = (), rests: RelayRests | None = None
    ) -> None:
        self.room = room
        self.relays = {url: Relay() for url in urls}
        self.rests = rests or RelayRests()
        self.presence = Presence()
        self.remarks = Remarks()
        self.unsent = set(unsent)  # This device's entries that no relay is known to hold.
        self.first_sent_here: set[str] = set()  # Those that have left `unsent` since it was made.
        self.needs_update = False
        self._noted = set(room.log.nodes)
        self._sent_at = -inf
        self._is_hurried = False
        self._without_presence: set[str] = set()
        self._slot = 0
        self._in_slot: tuple[Entry, ...] = ()
        # Their author has the first try at others' entries, and devices do not all step in at once.
        self._patience = 2 + int(room.key[-2:], 16) / 64

    @property
    def is_connected(self) -> bool:
        return any(relay.is_open for relay in self.relays.values())

    def state(self, now: float, url: str) -> RelayState:
        """How a relay stands, for the player to see."""
        relay, rest = self.relays[url], self.rests[url]
        if now < rest.until and (relay.is_open or rest.is_stop):
            return rest.refusal
        return "ready" if relay.socket == "open" else relay.socket

    def opened(self, now: float, url: str) -> None:
        """The relay has sent all that it holds."""
        relay = self.relays[url]
        self.note_entries(now)
        relay.socket = "open"
        relay.lacks = {name: self._when(now, name) for name in self.room.log.nodes if name not in relay.holds}
        if self.presence.is_shown:
            self.presence.show(now, True)

    def closed(self, now: float, url: str, reason: str = "") -> None:
        """The socket or the subscription has ended. The relay may come back empty."""
        self.relays[url] = Relay("down", reason, load=self.relays[url].load)
        if refusal_of(reason) in ("stopped", "banned"):  # It will not even be read.
            self.rests.refused(now, url, "banned", reason)

    def receive(self, now: float, url: str, sender: str, text: str) -> None:
        """Takes a message that a relay has passed on, which may be this device's own."""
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
        if relay.is_open and message.remark and sender in self.room.state.holders():
            self.remarks.hear(now, sender, message.remark)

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
        stored = min((self._due_at(now, url) for url in self.relays), default=inf)
        calm = (self._quiet_until(url) for url, relay in self.relays.items() if relay.is_open)
        presence = max(self.presence.due(now), min(calm, default=inf))
        gap_ends = -inf if self._is_hurried else self._sent_at + GAP
        return max(min(stored, presence, self._remark_due(now)), gap_ends)

    def take(self, now: float) -> Outgoing | None:
        """The message to send now, if one is due."""
        self.note_entries(now)
        if self.due(now) > now:
            return None
        self._sent_at, self._is_hurried = now, False
        needy = {url: relay for url, relay in self.relays.items() if self._due_at(now, url) <= now}
        carried = self._fill_slot(now, list(needy.values())) if needy else ()
        hello = self.presence.wants_answers
        message = RelayMessage(carried, self.presence.say(now, is_active=bool(self.unsent)), hello)
        if not needy and self._remark_due(now) <= now:
            return Outgoing(self.relays_for_remarks(now), None, message._replace(remark=self.remarks.take()))
        if not needy:
            return Outgoing(self._calm(now), None, message)
        urls = tuple(url for url, relay in needy.items() if any(entry.id in relay.lacks for entry in carried))
        outgoing = Outgoing(urls, self._slot, message)
        for url in urls:
            self.relays[url].sending = outgoing
        return outgoing

    def relays_for_remarks(self, now: float) -> tuple[str, ...]:
        """The calm relays, without any that has lately shown that it counts events. Moves need those."""
        rests = ((url, self.rests[url]) for url in self._calm(now))
        return tuple(url for url, rest in rests if rest.refusal != "limited" or now >= rest.at + LONGEST_REST)

    def departed(self, when: float) -> None:
        """The gap counts from when an outgoing message really left, since signing and painting come first."""
        self._sent_at = max(self._sent_at, when)

    def hurry(self) -> None:
        """Lets the next message leave at once, since the page may not live for another second."""
        self._is_hurried = True

    def answered(self, now: float, url: str, reason: str | None) -> None:
        """The relay's answer to the stored message that it was last sent: None, or why it refused.

        Its echo comes first, if there is one. Some relays say that they accept what they do not keep.
        """
        relay = self.relays[url]
        outgoing, relay.sending = relay.sending, None
        if outgoing is None:
            return
        if reason is None and not any(entry.id in relay.lacks for entry in outgoing.message.entries):
            self.rests.took_a_move(now, url)
            return
        refusal = "dropping" if reason is None else refusal_of(reason)
        self.rests.refused(now, url, refusal, reason or "")
        if refusal in ("refusing", "dropping"):  # It may have been too large.
            relay.load = max(relay.load // 2, _SMALLEST_LOAD)
        if refusal != "limited":  # A new slot needs no date later than the last one's.
            self._in_slot = ()

    def presence_refused(self, now: float, url: str, reason: str) -> None:
        """A relay that only dislikes presence is spared it from now on, and still gets moves."""
        if (refusal := refusal_of(reason)) != "refusing":
            self.rests.refused(now, url, refusal, reason)
        elif reason:
            self._without_presence.add(url)

    def _due_at(self, now: float, url: str) -> float:
        """When a relay is next to be sent entries. Only a move with no other way cuts its rest short."""
        relay, rest = self.relays[url], self.rests[url]
        if not relay.is_open or relay.sending or not relay.lacks:
            return inf
        is_urgent = self.unsent and not any(self.state(now, other) == "ready" for other in self.relays)
        return max(min(relay.lacks.values()), min(rest.until, rest.urgent_until) if is_urgent else rest.until)

    def _remark_due(self, now: float) -> float:
        """A remark waits until a relay holds all of this device's moves."""
        due = self.remarks.due(now)
        return due if due < inf and not self.unsent and self.relays_for_remarks(now) else inf

    def _quiet_until(self, url: str) -> float:
        return inf if url in self._without_presence else self.rests[url].quiet_until

    def _when(self, now: float, name: str) -> float:
        return now if self.room.log.nodes[name].entry.author == self.room.key else now + self._patience

    def _held(self, relay: Relay, names: list[str]) -> None:
        relay.holds.update(names)
        self.first_sent_here.update(self.unsent.intersection(names))
        self.unsent.difference_update(names)
        for name in names:
            relay.lacks.pop(name, None)

    def _calm(self, now: float) -> tuple[str, ...]:
        """The relays to which presence may go, without using up what a move needs."""
        return tuple(url for url, one in self.relays.items() if one.is_open and now >= self._quiet_until(url))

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
