"""Sends alerts for every connected room, and keeps each room told where this device wants its own."""

import json
from functools import lru_cache, partial
from typing import Literal

from ilha.text import Translator, languages
from ilha_web.features.online import YourTurn
from ilha_web.features.online.alerts.address import AlertAddress, decrypt_address, encrypt_address
from ilha_web.features.online.alerts.notifier import Purpose, notifier_of
from ilha_web.features.online.alerts.subscription import TOPIC, Subscription
from ilha_web.features.online.alerts.turns import Sent, SentAlerts, Turn, current_turn, turn_after_bots
from ilha_web.features.online.connection import Connection, SendDue
from ilha_web.features.online.protocol.invitation import digest
from ilha_web.features.online.protocol.presence import ANSWERS_WAIT
from ilha_web.features.online.protocol.room_state import Seat
from ilha_web.features.online.protocol.seat_actions import Alerts
from ilha_web.features.online.protocol.tree import Node
from ilha_web.features.online.transport import transport_of
from ilha_web.storage.rooms import Rooms
from ilha_web.ui.names import translator_for
from ilha_web.ui.parts import Services

Nudged = Literal["sent", "too-soon", "unreachable"]


def route_to_table(secret: str) -> YourTurn:
    """The route that an alert opens. Only a browser that has the seat's key can tell which room it means."""
    return YourTurn(digest("ilha alert", secret)[:12])


class AlertSender:
    """The connection manager calls it for each room, so alerts go on when the room's table is closed."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._notifier = notifier_of(services.browser)
        self._transport = transport_of(services.browser)
        self._decrypt = lru_cache(64)(partial(decrypt_address, self._transport))  # Each paint asks.
        self._sent = SentAlerts(services.store.storage)
        self._rooms = Rooms(services.store.storage)
        self._badge = -1
        self._refreshes = services.store.refreshes
        # By a room's topic: whether it awaited this device, and this device's latest `Alerts` entry.
        self._was_awaited: dict[str, bool] = {}
        self._announced: dict[str, tuple[AlertAddress, Node]] = {}
        self.server: str = services.facts.build["notify"]
        self.subscription = Subscription(services.store.storage)

    @property
    def topic_url(self) -> str:
        """Empty while alerts are off."""
        return f"{self.server}/{self.subscription.topic}" if self.server and self.subscription.topic else ""

    def announce(self, connection: Connection) -> None:
        """Writes this device's alert address into the room, if the room has it wrong."""
        if self._refreshes != self._services.store.refreshes:
            self._refreshes = self._services.store.refreshes
            self.subscription.read()
        room, wanted = connection.room, self._own_address(connection)
        if not connection.sync.is_connected or room.log.has_gaps:
            return
        known = {self._address_of(connection, room.state.seats[seat]) for seat in room.seats} - {wanted}
        # Another browser may hold the same seat, and the two must not keep overwriting each other.
        if wanted.topic:
            own = self._announced.get(connection.topic)
            was_replaced = own and own[0] == wanted and room.log.is_on_line(own[1])
            is_wrong = any(not (one.topic and was_replaced) for one in known)
        else:
            is_wrong = any(one.topic and one.topic in self.subscription.former_topics for one in known)
        secret = room.invitation.alert_secret
        if is_wrong and secret and room.write(Alerts(encrypt_address(self._transport, secret, wanted))):
            self._announced[connection.topic] = wanted, room.log.head

    def alert(self, connection: Connection) -> None:
        """Sends the one alert of a turn that this device handed over, if its player is away."""
        room, sync = connection.room, connection.sync
        if not any(seat.alerts for seat in room.state.seats):
            return
        turn = self._reachable_turn(connection) or self._stalled_turn(connection)
        if not turn or turn.has_begun or turn.start.entry.author != room.key:
            return
        if self._transport.is_hidden():  # The page may not live to hear any more.
            is_on_its_way = not sync.unsent or "ready" in connection.relay_states().values()
            is_time = is_on_its_way and sync.is_connected
        else:
            wait = sync.presence.asked_at + ANSWERS_WAIT - self._transport.seconds()
            is_time = wait <= 0 and sync.is_connected and not sync.unsent
            if wait > 0:
                self._services.browser.later(SendDue("alert").wire(), int(1000 * wait) + 1)
        # A room that is only being checked for news does not learn who is present.
        knows_presence = sync.presence.has_asked or turn.start.entry.id in sync.first_sent_here
        if is_time and knows_presence and turn.seat.key not in connection.present():
            sent = self._sent.about(connection.topic, turn)
            if not sent.is_alerted:
                self._sent.note(connection.topic, sent._replace(is_alerted=True))
                self._publish_turn("turn", connection, turn)

    def nudge(self, connection: Connection) -> Nudged:
        """Alerts whoever must decide once more, within the limit."""
        turn = self._reachable_turn(connection)
        if not turn:
            return "unreachable"
        sent, now = self._sent.about(connection.topic, turn), connection.room.now
        if not sent.allows_nudge(now):
            return "too-soon"
        self._sent.note(connection.topic, Sent(sent.turn, True, sent.nudges + 1, now))
        self._publish_turn("nudge", connection, turn)
        return "sent"

    def send_test(self, connection: Connection) -> None:
        t = translator_for(self._services.language)
        self._publish("test", self._own_address(connection), t.say("app.name"), t.say("alerts.test-message"))

    def notify(self, connection: Connection, *, is_at_table: bool) -> None:
        """Shows a system notification when the room has come to wait for this device."""
        room = connection.room
        was_awaited = self._was_awaited.get(connection.topic, True)
        self._was_awaited[connection.topic] = room.is_awaited
        if room.is_awaited and not was_awaited:
            t = translator_for(self._services.language, room.state.position.game.name)
            words = t.say("online.asked" if room.is_asked else "online.your-turn")
            self._notifier.notify(
                t.say("title"), words, route_to_table(connection.secret).address(), is_at_table
            )

    def update_badge(self) -> None:
        if self._badge != (count := self._rooms.count_awaited()):
            self._badge = count
            self._notifier.badge(count)

    def _own_address(self, connection: Connection) -> AlertAddress:
        if not self.topic_url:
            return AlertAddress()
        facts = self._services.facts
        # The single file keeps its games apart from any site's, and no alert can open a file.
        link = "" if facts.build["single"] else f"{facts.site}#{route_to_table(connection.secret).address()}"
        return AlertAddress(self.server, self.subscription.topic, link, self._services.language)

    def _reachable_turn(self, connection: Connection) -> Turn | None:
        """Another player's turn, if this device is seated and they have alerts on at the site's server."""
        room, turn = connection.room, current_turn(connection.room)
        is_anothers = turn and room.seats and turn.seat.key != room.key
        return turn if turn and is_anothers and self._reaches(connection, turn) else None

    def _stalled_turn(self, connection: Connection) -> Turn | None:
        """The turn after the bots', if this page is about to stop and leaves nobody to play them."""
        if not self._transport.may_be_frozen() or connection.present() & connection.room.state.holders():
            return None
        turn = turn_after_bots(connection.room)
        return turn if turn and self._reaches(connection, turn) else None

    def _address_of(self, connection: Connection, seat: Seat) -> AlertAddress:
        return self._decrypt(connection.room.invitation.alert_secret, seat.alerts)

    def _reaches(self, connection: Connection, turn: Turn) -> bool:
        address = self._address_of(connection, turn.seat)
        return bool(self.server and address.server == self.server and TOPIC.fullmatch(address.topic))

    def _publish_turn(self, purpose: Purpose, connection: Connection, turn: Turn) -> None:
        address = self._address_of(connection, turn.seat)
        language = address.language if address.language in languages() else languages()[0]
        t = Translator(language, connection.room.state.position.game.name)
        self._publish(purpose, address, t.say("title"), t.say("online.your-turn"))

    def _publish(self, purpose: Purpose, address: AlertAddress, title: str, text: str) -> None:
        click = {"click": address.link} if address.link.startswith(("https://", "http://")) else {}
        message = {"topic": address.topic, "title": title, "message": text, **click}
        self._notifier.publish_alert(purpose, json.dumps(message))
