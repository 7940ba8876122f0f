"""Tries a relay as a game would, for `ilha doctor`. It needs the extra "relay"."""

import json
import secrets
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import nostr_sdk
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from ilha_web.features.online.protocol import messages
from ilha_web.features.online.protocol.relay_rests import LONGEST_REASON
from ilha_web.features.online.protocol.relay_sync import GAP

STORED_KIND, PRESENCE_KIND, _AUTH_KIND = 31_742, 21_742, 22_242
QUICK_MOVES = 8
TIMEOUT = 10  # The seconds for which an answer is awaited.
ECHO_TIMEOUT = 3
_MOVE_SIZE = 400
_KEPT_FOR = 3600


class Finding(NamedTuple):
    """How one check went."""

    check: str
    failure: str = ""  # "refused", "dropped" or "unreachable"; empty if it passed.
    reason: str = ""  # The relay's own words, or the system's.


class _Failed(Exception):
    """Its arguments are a `Finding`'s failure and reason."""


def try_relay(url: str) -> Iterator[Finding]:
    """Runs the checks in order, and stops at the first that fails, since relays ban those who go on."""
    check = "connect"
    try:
        with connect(url, open_timeout=TIMEOUT, close_timeout=1) as socket:
            yield Finding(check)
            for check, run in _Trial(url, socket).checks().items():
                run()
                yield Finding(check)
    except _Failed as failed:
        yield Finding(check, failed.args[0], _printable(failed.args[1]))
    except (OSError, ValueError, WebSocketException) as error:
        yield Finding(check, "unreachable", _printable(str(error)))


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))[:LONGEST_REASON]


class _Trial:
    """A new key in a new room, on one socket."""

    def __init__(self, url: str, socket: ClientConnection) -> None:
        self._url = url
        self._socket = socket
        self._keys = nostr_sdk.Keys.generate()
        self._topic = secrets.token_hex(16)
        self._filter = {"kinds": [STORED_KIND, PRESENCE_KIND], "#z": [self._topic]}
        self._heard: set[str] = set()  # The ids of the events that have come from the relay.
        self._slots: dict[str, str] = {}  # The id of the latest event in each slot.
        self._challenge = self._notice = ""

    def checks(self) -> dict[str, Callable[[], None]]:
        return {
            "listen": lambda: self._subscribe("room"),
            "move": lambda: self._publish("moves", _MOVE_SIZE),
            "read": self._read_back,
            "presence": lambda: self._publish("", _MOVE_SIZE),
            "batch": lambda: self._publish("batch", messages.LONGEST),
            "pace": self._play_quickly,
        }

    def _read_back(self) -> None:
        self._heard.clear()
        self._subscribe("reading")
        self._socket.send(json.dumps(["CLOSE", "reading"]))
        if not self._heard.issuperset(self._slots.values()):
            raise _Failed("dropped", self._notice)

    def _play_quickly(self) -> None:
        for _ in range(QUICK_MOVES):
            self._publish("moves", _MOVE_SIZE)

    def _subscribe(self, name: str) -> None:
        self._ask(["REQ", name, self._filter], name)

    def _publish(self, slot: str, size: int) -> None:
        """Sends an encrypted text of that size, in a slot or else as presence, and awaits its echo."""
        time.sleep(GAP)
        tags = [["z", self._topic], ["expiration", str(int(time.time()) + _KEPT_FOR)]]
        content = self._keys.nip44_encrypt(self._keys.public_key(), "x" * size)
        if slot:
            event = self._signed(STORED_KIND, [*tags, ["d", slot]], content)
            self._slots[slot] = event["id"]
        else:
            event = self._signed(PRESENCE_KIND, tags, content)
        self._ask(["EVENT", event], event["id"])
        deadline = time.monotonic() + ECHO_TIMEOUT
        while event["id"] not in self._heard:
            if self._next_frame(deadline) is None:
                raise _Failed("dropped", self._notice)

    def _ask(self, frame: list[object], name: str) -> None:
        """Sends a request, authenticating once if the relay demands it. Raises _Failed at a refusal."""
        refusal = self._answer_to(frame, name)
        if refusal and refusal.startswith("auth-required:") and self._challenge:
            proof = self._signed(_AUTH_KIND, [["relay", self._url], ["challenge", self._challenge]], "")
            refusal = self._answer_to(["AUTH", proof], proof["id"]) or self._answer_to(frame, name)
        if refusal is not None:
            raise _Failed("refused", refusal)

    def _answer_to(self, frame: list[object], name: str) -> str | None:
        """None if the relay accepts, or else its reason."""
        self._socket.send(json.dumps(frame))
        deadline = time.monotonic() + TIMEOUT
        while (answer := self._next_frame(deadline)) is not None:
            match answer:
                case ["EOSE", about] | ["OK", about, True, *_] if about == name:
                    return None
                case ["CLOSED", about, reason] | ["OK", about, False, reason] if about == name:
                    return str(reason)
        raise _Failed("refused" if self._notice else "unreachable", self._notice)

    def _next_frame(self, deadline: float) -> object:
        """The relay's next frame, or None if there is none in time."""
        try:
            frame = json.loads(self._socket.recv(max(deadline - time.monotonic(), 0)))
        except TimeoutError:
            return None
        match frame:
            case ["EVENT", _, {"id": str(name)}]:
                self._heard.add(name)
            case ["AUTH", str(challenge)]:
                self._challenge = challenge
            case ["NOTICE", str(notice)]:
                self._notice = notice
        return frame

    def _signed(self, kind: int, tags: list[list[str]], content: str) -> Any:
        builder = nostr_sdk.EventBuilder(nostr_sdk.Kind(kind), content)
        return json.loads(builder.tags([*map(nostr_sdk.Tag.parse, tags)]).finalize(self._keys).as_json())
