"""The games. Each is imported only when it is asked for."""

from ilha.core.errors import BadSetup
from ilha.core.message import Reason
from ilha.core.rules import Rules, rules_in

GAMES = {
    "jungle-rumble": "jungle_rumble",  # the name, and its package under both ilha and ilha_web
    "formosa-tea": "formosa_tea",
}


class UnknownGame(Reason):
    given: str
    games: tuple[str, ...]


def find_rules(name: str) -> Rules | None:
    return rules_in(f"ilha.{GAMES[name]}") if name in GAMES else None


def rules_of(name: str) -> Rules:
    rules = find_rules(str(name))
    if rules is None:
        raise BadSetup(UnknownGame(str(name), tuple(GAMES)))
    return rules
