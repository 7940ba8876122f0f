"""A room's entries as a tree, and the fixed rule that picks one line of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import ilha
from ilha import BadLink
from ilha.links.codec import NewerRelease
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.protocol.entries import Entry, RoomAction
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.positions import Position
from ilha_web.features.online.protocol.room_state import Refused, RoomState

MOST_WAITING = 2_000  # entries whose parents have not come


@dataclass(eq=False)
class Node:
    entry: Entry
    action: RoomAction
    parent: "Node | None"
    state: RoomState
    depth: int
    children: list["Node"] = field(default_factory=list)

    @property
    def before(self) -> RoomState:
        return (self.parent or self).state

    @property
    def is_choice(self) -> bool:
        """Whether it holds a person's decision."""
        return isinstance(self.action, entries.Play) and self.state.choice is not self.before.choice

    @property
    def revokes(self) -> str:
        """The key that it takes a seat from, if any."""
        action = self.action
        return self.before.seats[action.seat].key if isinstance(action, entries.Give | entries.Bot) else ""

    @property
    def is_agreed_take_back(self) -> bool:
        return isinstance(self.action, entries.Ask | entries.Answer) and self.state.epoch > self.before.epoch

    def branch(self) -> Iterator["Node"]:
        """This node and all that follow from it."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.children


class Log:
    """The same entries give the same `line`, in whatever order they were added."""

    def __init__(self, invitation: Invitation) -> None:
        self._opener = invitation.opener
        state = RoomState.of(Position.of(invitation.game()))
        self.root = Node(Entry("", "", ""), entries.Seen(), None, state, 0)
        self._root_id = invitation.root
        self.nodes: dict[str, Node] = {}  # parents before their children
        self.wishes: list[Node] = []
        self.needs_update = False
        self._line = [self.root]  # as far as it is known; `line` works out the rest
        self._waiting: dict[str, dict[str, tuple[Entry, RoomAction]]] = {}  # by parent, then by id
        self._starts: dict[str, Position] = {}

    @property
    def line(self) -> list[Node]:
        """From the root to the head."""
        while children := self._line[-1].children:
            self._line.append(children[0] if len(children) == 1 else self._strongest(children))
        return self._line

    @property
    def head(self) -> Node:
        return self.line[-1]

    @property
    def head_id(self) -> str:
        return self.head.entry.id if self.head.parent else self._root_id

    @property
    def has_gaps(self) -> bool:
        """Whether a player has written after something that this device lacks."""
        keys = self.head.state.holders()
        return any(entry.author in keys for found in self._waiting.values() for entry, _ in found.values())

    def is_on_line(self, node: Node) -> bool:
        return node in self.line[node.depth : node.depth + 1]

    def is_opener(self, key: str) -> bool:
        return key.startswith(self._opener)

    def after(self, state: RoomState, author: str, action: RoomAction) -> RoomState:
        """Raises Refused."""
        return state.after(author, action, self._start, self.is_opener(author))

    def add(self, entry: Entry) -> None:
        """Takes an entry whose signature holds. One that the rules refuse is forgotten."""
        if entry.id in self.nodes or not (contents := entries.read(entry.body)):
            return
        parent_id, action = contents
        parent = self.root if parent_id == self._root_id else self.nodes.get(parent_id)
        if parent is None:
            self._waiting.setdefault(parent_id, {})[entry.id] = (entry, action)
            if sum(map(len, self._waiting.values())) > MOST_WAITING:
                del self._waiting[next(iter(self._waiting))]
            return
        ready = [(parent, entry, action)]
        while ready:
            if node := self._attach(*ready.pop()):
                ready += ((node, *child) for child in self._waiting.pop(node.entry.id, {}).values())

    def _attach(self, parent: Node, entry: Entry, action: RoomAction) -> Node | None:
        if isinstance(parent.action, entries.Wish):
            return None
        try:
            node = Node(
                entry, action, parent, self.after(parent.state, entry.author, action), parent.depth + 1
            )
        except Refused:
            return None
        self.nodes[entry.id] = node
        if isinstance(action, entries.Wish):
            self.wishes.append(node)
            return node
        parent.children.append(node)
        # Growth only strengthens a branch, so the line holds down to where this one leaves it.
        # The exception is an undo, which weakens its branch at every split that it goes back past.
        last = parent
        while last.parent and last not in self._line[last.depth : last.depth + 1]:
            last = last.parent
        if isinstance(action, entries.Undo):
            last = next((at for at in self._line[: last.depth] if _progress(at) > _progress(node)), last)
        del self._line[last.depth + 1 :]
        return node

    def _start(self, code: str) -> Position:
        if code not in self._starts:
            try:
                self._starts[code] = Position.of(ilha.load(code))
            except BadLink as refusal:
                self.needs_update |= isinstance(refusal.reason, NewerRelease)
                raise Refused from refusal
        return self._starts[code]

    def _strongest(self, rivals: list[Node]) -> Node:
        """docs/online.md gives the reason for each step of this order."""
        split = rivals[0].before
        seated, here = split.holders(), (split.games, split.position.count)
        branches = {rival: list(rival.branch()) for rival in rivals}
        deciders = {node.entry.author for nodes in branches.values() for node in nodes if node.is_choice}

        def strength(rival: Node) -> tuple[int, ...]:
            nodes = branches[rival]
            signers = {node.entry.author for node in nodes}
            rulings = [node for node in nodes if node.revokes or node.is_agreed_take_back]
            undos = [node for node in nodes if isinstance(node.action, entries.Undo)]
            weighty = (*rulings, *undos, *(node for node in nodes if node.is_choice))
            overtaken = (deciders & seated) - signers - {node.revokes for node in rulings}
            claimants = {node.entry.author for node in nodes if isinstance(node.action, entries.Sit)}
            has_opener = any(map(self.is_opener, signers))
            return (
                not (overtaken and any(_progress(undo) < here for undo in undos)),
                len(seated & {node.entry.author for node in weighty}),
                bool(rulings and seated),
                len(seated & signers),
                bool(claimants) and len(claimants | set(filter(self.is_opener, signers))) > 1,
                has_opener and not seated,
                *max(map(_progress, nodes)),
            )

        in_order = sorted(rivals, key=lambda rival: (rival.entry.author, rival.entry.id))
        return max(in_order, key=strength)


def _progress(node: Node) -> tuple[int, int]:
    return node.state.games, node.state.position.count
