"""Lengths of time, in words."""

from ilha.text import Translator
from ilha_web.features.online.protocol.room_state import DAY

MINUTE, HOUR = 60, 60 * 60


def duration(t: Translator, seconds: int) -> str:
    """The whole days, hours or minutes in so many seconds, whichever is the largest."""
    for key, unit in (("pace.days", DAY), ("pace.hours", HOUR), ("pace.minutes", MINUTE)):
        if seconds >= unit:
            return t.say(key, count=seconds // unit)
    return t.say("pace.moment")
