"""The engine's exceptions. Each carries a typed reason, so that it can be shown in any language."""

from ilha.core.message import Reason
from ilha.text import Translator


class RefusalError(ValueError):
    """The base of every error that bad input causes. `str` gives its message in English."""

    def __init__(self, reason: Reason, game: str = "") -> None:
        super().__init__(reason, game)
        self.reason = reason
        self.game = game

    def say(self, language: str) -> str:
        """Return the message in the given language."""
        return Translator(language, self.game).words(self.reason)

    def __str__(self) -> str:
        return self.say("en")


class IllegalMove(RefusalError):
    """The move cannot be played now. The game is unchanged."""


class MalformedMove(IllegalMove):
    """The text is no move of this game at all."""


class BadSetup(RefusalError):
    """No such game can be set up."""


class BadLink(RefusalError):
    """The text holds no game that this release can open."""


class BadBox(RefusalError):
    """The component values are unreadable, or would not make a playable game."""
