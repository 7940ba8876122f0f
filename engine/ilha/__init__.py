"""Jungle Rumble and Formosa Tea. The names in `__all__` are the public interface; see docs/python.md."""

import os
from typing import TYPE_CHECKING

from ilha.core import box as _boxes
from ilha.core.box import STANDARD, Box
from ilha.core.errors import BadBox, BadLink, IllegalMove
from ilha.core.message import Reason
from ilha.core.move import Move
from ilha.core.rules import Setup
from ilha.game import Game
from ilha.links import codec
from ilha.registry import find_rules, rules_of

if TYPE_CHECKING:
    from ilha.bots import Bot
    from ilha.bots.analysis import Analysis
    from ilha.puzzle.shipped import Puzzle

__all__ = [
    "BadBox",
    "BadLink",
    "Box",
    "Game",
    "IllegalMove",
    "Move",
    "analyse",
    "bot",
    "load",
    "load_box",
    "new_game",
    "puzzles",
    "shipped_box",
]


class BoxOfAnotherGame(Reason):
    """The box that was given belongs to a different game."""

    found: str
    wanted: str


class NotABox(Reason):
    """The value that was given as a box is not a `Box`."""


class UnknownBox(Reason):
    """The game has no shipped box of the name and version that were given."""

    given: str
    known: str


def new_game(name: str, players: int = 2, *, seed: int | None = None, box: Box | None = None) -> Game:
    """Start "jungle-rumble" or "formosa-tea". No seed means a random one."""
    rules = rules_of(name)
    if not isinstance(box, Box | None):
        raise BadBox(NotABox())
    if box is not None and box.game != name:
        raise BadBox(BoxOfAnotherGame(box.game, name))
    if seed is None:
        seed = int.from_bytes(os.urandom(4)) if rules.has_chance else 0
    return Game(Setup(rules, rules.version, box or shipped_box(name), players, seed))


def load(text: str) -> Game:
    """Open a code, a link, or a message that holds one."""
    return Game.replayed(codec.read(text, find_rules))


def shipped_box(game: str, name: str = STANDARD, version: int | None = None) -> Box:
    """Return one of the boxes that come with a game, for `new_game`. No version means the newest."""
    rules = rules_of(game)
    versions = _boxes.shipped_versions(rules)
    if name not in [*versions] or version not in (None, *versions[name]):
        known = ", ".join(f"{each}@{number}" for each, numbers in versions.items() for number in numbers)
        raise BadBox(UnknownBox(f"{name}" if version is None else f"{name}@{version}", known))
    return _boxes.shipped_box(rules, name, None if version is None else int(version))


def load_box(path: str | os.PathLike[str]) -> Box:
    """Read and check a TOML file of component values."""
    from ilha.boxes import file  # play needs neither this nor the bots, so they load late

    return file.read_box(file.file_contents(path))


def bot(level: str, seed: int | None = 0, *, style: str | None = None) -> "Bot":
    """Make a "beginner", "novice", "regular", "master" or "grandmaster". A seed of None means a random one.

    From novice up, a bot may have one of its game's styles; see docs/bots.md.
    """
    from ilha.bots import Bot

    return Bot(level, seed, style)


def analyse(game: Game) -> "Analysis":
    """Estimate each seat's chance of winning, and rank the legal moves. It sees only what players see."""
    from ilha.bots.analysis import analysing
    from ilha.bots.thinking import finish

    return finish(analysing(game))


def puzzles(name: str) -> "list[Puzzle]":
    """List a game's puzzles, from easy to hard. Each call gives new ones, whose games may be played on."""
    from ilha.puzzle.shipped import every_puzzle

    return every_puzzle(rules_of(name))
