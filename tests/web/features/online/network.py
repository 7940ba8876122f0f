"""Pages in CPython, joined by a relay that is a dictionary."""

import json
import os
import time
from math import inf

from ilha_web.features.online.alerts.notifier import AlertPublished
from ilha_web.features.online.commands import JoinNext, OpenRoom
from ilha_web.features.online.connection import SendDue
from ilha_web.features.online.transport import RelaysReported
from ilha_web.platform.signals import ScriptLoaded
from ilha_web.ui.commands import Close
from web.fake_browser import Tab
from web.features.online.devices import signature

URL = "wss://relay.invalid"
NOTIFY = "https://ntfy.invalid"


class Network:
    def __init__(self, notify=""):
        self.notify, self.alerts, self.takes_alerts = notify, [], True
        self.stored, self.channels, self.phones = {}, [], []
        self.now = 0.0
        self.refusal = ""  # what the relay answers to every event, if it takes none
        self.lag = 0  # from a page's sending an event until it leaves

    def phone(self, address="", storage=None, **facts):
        phone = Phone(self, address, storage, **facts)
        self.phones.append(phone)
        self.run()
        return phone

    def run(self, seconds=4):
        """Lets time pass. Nothing is delivered in between, so what is done meanwhile is concurrent."""
        for _ in range(seconds):
            self.now += 1.1
            for channel in list(self.channels):
                channel.deliver()
            for phone in self.phones:
                for command in list(phone.timers):
                    if isinstance(command, SendDue | Close | OpenRoom | JoinNext):
                        phone.ring(command)

    def close(self, phone):
        """Without a goodbye."""
        self.phones.remove(phone)
        self.channels = [channel for channel in self.channels if channel.phone is not phone]


class Channel:
    def __init__(self, phone, topic, key):
        self.phone, self.network, self.topic, self.key = phone, phone.network, topic, key
        self.reports, self.state, self.departures = [], "connecting", [-inf]
        self.network.channels.append(self)

    def deliver(self):
        if self.state != (state := "closed" if self.phone.is_cut_off else "opened"):
            stored = self.network.stored.get(self.topic, {}).items() if state == "opened" else ()
            self.reports = [*(["message", URL, box.key, text] for (box, _), text in stored), [state, URL]]
            self.state = state
        reports, self.reports = self.reports, []
        if reports:
            self.phone.signal(RelaysReported(self.topic, json.dumps(reports)))

    def departure(self):
        return self.departures[-1]

    def send(self, _, slot, text):
        self.departures.append(self.network.now + self.network.lag)
        if self.network.refusal:
            self.reports.append(
                ["presence-refused" if slot is None else "refused", URL, self.network.refusal]
            )
            return
        if slot is not None:
            self.network.stored.setdefault(self.topic, {})[self, slot] = text
        for other in self.network.channels:
            if other.topic == self.topic and other.state == "opened":
                other.reports.append(["message", URL, self.key, text])
        if slot is not None:
            self.reports.append(["accepted", URL])

    def reread(self):
        pass

    def close(self):
        self.network.channels.remove(self)


class Phone(Tab):
    """It is its own `Transport`."""

    def __init__(self, network, address, storage, **facts):
        self.network, self.is_cut_off, self.has_transport = network, False, False
        self.is_out_of_view, self.bans, self.opened = False, {}, []
        self.notifications, self.rings = [], []
        self.badged = self.vibrations = 0
        super().__init__(address, storage, build={"relays": [URL], "notify": network.notify}, **facts)

    def load_script(self, name):
        self.has_transport = True
        self.reports.append(ScriptLoaded(True))

    def script(self, name):
        assert self.has_transport
        return self

    def open(self, topic, since, room_secret, device_secret):
        self.opened.append(topic)
        return Channel(self, topic, self.key_of(device_secret))

    def new_secret(self):
        return os.urandom(32).hex()

    def key_of(self, secret):
        return secret[::-1]

    def sign(self, secret, body):
        return signature(self.key_of(secret), body)

    def verify(self, key, body, given):
        return given == signature(key, body)

    def encrypt(self, secret, text):
        return signature(secret, text)[:8] + text.encode().hex()

    def decrypt(self, secret, encrypted):
        text = bytes.fromhex(encrypted[8:]).decode()
        return text if encrypted == self.encrypt(secret, text) else ""

    def seconds(self):
        return self.network.now

    def site_time(self):
        return time.time() + self.network.now

    def check_clock(self):
        pass

    def reconnect(self):
        pass

    def stay_away(self, url, seconds):
        self.bans[url] = seconds

    def point(self, places, seat):
        self.rings.append((places, seat))
        return True

    def is_hidden(self):
        return self.is_out_of_view

    may_be_frozen = is_hidden

    def permission(self):
        return "granted"

    def is_touch_screen(self):
        return True

    def notify(self, title, text, address, is_at_table):
        self.notifications.append((title, text))

    def publish_alert(self, purpose, message):
        self.network.alerts.append(json.loads(message))
        self.reports.append(AlertPublished(purpose, self.network.takes_alerts))

    def badge(self, count):
        self.badged = count

    def vibrate(self):
        self.vibrations += 1
        return True
