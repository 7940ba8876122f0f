"""Finds the games in which somebody decided otherwise than in the room's."""

from typing import NamedTuple

from ilha import Game
from ilha_web.features.online.protocol.game_actions import Play
from ilha_web.features.online.protocol.log import Log
from ilha_web.features.online.protocol.positions import Position
from ilha_web.features.online.protocol.room_state import RoomState
from ilha_web.features.online.protocol.seat_actions import Wish
from ilha_web.features.online.protocol.tree import Node


class Fork(NamedTuple):
    """A game in which somebody decided otherwise than in the room's."""

    id: str
    game: Game
    seat: int  # The seat whose decision is the first that the room's game lacks.


def forks_of(log: Log) -> list[Fork]:
    """One fork for each game with a person's decision that the winning line has never held."""
    line = log.line
    kept = set(line)
    ends = [
        node
        for node in log.nodes.values()
        if not node.children and node not in kept and not isinstance(node.action, Wish)
    ]
    reached = {at for node in line for at in node.state.position.since(_shared(node))} if ends else set()
    reached.update(log.root.state.position.since(0))
    forks: dict[Position, Fork] = {}  # By the position after the last decision of a person.
    for end in sorted(ends, key=lambda node: (node.state.position.count, node.entry.id)):
        seat, last = None, end.state.choice
        choice = last
        while choice and choice.seat is not None and choice.position not in reached:
            seat, choice = choice.seat, choice.earlier
        if last and seat is not None and not _may_yet_come(log.head.state, end.state):
            for position in last.position.since(0):
                forks.pop(position, None)  # This game goes on from that one.
            forks[last.position] = Fork(end.entry.id, end.state.game(), seat)
    return list(forks.values())


def _shared(node: Node) -> int:
    """How many of a node's decisions its parent had already."""
    return node.before.position.count if isinstance(node.action, Play) else node.state.position.count


def _may_yet_come(now: RoomState, then: RoomState) -> bool:
    """Whether a branch's decisions just go on from the head, so that they will be written again."""
    count = min(now.position.count, then.position.count)
    if now.is_abandoned or now.epoch != then.epoch or then.position.at(count) is not now.position:
        return False
    choice = then.choice
    while choice and choice.seat is not None and choice.position.count > now.position.count:
        seat = now.seats[choice.seat]
        if not seat.is_free and seat.key != then.seats[choice.seat].key:
            return False
        choice = choice.earlier
    return True
