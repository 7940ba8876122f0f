"""Keeps a log small: finished games leave it, and strangers may add only a little."""

from collections.abc import Iterable
from typing import NamedTuple

from ilha_web.features.online.protocol.entries import Body, Entry
from ilha_web.features.online.protocol.game_actions import Next
from ilha_web.features.online.protocol.log import Log
from ilha_web.features.online.protocol.tree import Node

MOST_WISHES = 8
MOST_FROM_STRANGERS = 6_000  # The characters of the bodies in branches that no player has signed.


class EarlierGame(NamedTuple):
    """A finished game of the room. The code is the game, and the rest lists it without replaying it."""

    number: int
    code: str
    names: list[str]
    bots: list[str]
    scores: list[int]
    was_seated: bool  # Whether this device played in it.

    @property
    def id(self) -> str:
        """Its name among the news."""
        return f"game-{self.number}"

    @classmethod
    def before(cls, start: Node, key: str) -> "EarlierGame":
        """The game that ended before this node started another."""
        state, game = start.before, start.before.game()
        names, bots = list(game.tags.names), list(game.tags.bots)
        return cls(state.games, game.code(), names, bots, game.scores(), key in state.holders())


def game_starts(log: Log) -> list[Node]:
    """The nodes on the line, after the root, that start a game."""
    has_several = log.head.state.games > log.root.state.games
    return [node for node in log.line[1:] if isinstance(node.action, Next)] if has_several else []


def latest_joined(starts: list[Node]) -> Node | None:
    """The latest start that every player has followed. Nobody needs what came before it."""
    for node in reversed(starts):
        signers = {one.entry.author for one in node.branch()}
        if isinstance(node.action, Next) and _is_joined(node.action, signers, node is not starts[-1]):
            return node
    return None


def trusted_checkpoint(log: Log, key: str, *, has_heard_all: bool) -> tuple[Entry, Body] | None:
    """The start of a later game, whose past the others have forgotten, if this device should begin there.

    Somebody whom it knows must have signed in that game. A newcomer knows only the room's opener, and takes
    any start once the relays have shown that there is no other.
    """
    known = log.head.state.holders()
    for entry, body in log.checkpoints():
        later = list(log.waiting_after(entry))
        signers = {entry.author, *(one.author for one, _ in later)}
        if key in known:
            is_trusted = key in signers or set() < known - {key} <= signers
        elif known:
            is_trusted = bool(known & signers)
        else:
            is_trusted = any(map(log.is_opener, signers)) or (has_heard_all and not log.is_opener(key))
        is_followed = any(isinstance(one.action, Next) for _, one in later)
        if is_trusted and isinstance(body.action, Next) and _is_joined(body.action, signers, is_followed):
            return entry, body
    return None


def _is_joined(start: Next, signers: set[str], is_followed: bool) -> bool:
    if start.checkpoint is None:
        return False
    return is_followed or all(seat.key in signers for seat in start.checkpoint.seats if seat.key)


def drop_strangers(log: Log, key: str, open_wishes: Iterable[str]) -> None:
    """Forgets the wishes and losing branches of devices that never had a seat, beyond a small allowance."""
    is_open = set(open_wishes).__contains__
    wishes = sorted(
        log.wishes,
        key=lambda node: (node.entry.author == key, is_open(node.entry.id), node.time, node.entry.id),
    )
    for wish in wishes[:-MOST_WISHES]:
        log.remove(wish)
    line = log.line
    if len(log.nodes) - len(log.wishes) < len(line):
        return
    members = {key, *(seat.key for node in line for seat in node.state.seats)}
    needed = set(line)
    for node in reversed(log.nodes.values()):
        author = node.entry.author
        if node in needed or author in members or log.is_opener(author):
            needed.update((node, node.parent or node))
    allowance = MOST_FROM_STRANGERS
    for node in list(log.nodes.values()):
        if node not in needed and node not in log.wishes and node.entry.id in log.nodes:
            allowance -= len(node.entry.body)
            if allowance < 0:
                log.remove(node)
    for wish in [wish for wish in log.wishes if wish.parent not in needed]:
        log.remove(wish)
