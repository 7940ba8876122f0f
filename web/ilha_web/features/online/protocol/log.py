"""A room's log: the entries that this device keeps, and the one line of them that is the game."""

from collections.abc import Callable, Iterator

import ilha
from ilha import BadLink
from ilha.links.codec import NewerRelease
from ilha_web.features.online.protocol.entries import Body, Entry
from ilha_web.features.online.protocol.game_actions import Next, Undo
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.positions import Position
from ilha_web.features.online.protocol.room_state import Context, Refused, RoomAction, RoomState
from ilha_web.features.online.protocol.seat_actions import Seen, Wish
from ilha_web.features.online.protocol.tree import Node, strongest

MOST_WAITING = 2_000_000  # The characters of the entries whose parents have not come.


class Log:
    """The same entries give the same `line`, in whatever order they were added.

    It begins at the invitation, or at the start of a later game. What came before that is forgotten.
    """

    def __init__(self, invitation: Invitation, is_ticket: Callable[[str, str], bool]) -> None:
        """`is_ticket` takes a device's key and a signature."""
        self._opener = invitation.opener
        self._is_ticket = is_ticket
        game = invitation.game()
        state = RoomState.of(Position.of(game))._replace(
            host_seat=game.tags.receiver, is_legacy=invitation.is_legacy
        )
        self.root = Node(Entry("", "", ""), Seen(), 0, None, state, 0)
        self._root_id = invitation.root
        self.nodes: dict[str, Node] = {}  # By id, parents before their children.
        self.wishes: list[Node] = []
        self.changes = 0  # It rises whenever `nodes` changes.
        self.needs_update = False
        self._line = [self.root]  # As far as it is known. `line` works out the rest.
        self._waiting: dict[str, dict[str, tuple[Entry, Body]]] = {}  # By parent, then by id.
        self._waiting_size = 0
        self._starts: dict[str, Position] = {}

    @property
    def line(self) -> list[Node]:
        """The winning line, from the root to the head."""
        while children := self._line[-1].children:
            self._line.append(children[0] if len(children) == 1 else strongest(children, self.is_opener))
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
        return any(entry.author in keys and not self._is_past(body) for entry, body in self._orphans())

    def is_on_line(self, node: Node) -> bool:
        return node in self.line[node.depth : node.depth + 1]

    def is_opener(self, key: str) -> bool:
        return key.startswith(self._opener)

    def wants(self, body: Body) -> bool:
        """Whether an entry may matter. Of an earlier game, only a rival to the root may."""
        is_rival = isinstance(body.action, Next) and body.game + 1 == self.root.state.games
        return is_rival or not self._is_past(body)

    def after(self, state: RoomState, author: str, time: int, action: RoomAction) -> RoomState:
        """The state after that action. Raises Refused."""
        return state.after(action, self._context(author, time))

    def position_of(self, code: str) -> Position:
        """The position of a game's code. Raises Refused."""
        if code not in self._starts:
            try:
                self._starts[code] = Position.of(ilha.load(code))
            except BadLink as refusal:
                self.needs_update |= isinstance(refusal.reason, NewerRelease)
                raise Refused from refusal
        return self._starts[code]

    def add(self, entry: Entry, body: Body) -> None:
        """Takes an entry whose signature holds. One that the rules refuse is forgotten."""
        if entry.id in self.nodes or not self.wants(body):
            return
        parent = self.root if body.parent == self._root_id else self.nodes.get(body.parent)
        if parent is None:
            self._wait(entry, body)
        else:
            self._grow([(parent, entry, body)])

    def remove(self, node: Node) -> None:
        """Forgets a wish, or a branch that is not on the line."""
        assert node.parent
        (self.wishes if isinstance(node.action, Wish) else node.parent.children).remove(node)
        for one in node.branch():
            del self.nodes[one.entry.id]
        self.changes += 1

    # Beginning at a later game

    def checkpoints(self) -> list[tuple[Entry, Body]]:
        """The entries that start a game, and whose parents this device lacks. The best comes first."""
        root = self.root
        found = [
            (entry, body)
            for entry, body in self._orphans()
            if isinstance(body.action, Next) and body.action.checkpoint
            if body.game >= root.state.games or entry.id < root.entry.id
        ]
        return sorted(found, key=lambda one: (-one[1].game, one[0].id))

    def waiting_after(self, entry: Entry) -> Iterator[tuple[Entry, Body]]:
        """The waiting entries that follow from a waiting one."""
        parents = [entry.id]
        while parents:
            children = self._waiting.get(parents.pop(), {})
            parents += children
            yield from children.values()

    def begin_at_checkpoint(self, entry: Entry, body: Body) -> None:
        """Takes one of `checkpoints` on trust, in place of all that the log had."""
        assert isinstance(body.action, Next)
        del self._waiting[body.parent][entry.id]
        try:
            state = body.action.opening_state(body.game + 1, self._context(entry.author, body.time))
        except Refused:
            return
        self.begin_at(root := Node(entry, body.action, body.time, None, state, 0))
        self._grow(self._released(root))

    def begin_at(self, root: Node) -> None:
        """Forgets all but this node, which starts a game, and what follows from it."""
        kept, depth = set(root.branch()), root.depth
        self.wishes = [wish for wish in self.wishes if wish.parent in kept]
        kept.update(self.wishes)
        for node in kept:
            node.depth -= depth
        root.parent = None
        self.root, self._root_id, self._line = root, root.entry.id, [root]
        self.nodes = {root.entry.id: root} | {name: node for name, node in self.nodes.items() if node in kept}
        self._starts = {
            node.action.code: node.state.position for node in kept if isinstance(node.action, Next)
        }
        orphans, self._waiting, self._waiting_size = list(self._orphans()), {}, 0
        for entry, body in orphans:
            if self.wants(body):
                self._wait(entry, body)
        self.changes += 1

    def _is_past(self, body: Body) -> bool:
        return 1 < self.root.state.games > body.game

    def _context(self, author: str, time: int) -> Context:
        def is_ticket(ticket: str) -> bool:
            return self._is_ticket(author, ticket)

        return Context(author, time, self.is_opener(author), is_ticket, self.position_of)

    def _orphans(self) -> Iterator[tuple[Entry, Body]]:
        return (orphan for children in self._waiting.values() for orphan in children.values())

    def _wait(self, entry: Entry, body: Body) -> None:
        siblings = self._waiting.setdefault(body.parent, {})
        self._waiting_size += 0 if entry.id in siblings else _size(entry)
        siblings[entry.id] = (entry, body)
        while self._waiting_size > MOST_WAITING and self._waiting:
            self._take_waiting(next(iter(self._waiting)))

    def _take_waiting(self, parent: str) -> list[tuple[Entry, Body]]:
        children = list(self._waiting.pop(parent, {}).values())
        self._waiting_size -= sum(_size(entry) for entry, _ in children)
        return children

    def _released(self, parent: Node) -> list[tuple[Node, Entry, Body]]:
        return [(parent, *child) for child in self._take_waiting(parent.entry.id)]

    def _grow(self, ready: list[tuple[Node, Entry, Body]]) -> None:
        while ready:
            if node := self._attach(*ready.pop()):
                ready += self._released(node)

    def _attach(self, parent: Node, entry: Entry, body: Body) -> Node | None:
        action = body.action
        if isinstance(parent.action, Wish) or body.game not in (0, parent.state.games):
            return None
        try:
            state = self.after(parent.state, entry.author, body.time, action)
        except Refused:
            return None
        self.nodes[entry.id] = node = Node(entry, action, body.time, parent, state, parent.depth + 1)
        self.changes += 1
        if isinstance(action, Wish):
            self.wishes.append(node)
            return node
        parent.children.append(node)
        # Growth only strengthens a branch, so the line holds down to where this one leaves it.
        # The exception is an undo, which weakens its branch at every split that it goes back past.
        last = parent
        while last.parent and last not in self._line[last.depth : last.depth + 1]:
            last = last.parent
        if isinstance(action, Undo):
            last = next((at for at in self._line[: last.depth] if at.progress > node.progress), last)
        del self._line[last.depth + 1 :]
        if last is parent and len(parent.children) == 1:
            self._line.append(node)
        return node


def _size(entry: Entry) -> int:
    return sum(map(len, entry.row()))
