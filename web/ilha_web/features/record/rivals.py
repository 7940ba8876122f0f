"""The player's results against each character, and who to play next."""

from collections.abc import Sequence
from typing import NamedTuple

from ilha_web.platform.browser import Storage
from ilha_web.platform.wire import Command
from ilha_web.storage.line_up import LineUp
from ilha_web.storage.record import Result
from ilha_web.ui.cast import Character, cast_of, seated_characters


class Challenge(Command):
    """Sets up a game for two against a character."""

    game: str
    character: str


class Meetings(NamedTuple):
    """The games against one rival."""

    played: int
    won: int  # Outright, and with no help.
    won_with_help: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Meetings":
        wins = [result.is_aided for result in results if result.is_won]
        played = sum(result.cut_short != "abandoned" for result in results)
        return cls(played, wins.count(False), wins.count(True))


def against(character: Character, results: Sequence[Result]) -> Meetings:
    """The player's own games in which the character sat."""
    return Meetings.of([result for result in results if result.is_own and character in rivals_in(result)])


def against_people(results: Sequence[Result]) -> Meetings:
    """The player's own games with no bot in them."""
    return Meetings.of([result for result in results if result.is_own and not any(result.bots)])


def next_rival(game: str, results: Sequence[Result]) -> Character | None:
    """The character after the strongest that has been beaten with no help, or None if there is none."""
    cast = cast_of(game)
    beaten = [place for place, character in enumerate(cast, 1) if against(character, results).won]
    return (*cast, None)[max(beaten, default=0)]


def line_up_against(storage: Storage, challenge: Challenge) -> None:
    """Makes the next game a single one for two, against the character."""
    line_up = LineUp.read(storage)
    for character in cast_of(challenge.game):
        if character.id == challenge.character:
            line_up.players, line_up.meeting, line_up.is_match = 2, "here", False
            line_up.seat(challenge.game, 0, "")
            line_up.seat(challenge.game, 1, character.level, character.style)
            line_up.write(storage)


def rivals_in(result: Result) -> list[Character]:
    """The characters in a game, without any who only lent their face to a bot of another level."""
    seated = seated_characters(result.game, result.bots, result.styles)
    return [one for one, level in zip(seated, result.bots, strict=True) if one and one.level == level]
