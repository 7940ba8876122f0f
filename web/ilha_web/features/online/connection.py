"""One room, connected to its relays."""

import json
import time
from collections.abc import Sequence
from math import ceil, inf

from ilha_web.features.online.claims import Claim
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.relay_sync import RelaySync
from ilha_web.features.online.protocol.room import Room
from ilha_web.features.online.protocol.room_state import RoomAction
from ilha_web.features.online.room_save import RoomSave
from ilha_web.platform.browser import Browser, WriteError
from ilha_web.platform.mail import Mail
from ilha_web.platform.wire import Command
from ilha_web.storage.rooms import Rooms

_LINGERING = 7  # seconds; long enough to refill a relay with the others' entries
_FIRST_GAP_WAIT = 8  # seconds; whoever has the missing entries gets the time to send them


class PostDue(Command):
    topic: str


class DeviceKey:
    """The protocol's `Signer`, with the browser's signatures."""

    def __init__(self, mail: Mail, secret: str) -> None:
        self._mail = mail
        self._secret = secret
        self.key = mail.key_of(secret)

    def sign(self, body: str) -> str:
        return self._mail.sign(self._secret, body)

    def verify(self, author: str, body: str, signature: str) -> bool:
        return self._mail.verify(author, body, signature)

    def with_secret(self, secret: str) -> "DeviceKey":
        return DeviceKey(self._mail, secret)


class Connection:
    """A room with its save and its relays."""

    def __init__(
        self,
        browser: Browser,
        rooms: Rooms,
        relays: Sequence[str],
        invitation: Invitation,
        secret: str,
    ) -> None:
        self._browser = browser
        self._mail = mail = browser.mail()
        self.topic = invitation.topic
        self.secret = secret
        self.room = Room(invitation, DeviceKey(mail, secret), time.time)
        self.room_save = RoomSave(rooms, self.room, secret)
        unsent = self.room_save.stored.unsent if self.room_save.stored else ()
        self.sync = RelaySync(self.room, relays, self.room.log.nodes.keys() & unsent)
        self.claim: Claim | None = None  # It is made once the relays have been heard.
        self.is_new = False  # just opened here, so that the table shows its invitation
        self.setbacks: list[RoomAction] = []  # for the table to tell, and clear
        self._mailbox = mail.open(" ".join(relays), self.topic, invitation.secret, secret)
        self._renew_at, self._gap_wait = inf, _FIRST_GAP_WAIT

    @property
    def is_connecting(self) -> bool:
        """No relay has answered yet, and one still may."""
        states = [relay.state for relay in self.sync.relays.values()]
        return "connecting" in states and not self.sync.is_connected

    @property
    def is_idle(self) -> bool:
        """Every relay has answered or failed, and there is nothing to send for the time being."""
        relays, now = self.sync.relays.values(), self._mail.seconds()
        is_busy = any(relay.state == "connecting" or relay.sending for relay in relays)
        return not is_busy and self.sync.due(now) > now + _LINGERING

    @property
    def needs_update(self) -> bool:
        return self.sync.needs_update or self.room.log.needs_update

    def present(self) -> set[str]:
        """The keys of the other devices that are connected."""
        return self.sync.presence.others(self._mail.seconds()) if self.sync.is_connected else set()

    def show(self, is_shown: bool) -> None:
        self.sync.presence.show(self._mail.seconds(), is_shown)

    def hear(self, reports: str) -> None:
        sync, now = self.sync, self._mail.seconds()
        for kind, url, *details in json.loads(reports):
            match kind:
                case "letter":
                    sync.receive(now, url, *details)
                case "opened":
                    sync.opened(now, url)
                case "closed":
                    sync.closed(url)
                case _:
                    sync.answered(now, url, details[0] if kind == "refused" else None)

    def mend(self) -> None:
        if self.sync.is_connected:
            self.setbacks += self.room.settle()

    def send(self) -> None:
        """Whatever is due, and asks to be woken for the rest."""
        sync, now = self.sync, self._mail.seconds()
        sync.departed(self._mailbox.departure())
        if outgoing := sync.take(now):
            self._mailbox.send(" ".join(outgoing.relays), outgoing.slot, outgoing.message.text())
            now = self._mail.seconds()
        self._fill_gaps(now)
        wake = min(sync.due(now), sync.presence.next_change(now), self._renew_at)
        if wake < inf:
            self._browser.later(PostDue(self.topic).wire(), ceil(1000 * max(wake - now, 0)) + 1)

    def keep(self) -> WriteError:
        self.sync.note_entries(self._mail.seconds())
        trouble = self.room_save.keep(self.sync.unsent)
        self.sync.note_entries(self._mail.seconds())  # Storing may have read or trimmed some.
        return trouble

    def retry(self) -> None:
        self._mailbox.renew(False)

    def close(self) -> None:
        self._mailbox.close()

    def _fill_gaps(self, now: float) -> None:
        """A relay can drop a message on its way out and still hold it, so all is read again."""
        if not self.room.log.has_gaps:
            self._renew_at, self._gap_wait = inf, _FIRST_GAP_WAIT
        elif self._renew_at == inf:
            self._renew_at = now + self._gap_wait
        elif self._renew_at <= now:
            self._renew_at, self._gap_wait = inf, 4 * self._gap_wait
            self._mailbox.renew(True)
