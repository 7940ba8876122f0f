"""How a room stands after a line of entries, and who may write what next."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ilha import Game, IllegalMove
from ilha.core.tags import BOT_LEVELS, Tags, clean_name
from ilha_web.features.online.protocol import entries
from ilha_web.features.online.protocol.positions import Position


class Refused(ValueError):
    """The action is not open to its author here."""


class Seat(NamedTuple):
    key: str = ""  # of the device that holds it
    name: str = ""
    bot: str = ""
    orders: frozenset[str] = frozenset()

    @property
    def is_free(self) -> bool:
        return not (self.key or self.bot)


class Choice(NamedTuple):
    """A decision that a person made, rather than a bot or a standing order."""

    position: Position  # the one that it led to
    seat: int | None  # None for all that was played before the room had the game
    earlier: "Choice | None"


class Proposal(NamedTuple):
    kept: int
    agreed: tuple[str, ...]  # keys, the asker's first


class RoomState(NamedTuple):
    position: Position
    seats: tuple[Seat, ...]
    choice: Choice | None  # the latest
    games: int = 1
    epoch: int = 0  # raised by each take-back and each new game
    proposal: Proposal | None = None
    unseen: frozenset[str] = frozenset()  # keys whose claims no other device has acknowledged
    declined: frozenset[str] = frozenset()  # ids of wishes
    left: str = ""  # the key of a device that went on by link, until somebody decides again

    @classmethod
    def of(cls, position: Position) -> "RoomState":
        game, tags = position.game, position.game.tags
        names = tags.names or [""] * game.players
        seats = tuple(Seat("", name, tags.bot_at(n), tags.orders_at(n)) for n, name in enumerate(names))
        return cls(position, seats, Choice(position, None, None) if position.count else None)

    def holders(self) -> set[str]:
        return {seat.key for seat in self.seats if seat.key}

    def seats_of(self, key: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.key == key]

    def tags(self) -> Tags:
        """The game's own tags, with the seats as they are now."""
        _, names, bots, orders = zip(*self.seats, strict=True)
        return replace(
            self.position.game.tags,
            names=names if any(names) else (),
            bots=bots if any(bots) else (),
            orders=orders if any(orders) else (),
            receiver=None,
        )

    def game(self) -> Game:
        game = self.position.game.copy()
        game.tags = self.tags()
        return game

    def may_undo(self, key: str, kept: int) -> bool:
        """Without consent: only its own decisions and what played itself, and never past a draw."""
        own, choice = self.seats_of(key), self.choice
        if not (choice and 0 <= kept < choice.position.count):
            return False
        while choice and choice.position.count > kept:
            if choice.seat not in own:
                return False
            choice = choice.earlier
        return not any(position.reveals for position in self.position.since(kept))

    def after(
        self, author: str, action: entries.RoomAction, start: Callable[[str], Position], is_opener: bool
    ) -> "RoomState":
        """Raises Refused. `start` gives the position of a code."""
        if isinstance(action, entries.Sit):
            seat = self._seat(action.seat)
            _require(seat.is_free)
            unseen = (self.unseen - {author} if author not in self.holders() else frozenset()) | {author}
            sitter = seat._replace(key=author, name=clean_name(action.name))
            return self._with_seat(action.seat, sitter)._replace(unseen=unseen)
        if isinstance(action, entries.Wish):
            _require(self._seat(action.seat).key != author)
            return self
        _require(author in self.holders() or (is_opener and isinstance(action, entries.Seen)))
        after = self._after_seated(author, action, start)
        return after._replace(unseen=self.unseen & {author}) if self.unseen else after

    def _after_seated(
        self, author: str, action: entries.RoomAction, start: Callable[[str], Position]
    ) -> "RoomState":
        match action:
            case entries.Play(epoch, moves):
                _require(epoch == self.epoch)
                state = self
                for notation in moves:
                    state = state._played(author, notation)
                return state
            case entries.Give(number, key, name):
                _require(self._seat(number).key != key)
                return self._with_seat(
                    number, self.seats[number]._replace(key=key, name=clean_name(name), bot="")
                )
            case entries.Bot(number, level):
                _require(level in BOT_LEVELS and self._seat(number).bot != level)
                after = self._with_seat(number, Seat(bot=level))
                _require(after.holders())  # or nobody could sign the bots' moves
                return after
            case entries.Orders(number, orders):
                seat, known = self._seat(number), self.position.game.setup.rules.standing_orders
                _require(seat.key == author and set(orders) <= set(known))
                return self._with_seat(number, seat._replace(orders=frozenset(orders)))
            case entries.Decline(wish):
                _require(wish not in self.declined)
                return self._replace(declined=self.declined | {wish})
            case entries.Undo(kept):
                _require(self.may_undo(author, kept))
                return self._taken_back(kept)
            case entries.Ask(kept):
                _require(0 <= kept < self.position.count and not self.proposal)
                return self._proposed(Proposal(kept, (author,)))
            case entries.Answer(agreed) if proposal := self.proposal:
                if not agreed:
                    return self._replace(proposal=None)
                _require(author not in proposal.agreed)
                return self._proposed(proposal._replace(agreed=(*proposal.agreed, author)))
            case entries.Next(code, seats):
                _require(self.position.game.is_over and sorted(seats) == [*range(len(self.seats))])
                return self._next(start(code), seats)
            case entries.Leave():
                return self._replace(left=author)
            case entries.Seen():
                _require(self.unseen - {author})
                return self
        raise Refused

    def _seat(self, number: int) -> Seat:
        _require(0 <= number < len(self.seats))
        return self.seats[number]

    def _with_seat(self, number: int, seat: Seat) -> "RoomState":
        # Those whose consent a proposal needs may have changed, so it must be asked again.
        proposal = self.proposal if seat.key == self.seats[number].key else None
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]), proposal=proposal)

    def _played(self, author: str, notation: str) -> "RoomState":
        game = self.position.game
        try:
            position = self.position.after(notation)
        except IllegalMove as refusal:
            raise Refused from refusal
        assert game.player is not None
        seat = self.seats[game.player]
        if seat.bot or (seat.orders and game.view().standing_move(seat.orders) == position.move):
            return self._replace(position=position)
        _require(seat.key == author)
        choice = Choice(position, game.player, self.choice)
        return self._replace(position=position, choice=choice, proposal=None, left="")

    def _proposed(self, proposal: Proposal) -> "RoomState":
        if self.holders() <= set(proposal.agreed):
            return self._taken_back(proposal.kept)
        return self._replace(proposal=proposal)

    def _taken_back(self, kept: int) -> "RoomState":
        position, choice = self.position.at(kept), self.choice
        while choice and choice.position.count > kept:
            choice = Choice(position, None, None) if choice.seat is None and kept else choice.earlier
        return self._replace(position=position, choice=choice, epoch=self.epoch + 1, proposal=None)

    def _next(self, position: Position, old_seats: tuple[int, ...]) -> "RoomState":
        _require(position.game.players == len(self.seats))
        known = position.game.setup.rules.standing_orders
        seats = (self.seats[old] for old in old_seats)
        return RoomState.of(position)._replace(
            seats=tuple(seat._replace(orders=seat.orders.intersection(known)) for seat in seats),
            games=self.games + 1,
            epoch=self.epoch + 1,
        )


def _require(condition: object) -> None:
    if not condition:
        raise Refused
