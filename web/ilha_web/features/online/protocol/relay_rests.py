"""What each relay has refused lately, and how long it is left alone for that.

A relay counts refusals by network address, and may ban one that goes on. So all of a device's rooms share
one `RelayRests`, and it is stored. Times are seconds on this device alone.
"""

import json
import re
from math import inf
from typing import Literal, NamedTuple

Refusal = Literal["limited", "refusing", "dropping", "clock", "stopped", "banned"]

REST, LONGEST_REST, STOP = 180, 600, 3600
LONGEST_REASON = 200
_QUIET = 60  # For this long after a refusal, presence does not use up what a move needs.
# The first and the longest wait for a move that nothing else can carry. A limit of 8 a minute frees one in 8.
_LIMITED_WAITS, _OTHER_WAITS = (8, 60), (2, 300)
# A relay that leaves dates to a write policy says "blocked".
_BLAMES_DATE = re.compile(
    r"(invalid|blocked):.*\b(created_at|creation|date|time|timestamp|future|old|late|early|expired)\b", re.I
)


def refusal_of(reason: str) -> Refusal:
    """What kind of refusal a relay's words are, by the prefixes of NIP-01."""
    if reason.startswith("rate-limited:"):
        return "limited"
    if reason.startswith("banned:"):
        return "banned"
    if reason.startswith(("pow:", "restricted:")):
        return "stopped"
    return "clock" if _BLAMES_DATE.match(reason) else "refusing"


class Rest(NamedTuple):
    """A relay's latest refusal."""

    refusal: Refusal = "refusing"
    reason: str = ""  # The relay's own words.
    at: float = -inf
    times: int = 0  # The refusals since it last took a move.

    @property
    def is_stop(self) -> bool:
        return self.refusal in ("stopped", "banned")

    @property
    def until(self) -> float:
        """When the relay may be sent what others hold already."""
        return self._after(REST, LONGEST_REST)

    @property
    def urgent_until(self) -> float:
        """When it may be sent a move that no other relay can take."""
        return self._after(*_LIMITED_WAITS if self.refusal == "limited" else _OTHER_WAITS)

    @property
    def quiet_until(self) -> float:
        """When it may be sent presence."""
        return max(self.until, self.at + _QUIET)

    def _after(self, first: int, longest: int) -> float:
        if not self.times:
            return -inf
        return self.at + (STOP if self.is_stop else min(first << min(self.times - 1, 10), longest))


class RelayRests:
    """Each relay's `Rest`, by its address."""

    def __init__(self) -> None:
        self._rests: dict[str, Rest] = {}
        self.has_changed = False  # It has something that is not stored yet.

    def __getitem__(self, url: str) -> Rest:
        return self._rests.get(url, Rest())

    def refused(self, now: float, url: str, refusal: Refusal, reason: str) -> None:
        """Begins a rest. A lesser refusal does not cut a stop short."""
        old = self[url]
        if not (old.is_stop and now < old.until and refusal != "banned"):
            times = old.times if now < old.until + LONGEST_REST else 0
            self._rests[url] = Rest(refusal, reason[:LONGEST_REASON], now, times + 1)
            self.has_changed = True

    def took_a_move(self, now: float, url: str) -> None:
        old = self[url]
        if old.times and not (old.is_stop and now < old.until):
            self._rests[url] = old._replace(times=0)
            self.has_changed = True

    def text(self, offset: float) -> str:
        """The stored form. Adding `offset` to a time here gives the seconds since 1970."""
        rows = {url: rest._replace(at=round(rest.at + offset)) for url, rest in self._rests.items()}
        return json.dumps(rows)

    def read(self, stored: dict[str, object], now: float, offset: float) -> None:
        """Takes what this or another tab has stored. Anything damaged is ignored."""
        self._rests = {}
        for url, row in stored.items():
            match row:
                case [
                    "limited" | "refusing" | "dropping" | "clock" | "stopped" | "banned" as refusal,
                    str(reason),
                    int(at),
                    int(times),
                ] if times >= 0 and 0 <= at < 2**33:
                    self._rests[url] = Rest(refusal, reason, min(at - offset, now), times)
