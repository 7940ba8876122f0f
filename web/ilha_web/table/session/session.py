"""One game, who decides in it, and whether this device may act."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ilha import Game, Move
from ilha.core.tags import clean_name
from ilha_web.table.session.drivers import Decider, Driver, PersonByLink, PersonHere, Rivals
from ilha_web.table.session.new_games import with_lasting_orders
from ilha_web.table.session.policy import Can, Policy

_HERE, _BY_LINK = PersonHere(), PersonByLink()


def hide_coming_draws(game: Game) -> None:
    """Makes an unfinished game record its draws, if it has people who may now be at different devices."""
    people = sum(not game.tags.bot_at(seat) for seat in range(game.players))
    if not game.is_over and (people > 1 or game.tags.receiver is not None):
        game.record_draws()


class Session:
    """One game being played: a driver for each seat, a policy, and undo."""

    is_in_room = False  # If so, its links keep the game's id, which leads a member back to the room.

    def __init__(
        self, game: Game, bots: Rivals, seats: Iterable[int] = (), policy: Policy | None = None
    ) -> None:
        """`seats` are this device's, and count only in a game by link."""
        self.game = game
        self.policy = policy or Policy()
        self.seats: frozenset[int] = frozenset()
        self.bots = bots
        self.is_aided = False  # Whether a hint, analysis or undo has helped before the game's end.
        self.take_seats(seats)

    # Who decides

    def driver(self, seat: int) -> Driver:
        """The driver that supplies this seat's moves."""
        if self.game.tags.bot_at(seat):
            return self.bots
        if not self.allows(Can.PLAY):
            return _BY_LINK
        return _HERE if seat in self.seats or not self.is_by_link else _BY_LINK

    @property
    def decider(self) -> Decider:
        return Decider.NOBODY if self.game.player is None else self.driver(self.game.player).decider

    @property
    def is_by_link(self) -> bool:
        return self.game.tags.receiver is not None

    @property
    def is_between_devices(self) -> bool:
        """Whether a decision that passes to somebody else may mean a wait."""
        return self.is_by_link or self.is_in_room

    def allows(self, capability: Can) -> bool:
        return self.policy.allows(capability, self.game)

    def give_back(self, seat: int) -> None:
        """Stops playing a seat of a game by link on this device."""
        self.seats -= {seat}
        self.take_seats(())

    def people_here(self) -> list[int]:
        """The seats that a person plays on this device."""
        return [seat for seat in range(self.game.players) if self.driver(seat) is _HERE]

    def incidents(self) -> list[tuple[str, str]]:
        """What the record should say beside the scores, as in `Result.incidents`."""
        return []

    def lone_player(self) -> int | None:
        here = self.people_here()
        return here[0] if len(here) == 1 else None

    def viewer(self) -> int:
        """The seat to draw the board for: the one to move if it is played here, else the last that was."""
        game, here = self.game, self.people_here()
        if game.player is not None and (game.player in here or not here):
            return game.player
        last = (moment.seat for moment in reversed(game.history()) if moment.seat is not None)
        return next((seat for seat in last if seat in here), here[0] if here else 0)

    def legal_moves(self) -> Sequence[Move]:
        """Those open to somebody here."""
        return self.policy.legal_moves(self.game) if self.decider is Decider.HERE else ()

    def take_seats(self, seats: Iterable[int]) -> None:
        """Adds seats to those that this device plays in a game by link."""
        self.seats |= frozenset(seats)
        tags = self.game.tags
        if self.is_by_link and self.seats and tags.receiver not in self.seats:
            self.game.tags = replace(tags, receiver=min(self.seats))  # the address is this device's own

    def next_receiver(self) -> int | None:
        """Whose seat a link sent from here is for; None when it is not a game by link."""
        game, receiver = self.game, self.game.tags.receiver
        if receiver is None or self.decider is Decider.LINK:
            return None if receiver is None else game.player
        others = (seat for seat in game.view().clockwise_from(receiver) if self.driver(seat) is _BY_LINK)
        return next(others, receiver)

    def address_to_send(self) -> str:
        """What follows the # in a link with which the others play on."""
        game = self.game.copy()
        game.tags = replace(game.tags, receiver=self.next_receiver())
        hide_coming_draws(game)
        return game.code()

    def note_sent(self) -> None:
        """Called when that link leaves. From then on its seed must not foretell this copy's draws either."""
        if not self.game.records_draws:
            hide_coming_draws(self.game)
            if self.game.records_draws:
                self.stop()  # The bots have thought ahead with the seed's draws.

    def result_is_owed_to(self) -> int | None:
        """The seat that must still be sent the result, if a game by link ended here."""
        here, receiver = self.people_here(), self.next_receiver()
        if not self.game.is_over or receiver in here:
            return None
        return receiver if self.game.history()[self.last_choice()].seat in here else None

    # Playing

    def play(self, notations: Iterable[str]) -> str:
        """Plays as many as are open to somebody here, in turn. Returns the first that was not."""
        self.stop()
        for notation in notations:
            if notation not in map(str, self.legal_moves()):
                return notation
            self.game.play(notation)
            self.policy.played(self.game)
        return ""

    def carry_on(self) -> None:
        """Lets standing orders and the drivers play, until they must wait."""
        game = self.game
        while (seat := game.player) is not None:
            count = len(game.moves)
            if move := self.ordered_move():
                self.stop()
                game.play(move)
            else:
                self.driver(seat).carry_on(game)
            if len(game.moves) == count:
                break
        if self.decider is not Decider.BOT:
            self.bots.rest()

    def stop(self) -> None:
        self.bots.stop()

    def ordered_move(self) -> Move | None:
        """What a person's standing orders play now."""
        game, seat = self.game, self.game.player
        if seat is None or game.tags.bot_at(seat) or not game.tags.orders_at(seat):
            return None
        return game.view().standing_move(game.tags.orders_at(seat))

    def give_seat(self, seat: int, level: str) -> None:
        """Gives a seat to a bot of that level, or with an empty level to a person."""
        self.stop()
        tags = self.game.tags
        bots = tuple(level if other == seat else tags.bot_at(other) for other in range(self.game.players))
        self.game.tags = replace(tags, bots=bots if any(bots) else ())

    def rename(self, seat: int, name: str) -> None:
        names = list(self.game.tags.names or [""] * self.game.players)
        names[seat] = clean_name(name)
        self.game.tags = replace(self.game.tags, names=tuple(names) if any(names) else ())

    def give_order(self, seat: int, order: str, is_given: bool) -> None:
        """Turns one of a seat's standing orders on or off."""
        self.stop()
        tags = self.game.tags
        orders = [tags.orders_at(other) for other in range(self.game.players)]
        orders[seat] = orders[seat] | {order} if is_given else orders[seat] - {order}
        self.game.tags = replace(tags, orders=tuple(orders) if any(orders) else ())

    # Going back

    def last_choice(self, seat: int | None = None) -> int:
        """The number of the latest decision that a person (or that seat) really made; 0 if there is none."""
        history, tags = self.game.history(), self.game.tags
        for number in range(len(history) - 1, 0, -1):
            mover = history[number].seat
            if mover is None or tags.bot_at(mover) or seat not in (None, mover):
                continue
            orders = tags.orders_at(mover)
            if not orders or history[number - 1].view.standing_move(orders) is not history[number].move:
                return number
        return 0

    def undo_to(self) -> int | None:
        """How many decisions undo would leave. Nobody takes back the move of somebody who is elsewhere."""
        number = self.last_choice()
        is_ours = self.game.history()[number].seat in self.people_here()
        # Past a draw everybody would have to agree, and by link nobody can be asked.
        is_final = self.is_by_link and self.game.records_draws and self.game.has_drawn_since(number - 1)
        return self.policy.undo_to(self.game, number - 1 if is_ours and not is_final else None)

    def undo_reveals(self) -> bool:
        """Whether an undo would leave its player knowing what is coming. A recorded draw is made anew."""
        kept, warns = self.undo_to(), self.policy.warns_of_draws and not self.game.records_draws
        later = () if kept is None or not warns else self.game.history()[kept + 1 :]
        return any(moment.reveals for moment in later)

    def undo(self) -> None:
        """Takes back the last choice made here, and all that followed. A finished game is left as it is."""
        kept, count = self.undo_to(), len(self.game.moves)
        if kept is None or self.game.is_over:
            return
        self.stop()
        # An order to pass for the round would otherwise play at once in place of the move taken back.
        movers = {moment.seat for moment in self.game.history()[kept + 1 :]}
        self.game.tags = with_lasting_orders(self.game, movers)
        for _ in range(count - kept):
            self.game.undo()
        self.policy.undone(self.game, count)

    def can_redo(self) -> bool:
        return bool(self.game.undone) and self.allows(Can.REDO)

    def redo(self) -> None:
        """Replays the next undone move, and the bots' and standing orders' moves after it."""
        game = self.game
        if not self.can_redo():
            return
        self.stop()
        game.redo()
        while game.undone and (self.decider is Decider.BOT or self.ordered_move() is game.undone[0]):
            game.redo()
