"""What runs on a computer: the `ilha` command and the site builder."""

from pathlib import Path

from ilha import Game
from ilha.text.catalogue import add_words

add_words(Path(__file__).parent)


class ToolError(Exception):
    """A failure that the person at the terminal can put right. It is printed without a traceback."""


def show(game: Game, language: str = "en") -> object:
    """The position, which a notebook draws as the page does. Anywhere else it prints as `game.board()`."""
    from ilha_tools.notebook import picture  # the commands need none of the page's views

    return picture(game, language)
