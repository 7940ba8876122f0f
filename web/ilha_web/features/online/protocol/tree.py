"""The entries of a log as a tree, and the fixed rule that picks one branch where it splits."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ilha_web.features.online.protocol.entries import Entry
from ilha_web.features.online.protocol.game_actions import Play, Undo
from ilha_web.features.online.protocol.room_state import RoomAction, RoomState
from ilha_web.features.online.protocol.seat_actions import Sit, Stand


@dataclass(eq=False)
class Node:
    """An entry that the rules have accepted, with the room's state after it."""

    entry: Entry
    action: RoomAction
    time: int
    parent: "Node | None"
    state: RoomState
    depth: int
    children: list["Node"] = field(default_factory=list)

    @property
    def before(self) -> RoomState:
        return (self.parent or self).state

    @property
    def progress(self) -> tuple[int, int]:
        """The number of the game, and of its decisions."""
        return self.state.games, self.state.position.count

    @property
    def is_choice(self) -> bool:
        """Whether it holds a person's decision."""
        return isinstance(self.action, Play) and self.state.choice is not self.before.choice

    @property
    def seat_taken(self) -> int | None:
        """The seat that it takes from a person or a bot, if there is one."""
        before, after = self.before, self.state
        if before.seats is after.seats or before.games != after.games or isinstance(self.action, Stand):
            return None
        pairs = enumerate(zip(before.seats, after.seats, strict=True))
        changed = (
            n for n, (old, new) in pairs if (old.key, old.bot) != (new.key, new.bot) and not old.is_free
        )
        return next(changed, None)

    @property
    def revokes(self) -> str:
        """The key that it takes a seat from, if any."""
        return "" if (seat := self.seat_taken) is None else self.before.seats[seat].key

    @property
    def is_ruling(self) -> bool:
        """Whether it takes somebody's seat, or carries a proposal."""
        return bool(self.revokes or (self.state.verdict and self.state.verdict.is_carried))

    def branch(self) -> Iterator["Node"]:
        """This node and all that follow from it."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.children


def strongest(rivals: list[Node], is_opener: Callable[[str], bool]) -> Node:
    """The child whose branch wins. docs/online-protocol.md gives the reason for each step."""
    split = rivals[0].before
    seated, here = split.holders(), (split.games, split.position.count)
    branches = {rival: list(rival.branch()) for rival in rivals}
    deciders = {node.entry.author for nodes in branches.values() for node in nodes if node.is_choice}

    def strength(rival: Node) -> tuple[int, ...]:
        nodes = branches[rival]
        signers = {node.entry.author for node in nodes}
        rulings = [node for node in nodes if node.is_ruling]
        undos = [node for node in nodes if isinstance(node.action, Undo)]
        weighty = (*rulings, *undos, *(node for node in nodes if node.is_choice))
        overtaken = (deciders & seated) - signers - {node.revokes for node in rulings}
        claimants = {node.entry.author for node in nodes if isinstance(node.action, Sit)}
        openers = set(filter(is_opener, signers))
        return (
            not (overtaken and any(undo.progress < here for undo in undos)),
            len(seated & {node.entry.author for node in weighty}),
            bool(rulings and seated),
            len(seated & signers),
            bool(claimants) and len(claimants | openers) > 1,
            bool(openers) and not seated,
            *max(node.progress for node in nodes),
        )

    in_order = sorted(rivals, key=lambda rival: (rival.entry.author, rival.entry.id))
    return max(in_order, key=strength)
