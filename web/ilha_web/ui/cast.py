"""The characters who play as the bots, and which of them sits in which seat."""

from collections.abc import Sequence
from typing import NamedTuple

from ilha.core.tags import BOT_LEVELS, STYLED_LEVELS, Level
from ilha.text import Translator


class Character(NamedTuple):
    """One of a game's rivals. Its words are under `cast.ID` in the game's catalogue."""

    id: str
    level: Level
    style: str = ""  # One of the rules' `bot_styles`. A beginner has none.

    def name(self, t: Translator) -> str:
        return t.say(f"cast.{self.id}.name")

    def about(self, t: Translator) -> str:
        """One sentence that says who the character is and how they play."""
        return t.say(f"cast.{self.id}.about")


# Each game's characters, the weakest first. `games/registry.py` fills it, since no shared file names a game.
CASTS: dict[str, Sequence[Character]] = {}


def cast_of(game: str) -> Sequence[Character]:
    """The game's characters, the weakest first. A game may have none."""
    return CASTS.get(game, ())


def character_of(game: str, id_: str) -> Character | None:
    """The game's character with this id."""
    return next((character for character in cast_of(game) if character.id == id_), None)


def seated_characters(game: str, bots: Sequence[str], styles: Sequence[str] = ()) -> list[Character | None]:
    """The character in each seat, or None for a person. No character sits twice.

    A bot is the character with its level and style. Any other bot, such as one from a link that is older
    than styles, is the free character whose level is nearest. The strongest bots choose first.
    """
    free = [*cast_of(game)]
    seated: list[Character | None] = [None] * len(bots)
    levels = {seat: BOT_LEVELS.index(level) for seat, level in enumerate(bots) if level in BOT_LEVELS}

    def mismatch(seat: int, character: Character) -> tuple[int, bool, int]:
        style = styles[seat] if seat < len(styles) and bots[seat] in STYLED_LEVELS else ""
        return abs(BOT_LEVELS.index(character.level) - levels[seat]), character.style != style, -levels[seat]

    while levels and free:
        pairs = ((seat, character) for seat in levels for character in free)
        seat, character = min(pairs, key=lambda pair: mismatch(*pair))
        seated[seat] = character
        free.remove(character)
        del levels[seat]
    return seated
