"""What people say at a table. It travels beside the log, and nothing stores it. Times are this device's."""

import re
from collections import defaultdict, deque
from math import inf
from typing import NamedTuple

from ilha.core.tags import clean_text

LONGEST = 120  # characters
REACTIONS = ("smile", "laugh", "wow", "think", "cry", "heart")
MOST_A_MINUTE = 6
PATIENCE = 10  # The seconds after which a remark that no relay has passed back is given up.
_MOST_HEARD_A_MINUTE = MOST_A_MINUTE + 2  # The network may bunch them.
_KEPT = 50
_PLACES = re.compile(r"[\w,.-]+( [\w,.-]+)*", re.ASCII)


class Remark(NamedTuple):
    """A message, a reaction, or a pointer at the board."""

    stamp: int  # Its sender's milliseconds since 1970, by which a copy from another relay is known.
    kind: str  # "text", "reaction" or "point".
    content: str  # The text, one of REACTIONS, or words of `data-place` with the most exact first.


def remark_of(row: object) -> Remark | None:
    """None for one that is garbled, empty, too long or of an unknown kind."""
    match row:
        case [int(stamp), str(kind), str(content)] if len(content) <= LONGEST:
            content = clean_text(content, LONGEST)
            is_valid = {
                "text": content,
                "reaction": content in REACTIONS,
                "point": _PLACES.fullmatch(content),
            }
            return Remark(stamp, kind, content) if is_valid.get(kind) else None
    return None


class Heard(NamedTuple):
    """A remark that has arrived."""

    number: int  # It counts up from 1.
    key: str
    remark: Remark


class Remarks:
    """One room's remarks: those that wait to leave, and the latest that have arrived."""

    def __init__(self) -> None:
        self.heard: deque[Heard] = deque(maxlen=_KEPT)
        self.count = 0
        self._waiting: deque[Remark] = deque()
        self._unconfirmed: dict[Remark, float] = {}  # When each is given up.
        self._said_at: deque[float] = deque(maxlen=MOST_A_MINUTE)
        self._heard_from: dict[str, deque[tuple[float, int]]] = defaultdict(
            lambda: deque(maxlen=_MOST_HEARD_A_MINUTE)
        )

    def say(self, now: float, remark: Remark) -> bool:
        """Queues a remark. False if this device has said too much in the last minute."""
        if len(self._said_at) == MOST_A_MINUTE and now - self._said_at[0] < 60:
            return False
        self._said_at.append(now)
        self._waiting.append(remark)
        self._unconfirmed[remark] = now + PATIENCE
        return True

    def due(self, now: float) -> float:
        while self._waiting and self._unconfirmed.get(self._waiting[0], now) <= now:
            self._waiting.popleft()
        return now if self._waiting else inf

    def take(self) -> Remark:
        return self._waiting.popleft()

    def hear(self, now: float, key: str, remark: Remark) -> None:
        """Takes a seated device's remark, which may be this one's own, unless it is a copy or too many."""
        self._unconfirmed.pop(remark, None)
        latest = self._heard_from[key]
        is_too_many = len(latest) == _MOST_HEARD_A_MINUTE and now - latest[0][0] < 60
        if not is_too_many and all(stamp != remark.stamp for _, stamp in latest):
            latest.append((now, remark.stamp))
            self.count += 1
            self.heard.append(Heard(self.count, key, remark))

    def give_up(self, now: float) -> list[Remark]:
        """This device's remarks that no relay has passed back in time. Each is returned once."""
        lost = [remark for remark, until in self._unconfirmed.items() if until <= now]
        for remark in lost:
            del self._unconfirmed[remark]
        return lost
