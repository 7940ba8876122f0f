"""One device's part in a room: what it writes, what it writes again after a clash, and what it must show."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from ilha import Game
from ilha.core.tags import clean_name
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.protocol.entries import Entry, RoomAction
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.log import Log, Node
from ilha_web.features.online.protocol.room_state import Refused, RoomState, Seat


class Signer(Protocol):
    """A device's key for one room."""

    @property
    def key(self) -> str: ...

    def sign(self, body: str) -> str: ...

    def verify(self, author: str, body: str, signature: str) -> bool: ...


class Fork(NamedTuple):
    """A game in which somebody decided otherwise than in the room's."""

    id: str
    game: Game
    seat: int  # whose decision is the first that the room's game lacks


class Request(NamedTuple):
    id: str
    key: str
    seat: int
    name: str


class Handover(NamedTuple):
    id: str
    games: int
    seat: int
    before: Seat
    after: Seat


class Room:
    def __init__(self, invitation: Invitation, signer: Signer) -> None:
        self.invitation = invitation
        self.key = signer.key
        self.log = Log(invitation)
        self.settled: set[str] = set()  # entries that lost a clash, and have been dealt with
        self._signer = signer
        self._settled_at = self.log.root
        self._strays = 0

    @property
    def state(self) -> RoomState:
        return self.log.head.state

    @property
    def seats(self) -> list[int]:
        return self.state.seats_of(self.key)

    @property
    def is_awaited(self) -> bool:
        """Whether a decision or an answer is wanted from this device."""
        state, seats = self.state, self.seats
        if not seats or state.left:
            return False
        is_asked = state.proposal is not None and self.key not in state.proposal.agreed
        return state.position.game.player in seats or is_asked or bool(self.requests())

    def write(self, action: RoomAction) -> bool:
        """False, with nothing written, if the action is not open to this device now."""
        body = entries.spell(self.log.head_id, action)
        try:
            self.log.after(self.state, self.key, action)
        except Refused:
            return False
        self.log.add(entry := Entry(self.key, body, self._signer.sign(body)))
        return entry.id in self.log.nodes

    def play(self, *notations: str) -> bool:
        return self.write(entries.Play(self.state.epoch, notations))

    def take_back(self, kept: int) -> bool:
        """At once if that needs no consent; otherwise it asks."""
        return self.write(entries.Undo(kept)) or self.write(entries.Ask(kept))

    def receive(self, arrived: Iterable[Entry]) -> list[str]:
        """Returns the ids of those that are truly signed."""
        genuine = []
        for entry in arrived:
            known = self.log.nodes.get(entry.id)
            if (known and known.entry == entry) or self._signer.verify(*entry.row()):
                genuine.append(entry.id)
                self.log.add(entry)
        return genuine

    def settle(self) -> list[RoomAction]:
        """Writes again what lost a clash but still applies, and acknowledges claims. Returns what is lost."""
        lost = []
        line = self.log.line
        strays = len(self.log.nodes) - len(line)
        if strays != self._strays or not self.log.is_on_line(
            self._settled_at
        ):  # else the line has only grown
            kept = {*line, *self.log.wishes}
            for name, node in list(self.log.nodes.items()):
                if node in kept or name in self.settled:
                    continue
                if node.entry.author == self.key:
                    self.settled.add(name)
                    if not self._write_again(node):
                        lost.append(node.action)
                elif isinstance(node.action, entries.Sit) and self._uphold(node, node.action):
                    self.settled.add(name)
        if self.state.unseen - {self.key}:
            self.write(entries.Seen())
        self._settled_at, self._strays = self.log.head, strays
        return lost

    def forks(self) -> list[Fork]:
        line = self.log.line
        kept = set(line)
        ends = [
            node
            for node in self.log.nodes.values()
            if not node.children and node not in kept and not isinstance(node.action, entries.Wish)
        ]
        reached = {at for node in line for at in node.state.position.since(_shared(node))} if ends else set()
        forks: dict[object, Fork] = {}
        for end in sorted(ends, key=lambda node: (node.state.position.count, node.entry.id)):
            first, choice = None, end.state.choice
            while choice and choice.seat is not None and choice.position not in reached:
                first, choice = (choice.position, choice.seat), choice.earlier
            if first and not self._may_yet_come(end):
                position, seat = first
                forks[position] = Fork(end.entry.id, end.state.game(), seat)
        return list(forks.values())

    def requests(self) -> list[Request]:
        """Each device's open wish for a seat."""
        state, found = self.state, {}
        for node in sorted(self.log.wishes, key=lambda node: node.entry.id):
            wish, name, key = node.action, node.entry.id, node.entry.author
            if (
                isinstance(wish, entries.Wish)
                and name not in state.declined
                and self._is_as_wished(node, wish)
            ):
                found[key] = Request(name, key, wish.seat, clean_name(wish.name))
        return list(found.values())

    def handovers(self) -> list[Handover]:
        return [
            Handover(
                node.entry.id,
                node.state.games,
                action.seat,
                node.before.seats[action.seat],
                node.state.seats[action.seat],
            )
            for node in self.log.line
            if isinstance(action := node.action, entries.Give | entries.Bot)
            and not node.before.seats[action.seat].is_free
        ]

    def _is_as_wished(self, node: Node, wish: entries.Wish) -> bool:
        """Whether the seat has stayed in the same hands, so that a wish once granted does not come back."""
        holder, line = node.state.seats[wish.seat].key, self.log.line
        since = line[node.depth - 1 :] if node.parent and self.log.is_on_line(node.parent) else line[-1:]
        return all(
            later.state.games == node.state.games and later.state.seats[wish.seat].key == holder
            for later in since
        )

    def _may_yet_come(self, end: Node) -> bool:
        """Whether a branch's decisions just go on from the head, so that they will be written again."""
        now, then = self.state, end.state
        if (
            now.epoch != then.epoch
            or then.position.at(min(now.position.count, then.position.count)) is not now.position
        ):
            return False
        choice = then.choice
        while choice and choice.seat is not None and choice.position.count > now.position.count:
            if (
                not now.seats[choice.seat].is_free
                and now.seats[choice.seat].key != then.seats[choice.seat].key
            ):
                return False
            choice = choice.earlier
        return True

    def _uphold(self, claim: Node, action: entries.Sit) -> bool:
        """Seats a device whose claim this one had acknowledged, and which may be closed by now."""
        now, key = self.state, claim.entry.author
        seat = now.seats[action.seat]
        return (
            now.games == claim.state.games
            and key not in now.holders()
            and (seat.is_free or seat.key in now.unseen - {self.key})
            and any(node.entry.author == self.key for node in claim.branch())
            and self.write(entries.Give(action.seat, key, action.name))
        )

    def _write_again(self, node: Node) -> bool:
        """Whether the action is done now, or needless. It is written only where what it meant is unchanged."""
        action, then, after, now = node.action, node.before, node.state, self.state
        same_game = now.games == then.games
        same_position = now.position is then.position and now.epoch == then.epoch
        match action:
            case entries.Play():
                ahead = [at.move for at in after.position.since(now.position.count)]
                if (
                    ahead
                    and now.epoch == then.epoch
                    and after.position.at(now.position.count) is now.position
                ):
                    self.play(*(str(move) for move in reversed(ahead)))
                return True  # or `forks` shows it
            case entries.Sit(seat) | entries.Give(seat) | entries.Bot(seat) | entries.Orders(seat):
                is_unchanged = same_game and now.seats[seat].key == then.seats[seat].key
                if isinstance(action, entries.Orders):
                    is_unchanged &= now.seats[seat].orders == then.seats[seat].orders
                return now.seats[seat] == after.seats[seat] or (is_unchanged and self.write(action))
            case entries.Undo() | entries.Ask():
                is_open = same_game and now.epoch == then.epoch and now.choice == then.choice
                return is_open and self.write(action)
            case entries.Answer():
                asked, open_now = then.proposal, now.proposal
                if asked and open_now and same_game and asked[0] == open_now[0]:
                    self.write(action)
            case entries.Next() | entries.Leave() if same_position:
                self.write(action)
            case entries.Decline():
                self.write(action)
        return True


def _shared(node: Node) -> int:
    """How many of a node's decisions its parent had already."""
    return node.before.position.count if isinstance(node.action, entries.Play) else node.state.position.count
