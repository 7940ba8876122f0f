"""One room, connected to its relays."""

import json
from collections.abc import Sequence
from math import ceil, inf

from ilha_web.features.online.claims import Claim
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.relay_rests import RelayRests
from ilha_web.features.online.protocol.relay_sync import RelayState, RelaySync
from ilha_web.features.online.protocol.room import Room
from ilha_web.features.online.protocol.room_state import RoomAction
from ilha_web.features.online.room_save import RoomSave
from ilha_web.features.online.transport import Transport, transport_of
from ilha_web.platform.browser import Browser, WriteError
from ilha_web.platform.wire import Command
from ilha_web.storage.rooms import Rooms

_LINGERING = 7  # seconds; long enough to refill a relay with the others' entries
_FIRST_GAP_WAIT = 8  # seconds; whoever has the missing entries gets the time to send them


class SendDue(Command):
    """Wakes the page when a room has something to send."""

    topic: str


class DeviceKey:
    """The protocol's `Signer`, with the browser's signatures."""

    def __init__(self, transport: Transport, secret: str) -> None:
        self._transport = transport
        self._secret = secret
        self.key = transport.key_of(secret)

    def sign(self, body: str) -> str:
        return self._transport.sign(self._secret, body)

    def verify(self, author: str, body: str, signature: str) -> bool:
        return self._transport.verify(author, body, signature)

    def with_secret(self, secret: str) -> "DeviceKey":
        return DeviceKey(self._transport, secret)


class Connection:
    """A room with its save and its relays."""

    def __init__(
        self,
        browser: Browser,
        rooms: Rooms,
        relays: Sequence[str],
        rests: RelayRests,
        invitation: Invitation,
        secret: str,
    ) -> None:
        self._browser = browser
        self._transport = transport = transport_of(browser)
        self.topic = invitation.topic
        self.secret = secret
        self.room = Room(invitation, DeviceKey(transport, secret), transport.site_time)
        self.room_save = RoomSave(rooms, self.room, secret)
        unsent = self.room_save.stored.unsent if self.room_save.stored else ()
        self.sync = RelaySync(self.room, relays, self.room.log.nodes.keys() & unsent, rests)
        self.claim: Claim | None = None  # It is made once the relays have been heard.
        self.is_new = False  # just opened here, so that the table shows its invitation
        self.setbacks: list[RoomAction] = []  # for the table to tell, and clear
        self._channel = transport.open(self.topic, self.room.since, invitation.secret, secret)
        self._renew_at, self._gap_wait = inf, _FIRST_GAP_WAIT

    @property
    def is_connecting(self) -> bool:
        """No relay has answered yet, and one still may."""
        states = [relay.socket for relay in self.sync.relays.values()]
        return "connecting" in states and not self.sync.is_connected

    @property
    def is_idle(self) -> bool:
        """Every relay has answered or failed, and there is nothing to send for the time being."""
        relays, now = self.sync.relays.values(), self._transport.seconds()
        is_busy = any(relay.socket == "connecting" or relay.sending for relay in relays)
        return not is_busy and self.sync.due(now) > now + _LINGERING

    @property
    def needs_update(self) -> bool:
        return self.sync.needs_update or self.room.log.needs_update

    @property
    def is_clock_blamed(self) -> bool:
        """Whether a relay has refused this device's date more than once, so after the clock was checked."""
        states = self.relay_states().items()
        return any(state == "clock" and self.sync.rests[url].times > 1 for url, state in states)

    def relay_states(self) -> dict[str, RelayState]:
        """How each relay stands, by its address."""
        now = self._transport.seconds()
        return {url: self.sync.state(now, url) for url in self.sync.relays}

    def minutes_of_rest(self, url: str) -> int:
        return ceil(max(self.sync.rests[url].until - self._transport.seconds(), 0) / 60)

    def present(self) -> set[str]:
        """The keys of the other devices that are connected."""
        return self.sync.presence.others(self._transport.seconds()) if self.sync.is_connected else set()

    def show(self, is_shown: bool) -> None:
        """Says whether the room's table is on the screen. Its player is away while the page is hidden."""
        self.sync.presence.show(self._transport.seconds(), is_shown and not self._transport.is_hidden())

    def hear(self, reports: str) -> None:
        """Takes the rows of a `RelaysReported`."""
        sync, now = self.sync, self._transport.seconds()
        for kind, url, *details in json.loads(reports):
            match kind:
                case "message":
                    sync.receive(now, url, *details)
                case "opened":
                    sync.opened(now, url)
                case "closed":
                    sync.closed(now, url, *details)
                case "accepted":
                    sync.answered(now, url, None)
                case "refused":
                    sync.answered(now, url, *details)
                case "presence-refused":
                    sync.presence_refused(now, url, *details)
            if kind.endswith("refused") and sync.rests[url].refusal == "clock":
                self._transport.check_clock()

    def mend(self) -> None:
        if self.sync.is_connected:
            self.setbacks += self.room.settle()

    def send(self) -> None:
        """Whatever is due, and asks to be woken for the rest."""
        sync, now = self.sync, self._transport.seconds()
        sync.departed(self._channel.departure())
        if outgoing := sync.take(now):
            self._channel.send(" ".join(outgoing.relays), outgoing.slot, outgoing.message.text())
            now = self._transport.seconds()
        self._fill_gaps(now)
        wake = min(sync.due(now), sync.presence.next_change(now), self._renew_at)
        if wake < inf:
            self._browser.later(SendDue(self.topic).wire(), ceil(1000 * max(wake - now, 0)) + 1)

    def keep(self) -> WriteError:
        self.sync.note_entries(self._transport.seconds())
        trouble = self.room_save.keep(self.sync.unsent)
        self.sync.note_entries(self._transport.seconds())  # Storing may have read or trimmed some.
        return trouble

    def close(self) -> None:
        self._channel.close()

    def _fill_gaps(self, now: float) -> None:
        """A relay can drop a message on its way out and still hold it, so all is read again."""
        if not self.room.log.has_gaps:
            self._renew_at, self._gap_wait = inf, _FIRST_GAP_WAIT
        elif self._renew_at == inf:
            self._renew_at = now + self._gap_wait
        elif self._renew_at <= now:
            self._renew_at, self._gap_wait = inf, 4 * self._gap_wait
            self._channel.reread()
