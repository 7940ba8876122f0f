"""The list of games. No other shared module names one, and each is imported only when it is asked for."""

import copyreg
from collections.abc import Callable
from typing import Any

from ilha.core.errors import BadSetup
from ilha.core.message import Reason
from ilha.core.rules import Rules
from ilha.definition import GameDefinition


def _jungle_rumble() -> GameDefinition[Any]:
    from ilha.jungle_rumble.definition import DEFINITION

    return DEFINITION


def _formosa_tea() -> GameDefinition[Any]:
    from ilha.formosa_tea.definition import DEFINITION

    return DEFINITION


GAMES: dict[str, Callable[[], GameDefinition[Any]]] = {
    "jungle-rumble": _jungle_rumble,
    "formosa-tea": _formosa_tea,
}


class UnknownGame(Reason):
    """No game has the name that was given."""

    given: str
    games: tuple[str, ...]


def definition_of(name: str) -> GameDefinition[Any]:
    """Return the definition of the named game, or raise BadSetup."""
    load = GAMES.get(str(name))
    if load is None:
        raise BadSetup(UnknownGame(str(name), tuple(GAMES)))
    return load()


def rules_of(name: str) -> Rules:
    """Return the rules of the named game, or raise BadSetup."""
    return definition_of(name).rules


def find_rules(name: str) -> Rules | None:
    """Return the rules of the named game, or None if this release has no such game."""
    return rules_of(name) if name in GAMES else None


def folder_name(game: str) -> str:
    """Return the name of a game's folder, which is its own name with underscores."""
    return game.replace("-", "_")


# Rules are compared by identity, so a deep-copied or unpickled game must look its own up again.
copyreg.pickle(Rules, lambda rules: (rules_of, (rules.name,)))
