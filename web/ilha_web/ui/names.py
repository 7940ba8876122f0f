"""What the seats are called."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from ilha import Game
from ilha.core.tags import BOT_LEVELS
from ilha.text import Translator
from ilha_web.ui.cast import Character, seated_characters

# Release 0.2.0 wrote such names for its bots into the links of matches. They stand for no name.
_OLD_BOT_NAME = re.compile(r"(Beginner|Novice|Regular|Master|Grandmaster) \d|\d號..電腦")


class _CastTranslator(Translator):
    """A translator that also knows which character sits in each seat."""

    characters: Sequence[Character | None] = ()


def translator_for(
    language: str,
    game: str = "",
    names: Sequence[str] = (),
    bots: Sequence[str] = (),
    you: int | None = None,
    *,
    styles: Sequence[str] = (),
    pictured: bool = True,
    labels: tuple[tuple[str, str], ...] = (),
) -> Translator:
    """A translator for these seats. A bot that has no name goes by its character's."""
    return _translator(language, game, tuple(names), tuple(bots), tuple(styles), you, pictured, labels)


def translator_for_game(language: str, game: Game) -> Translator:
    """A translator that calls every seat of the game by its name, and nobody "you"."""
    tags = game.tags
    return translator_for(language, game.name, tags.names, tags.bots, styles=tags.styles)


def character_at(t: Translator, seat: int) -> Character | None:
    """The character who plays this seat. None for a person, or a bot with a name and no style."""
    characters = t.characters if isinstance(t, _CastTranslator) else ()
    return characters[seat] if seat < len(characters) else None


# The same object each time, so that it can be among a region's inputs.
@lru_cache(maxsize=32)
def _translator(
    language: str,
    game: str,
    names: tuple[str, ...],
    bots: tuple[str, ...],
    styles: tuple[str, ...],
    you: int | None,
    pictured: bool,
    labels: tuple[tuple[str, str], ...],
) -> Translator:
    t = Translator(language, game)
    characters = seated_characters(game, bots, styles)
    called = []
    for seat, (name, level) in enumerate(zip_longest(names, bots, fillvalue="")):
        if level in BOT_LEVELS and (not name or _OLD_BOT_NAME.fullmatch(name)):
            character = characters[seat]
            name = character.name(t) if character else t.say("level.unnamed-bot", number=seat + 1)
            if name.casefold() in map(str.casefold, names):
                name = t.say("level.namesake", name=name)
        elif level and not any(styles[seat : seat + 1]):
            characters[seat] = None  # It is somebody's own bot, or stands in for the person of that name.
        called.append(name)
    translator = _CastTranslator(language, game, called, you, pictured=pictured, labels=labels)
    translator.characters = characters
    return translator


def seat_choices(t: Translator) -> dict[str, str]:
    """The labels of the choices for a seat: a person, or a bot of each level."""
    return {"": t.say("level.person")} | {level: t.say(f"level.{level}-bot") for level in BOT_LEVELS}
