"""One device's part in a room: what it writes, and what it writes again after a clash."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple, Protocol

from ilha import Game
from ilha.core.tags import clean_name
from ilha_web.features.online.protocol import entries, trimming
from ilha_web.features.online.protocol.entries import Body, Entry
from ilha_web.features.online.protocol.forks import Fork, forks_of
from ilha_web.features.online.protocol.game_actions import Ask, Next, Play, Undo
from ilha_web.features.online.protocol.invitation import Invitation
from ilha_web.features.online.protocol.log import Log
from ilha_web.features.online.protocol.room_state import DAY, Answer, Clash, Refused, RoomAction, RoomState
from ilha_web.features.online.protocol.seat_actions import Give, Seen, Sit, Wish
from ilha_web.features.online.protocol.tree import Node
from ilha_web.features.online.protocol.trimming import EarlierGame

_SEEN_EVERY = DAY // 6  # A device that visits says so this often, so that it does not count as away.
_DORMANT_AFTER = 14 * DAY  # After this long with no move it stops, or the log would grow for ever.


class Signer(Protocol):
    """A device's key for one room."""

    @property
    def key(self) -> str: ...

    def sign(self, body: str) -> str: ...

    def verify(self, author: str, body: str, signature: str) -> bool: ...

    def with_secret(self, secret: str) -> "Signer":
        """The signer for another key."""


class Request(NamedTuple):
    """An open wish for a seat."""

    id: str
    key: str
    seat: int
    name: str


class Room:
    """A room as one device has it: the log, and the key with which it writes."""

    def __init__(self, invitation: Invitation, signer: Signer, clock: Callable[[], float]) -> None:
        """`clock` gives the seconds since 1970."""
        self.invitation = invitation
        self.key = signer.key
        self._signer = signer
        self._clock = clock
        self._tickets = signer.with_secret(secret) if (secret := invitation.ticket_secret) else None
        ticket_key = self._tickets.key if self._tickets else invitation.ticket_key
        self.watch_code = invitation.for_watching(ticket_key).code
        is_ticket = cache(lambda key, ticket: invitation.is_legacy or signer.verify(ticket_key, key, ticket))
        self.log = Log(invitation, is_ticket)
        self.settled: set[str] = set()  # The entries that lost a clash, and have been dealt with.
        self.forgotten: list[EarlierGame] = []  # The finished games that have left the log.
        self._given_up: list[Fork] = []  # Games in play that a rival rematch has replaced in the log.
        self._settled_at = -1

    @property
    def state(self) -> RoomState:
        return self.log.head.state

    @property
    def seats(self) -> list[int]:
        """This device's."""
        return self.state.seats_of(self.key)

    @property
    def now(self) -> int:
        return int(self._clock())

    @property
    def since(self) -> int:
        """The time before which a relay holds nothing that this device needs, or 0."""
        return max(self.log.root.time - DAY, 0)

    @property
    def is_asked(self) -> bool:
        """Whether a proposal or a request waits for this device's answer."""
        proposal = self.state.proposal
        return bool(self.seats) and (self.key not in proposal.agreed if proposal else bool(self.requests()))

    @property
    def is_awaited(self) -> bool:
        """Whether a decision or an answer is wanted from this device."""
        state = self.state
        return not (state.left or state.is_abandoned) and (state.deciding_key() == self.key or self.is_asked)

    # Writing

    def write(self, action: RoomAction) -> bool:
        """Signs an action and adds it. False, with nothing written, if it is not open to this device now."""
        body = Body(self.log.head_id, self.state.games, self.now, action)
        text = body.text()
        try:
            self.log.after(self.state, self.key, body.time, action)
        except Refused:
            return False
        if len(text) > action.longest:
            return False
        self.log.add(entry := Entry(self.key, text, self._signer.sign(text)), body)
        return entry.id in self.log.nodes

    def sit(self, seat: int, name: str) -> bool:
        """Claims a free seat."""
        return not self.invitation.is_for_watching and self.write(Sit(seat, clean_name(name), self._ticket()))

    def ask_for(self, seat: int, name: str) -> bool:
        """Asks the players for a seat that is not free."""
        wish = Wish(seat, clean_name(name), self._ticket())
        return not self.invitation.is_for_watching and self.write(wish)

    def play(self, *steps: str) -> bool:
        """Writes decisions that have been played here, as `Game.steps` gives them."""
        return self.write(Play(self.state.epoch, steps))

    def take_back(self, kept: int) -> bool:
        """At once if that needs no consent; otherwise it asks."""
        return self.write(Undo(kept)) or self.write(Ask(kept))

    def start_next(self, game: Game, order: Sequence[int]) -> bool:
        """Starts any game for as many players. For each seat, `order` names the one whose player takes it."""
        game = game.copy()
        game.record_draws()
        code = game.code()
        try:
            return self.write(Next(code, tuple(order)).filled_in(self.state, self.log.position_of(code)))
        except Refused:
            return False

    # Reading

    def receive(self, arrived: Iterable[Entry]) -> list[str]:
        """Takes entries from anybody. Returns the ids of those that are wanted and truly signed."""
        genuine, log = [], self.log
        for entry in arrived:
            if (known := log.nodes.get(entry.id)) and known.entry == entry:
                genuine.append(entry.id)
            elif (body := entries.read(entry.body)) and log.wants(body) and self._signer.verify(*entry.row()):
                genuine.append(entry.id)
                log.add(entry, body)
        self._follow_checkpoint(has_heard_all=False)
        return genuine

    def restore(self, stored: Iterable[Entry]) -> None:
        """Takes entries from this device's own storage, which were checked when they came."""
        log = self.log
        for entry in stored:
            if entry.id not in log.nodes and (body := entries.read(entry.body)):
                log.add(entry, body)
                if isinstance(body.action, Next):
                    for checkpoint in (one for one in log.checkpoints() if one[0] is entry):
                        log.begin_at_checkpoint(*checkpoint)

    def settle(self) -> list[RoomAction]:
        """Writes what is due once the relays have been heard. Returns this device's lost actions.

        That is whatever lost a clash but still applies, and a `Seen` when the others need one.
        """
        lost: list[RoomAction] = []
        self._follow_checkpoint(has_heard_all=True)
        if self._settled_at != self.log.changes:
            lost = self._retry_losers()
            self.trim()
        if self._owes_seen():
            self.write(Seen())
        self._settled_at = self.log.changes
        return lost

    def trim(self) -> None:
        """Forgets the finished games that every player has left, and strangers' entries past their limit."""
        if start := trimming.latest_joined(trimming.game_starts(self.log)):
            self.forgotten = [game for game in self.earlier_games() if game.number < start.state.games]
            self.log.begin_at(start)
        trimming.drop_strangers(self.log, self.key, (request.id for request in self.requests()))
        self.settled.intersection_update(self.log.nodes)

    def earlier_games(self) -> list[EarlierGame]:
        """The room's finished games before the present one, the first first."""
        in_log = (EarlierGame.before(node, self.key) for node in trimming.game_starts(self.log))
        return sorted({game.number: game for game in (*self.forgotten, *in_log)}.values())

    def forks(self) -> list[Fork]:
        return [*forks_of(self.log), *self._given_up]

    def requests(self) -> list[Request]:
        """Each device's latest wish for a seat, while it is open."""
        state, found = self.state, {}
        for node in sorted(self.log.wishes, key=lambda node: (node.time, node.entry.id)):
            wish, name, key = node.action, node.entry.id, node.entry.author
            if isinstance(wish, Wish) and name not in state.declined and self._is_as_wished(node, wish):
                found[key] = Request(name, key, wish.seat, clean_name(wish.name))
        return list(found.values())

    def _ticket(self) -> str:
        return self._tickets.sign(self.key) if self._tickets else ""

    def _follow_checkpoint(self, *, has_heard_all: bool) -> None:
        if checkpoint := trimming.trusted_checkpoint(self.log, self.key, has_heard_all=has_heard_all):
            self.forgotten = self.earlier_games()
            state, (_, start) = self.state, checkpoint
            if start.game < state.games and state.choice and state.choice.seat is not None:
                self._given_up.append(Fork(self.log.head_id, state.game(), state.choice.seat))
            self.log.begin_at_checkpoint(*checkpoint)

    def _owes_seen(self) -> bool:
        state, now = self.state, self.now
        if state.unseen - {self.key}:
            return True
        if not self.seats or state.is_legacy:
            return False
        if state.proposal and not state.proposal.motion.awaited(state, now):
            return True  # Those who have not answered have been away for a day by now.
        is_in_play = not state.position.game.is_over and now - state.moved_at < _DORMANT_AFTER
        is_due = now - state.heard_at.get(self.key, now) >= _SEEN_EVERY
        return (is_due and is_in_play) or (state.is_away(self.key, now + _SEEN_EVERY) and self.is_asked)

    def _is_as_wished(self, node: Node, wish: Wish) -> bool:
        """Whether the seat has stayed in the same hands, so that a wish once granted does not come back."""
        holder, line = node.state.seats[wish.seat].key, self.log.line
        since = line[node.depth - 1 :] if node.parent and self.log.is_on_line(node.parent) else line[-1:]
        return all(
            later.state.games == node.state.games and later.state.seats[wish.seat].key == holder
            for later in since
        )

    def _retry_losers(self) -> list[RoomAction]:
        lost, kept = [], {*self.log.line, *self.log.wishes}
        for name, node in list(self.log.nodes.items()):
            if node in kept or name in self.settled:
                continue
            if node.entry.author == self.key:
                self.settled.add(name)
                if not self._retry(node):
                    lost.append(node.action)
            elif isinstance(node.action, Sit) and self._uphold(node, node.action):
                self.settled.add(name)
        return lost

    def _retry(self, node: Node) -> bool:
        """Writes an action again if what it meant is unchanged. False if its player must be told."""
        with suppress(Refused):
            action = node.action.retry(Clash(node.before, node.state, self.state))
            # A lost decision is shown as a fork, and an answer may have become needless.
            return action is None or self.write(action) or isinstance(action, Play | Answer | Next)
        return False

    def _uphold(self, claim: Node, action: Sit) -> bool:
        """Seats a device whose claim this one had acknowledged, and which may be closed by now."""
        now, key = self.state, claim.entry.author
        seat = now.seats[action.seat]
        return (
            now.games == claim.state.games
            and key not in now.holders()
            and (seat.is_free or seat.key in now.unseen - {self.key})
            and any(node.entry.author == self.key for node in claim.branch())
            and all(node.state.seats[action.seat].key == key for node in claim.branch())
            and self.write(Give(action.seat, key, action.name))
        )
