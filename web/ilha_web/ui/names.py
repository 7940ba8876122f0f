"""What the seats are called."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from ilha.core.tags import BOT_LEVELS
from ilha.text import Translator


def translator_for(
    language: str,
    game: str = "",
    names: Sequence[str] = (),
    bots: Sequence[str] = (),
    you: int | None = None,
    *,
    pictured: bool = True,
    labels: tuple[tuple[str, str], ...] = (),
) -> Translator:
    """A bot with no name goes by its level, numbered if there are several alike."""
    return _translator(language, game, tuple(names), tuple(bots), you, pictured, labels)


# The same object each time, so that it can be among a region's inputs.
@lru_cache(maxsize=32)
def _translator(
    language: str,
    game: str,
    names: tuple[str, ...],
    bots: tuple[str, ...],
    you: int | None,
    pictured: bool,
    labels: tuple[tuple[str, str], ...],
) -> Translator:
    t = Translator(language, game)
    called = []
    for seat, (name, level) in enumerate(zip_longest(names, bots, fillvalue="")):
        if level in BOT_LEVELS and not name:
            name = t.say(f"level.{level}")
            if bots.count(level) > 1:
                name = t.say("level.numbered", level=name, number=seat + 1)
        called.append(name)
    return Translator(language, game, called, you, pictured=pictured, labels=labels)


def sitters(t: Translator) -> dict[str, str]:
    """Who may fill a seat: a person, or a bot of some level."""
    return {"": t.say("level.person")} | {level: t.say(f"level.{level}-bot") for level in BOT_LEVELS}
