"""This device's ntfy topic, which serves all of its games."""

import json
import os
import re

from ilha_web.platform.browser import Storage, WriteError
from ilha_web.storage.entries import read_object

KEY = "alerts"
TOPIC = re.compile("ilha-[0-9a-f]{32}")  # Whoever knows a topic can read it, so it is random.
_MOST_FORMER = 20


class Subscription:
    """The stored topic, which is empty while alerts are off."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.topic = ""
        self.former_topics: list[str] = []  # Rooms that still name one of these are told to stop.
        self.was_offered = False
        self.read()

    def read(self) -> None:
        stored = read_object(self._storage.read(KEY))
        topic, former = str(stored.get("topic")), stored.get("former_topics")
        self.topic = topic if TOPIC.fullmatch(topic) else ""
        self.former_topics = [*map(str, former)] if isinstance(former, list) else []
        self.was_offered = bool(stored)

    def turn_on(self) -> WriteError:
        self.read()
        return self._write(self.topic or f"ilha-{os.urandom(16).hex()}", self.former_topics)

    def turn_off(self) -> WriteError:
        """Gives up the topic for good, so that nobody who has learnt it can reach this player again."""
        self.read()
        return self._write("", [*self.former_topics, self.topic][-_MOST_FORMER:])

    def note_offer(self) -> None:
        self.read()
        self._write(self.topic, self.former_topics)
        self.was_offered = True

    def _write(self, topic: str, former_topics: list[str]) -> WriteError:
        trouble = self._storage.write(KEY, json.dumps({"topic": topic, "former_topics": former_topics}))
        self.read()
        return trouble
