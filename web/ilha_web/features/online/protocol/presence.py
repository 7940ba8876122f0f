"""Who is connected, and when this device should say that it is. Times are seconds on this device alone."""

from math import inf

_QUICKEST, _SLOWEST = 30, 600
_GRACE = 15
_ANSWER_AFTER = 0.3
ANSWERS_WAIT = 3  # The seconds after connecting within which those who are present will have said so.


class Presence:
    """Each message says for how long its sender counts as connected. This keeps both sides of that."""

    def __init__(self) -> None:
        self.is_shown = False
        self.wants_answers = False
        self.asked_at = -inf  # When this device last asked who is connected.
        self._until: dict[str, float] = {}
        self._due = inf
        self._is_owed = False  # a hello, an answer or a goodbye, as against a heartbeat
        self._active_at = 0.0

    @property
    def has_asked(self) -> bool:
        return self.asked_at > -inf

    def others(self, now: float) -> set[str]:
        return {key for key, until in self._until.items() if until > now}

    def next_change(self, now: float) -> float:
        changes = (*self._until.values(), self.asked_at + ANSWERS_WAIT)
        return min((when for when in changes if when > now), default=inf)

    def awaits_answers(self, now: float) -> bool:
        """Whether it is too early to call anybody away."""
        return now < self.asked_at + ANSWERS_WAIT

    def show(self, now: float, is_shown: bool) -> None:
        """The table came into view, or left it."""
        if is_shown or self.is_shown:
            self._owe(now)
        self.is_shown = self.wants_answers = is_shown
        if is_shown:
            self.asked_at = now
        self._active_at = now

    def hear(self, now: float, key: str, stay: int, hello: bool) -> None:
        is_new = stay > 0 and self._until.get(key, -inf) <= now
        self._until[key] = now + stay
        if (hello or is_new) and self.is_shown:
            self._owe(now + _ANSWER_AFTER)

    def due(self, now: float) -> float:
        """Alone in a room, a device keeps silent: whoever comes will say hello."""
        return self._due if self._is_owed or (self.is_shown and self.others(now)) else inf

    def say(self, now: float, is_active: bool) -> int:
        """A message leaves now: returns its stay. The longer nothing is played, the slower the beat."""
        if is_active:
            self._active_at = now
        beat = int(min(max((now - self._active_at) / 4, _QUICKEST), _SLOWEST))
        self._due, self._is_owed, self.wants_answers = now + beat, False, False
        return beat + _GRACE if self.is_shown else 0

    def _owe(self, when: float) -> None:
        self._due, self._is_owed = min(self._due, when), True
