"""Pages in CPython, joined by a relay that is a dictionary."""

import json
import os
from math import inf

from ilha_web.features.online.commands import JoinNext, OpenRoom
from ilha_web.features.online.connection import PostDue
from ilha_web.platform.mail import Heard, MailLoaded
from ilha_web.ui.commands import Close
from web.fake_browser import Tab
from web.features.online.devices import signature

URL = "wss://relay.invalid"


class Network:
    def __init__(self):
        self.stored, self.mailboxes, self.phones = {}, [], []
        self.now = 0.0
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
            for mailbox in list(self.mailboxes):
                mailbox.deliver()
            for phone in self.phones:
                for command in list(phone.timers):
                    if isinstance(command, PostDue | Close | OpenRoom | JoinNext):
                        phone.ring(command)

    def close(self, phone):
        """Without a goodbye."""
        self.phones.remove(phone)
        self.mailboxes = [mailbox for mailbox in self.mailboxes if mailbox.phone is not phone]


class Mailbox:
    def __init__(self, phone, topic, key):
        self.phone, self.network, self.topic, self.key = phone, phone.network, topic, key
        self.reports, self.state, self.departures = [], "connecting", [-inf]
        self.network.mailboxes.append(self)

    def deliver(self):
        if self.state != (state := "closed" if self.phone.is_cut_off else "opened"):
            stored = self.network.stored.get(self.topic, {}).items() if state == "opened" else ()
            self.reports = [*(["letter", URL, box.key, text] for (box, _), text in stored), [state, URL]]
            self.state = state
        reports, self.reports = self.reports, []
        if reports:
            self.phone.signal(Heard(self.topic, json.dumps(reports)))

    def departure(self):
        return self.departures[-1]

    def send(self, _, slot, text):
        self.departures.append(self.network.now + self.network.lag)
        if slot is not None:
            self.network.stored.setdefault(self.topic, {})[self, slot] = text
            self.reports.append(["accepted", URL])
        for other in self.network.mailboxes:
            if other.topic == self.topic and other.state == "opened":
                other.reports.append(["letter", URL, self.key, text])

    def renew(self, _):
        pass

    def close(self):
        self.network.mailboxes.remove(self)


class Phone(Tab):
    """It is its own `Mail`."""

    def __init__(self, network, address, storage, **facts):
        self.network, self.is_cut_off, self.has_mail = network, False, False
        self.badged = self.vibrations = 0
        super().__init__(address, storage, build={"relays": [URL]}, **facts)

    def load_mail(self):
        self.has_mail = True
        self.reports.append(MailLoaded(True))

    def mail(self):
        assert self.has_mail
        return self

    def open(self, relays, topic, room_secret, device_secret):
        return Mailbox(self, topic, self.key_of(device_secret))

    def new_secret(self):
        return os.urandom(32).hex()

    def key_of(self, secret):
        return secret[::-1]

    def sign(self, secret, body):
        return signature(self.key_of(secret), body)

    def verify(self, key, body, given):
        return given == signature(key, body)

    def seconds(self):
        return self.network.now

    def badge(self, count):
        self.badged = count

    def vibrate(self):
        self.vibrations += 1
        return True
