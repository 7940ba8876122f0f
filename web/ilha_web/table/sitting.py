"""Who sits at a game, who decides next, and how far undo goes."""

from dataclasses import replace
from typing import Literal

from ilha import Game, Move

Decider = Literal["here", "bot", "away", "nobody"]


class Sitting:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.guests: set[int] = set()  # seats of a game by link that are played here after all

    @property
    def decider(self) -> Decider:
        seat = self.game.player
        if seat is None:
            return "nobody"
        if self.game.tags.bot_at(seat):
            return "bot"
        return "here" if self.is_here(seat) else "away"

    def is_here(self, seat: int) -> bool:
        tags = self.game.tags
        return not tags.bot_at(seat) and (tags.receiver in (None, seat) or seat in self.guests)

    def people_here(self) -> list[int]:
        return [seat for seat in range(self.game.players) if self.is_here(seat)]

    def viewer(self) -> int:
        """The decider if that is somebody here, else whoever here decided last."""
        game, here = self.game, self.people_here()
        if game.player is not None and (game.player in here or not here):
            return game.player
        last = (moment.seat for moment in reversed(game.history()) if moment.seat in here)
        return next(last, here[0] if here else 0) or 0

    def ordered_move(self) -> Move | None:
        """What a person's standing orders play now."""
        game, seat = self.game, self.game.player
        if seat is None or game.tags.bot_at(seat) or not game.tags.orders_at(seat):
            return None
        return game.view().standing_move(game.tags.orders_at(seat))

    def follow_orders(self) -> None:
        while move := self.ordered_move():
            self.game.play(move)

    def last_choice(self, seat: int | None = None) -> int:
        """The number of the latest decision that a person (or that seat) really made; 0 if there is none."""
        history, tags = self.game.history(), self.game.tags
        for number in range(len(history) - 1, 0, -1):
            moment = history[number]
            mover = moment.seat or 0
            if tags.bot_at(mover) or seat not in (None, mover):
                continue
            orders = tags.orders_at(mover)
            if not orders or history[number - 1].view.standing_move(orders) is not moment.move:
                return number
        return 0

    def undo_to(self) -> int | None:
        """How many decisions undo would leave. Nobody takes back the move of somebody who is elsewhere."""
        number = self.last_choice()
        return number - 1 if number and self.is_here(self.game.history()[number].seat or 0) else None

    def undo_reveals(self) -> bool:
        kept = self.undo_to()
        return kept is not None and any(moment.reveals for moment in self.game.history()[kept + 1 :])

    def undo(self) -> None:
        kept = self.undo_to()
        for _ in range(0 if kept is None else len(self.game.moves) - kept):
            self.game.undo()

    def redo(self) -> None:
        game = self.game
        if game.undone:
            game.redo()
        while game.undone and (self.decider == "bot" or self.ordered_move() is game.undone[0]):
            game.redo()

    def seat(self, seat: int, level: str) -> None:
        """Gives a seat to a bot of that level, or to a person."""
        tags = self.game.tags
        bots = tuple(level if other == seat else tags.bot_at(other) for other in range(self.game.players))
        self.game.tags = replace(tags, bots=bots if any(bots) else ())

    def order(self, seat: int, order: str, given: bool) -> None:
        tags = self.game.tags
        orders = [tags.orders_at(other) for other in range(self.game.players)]
        orders[seat] = orders[seat] | {order} if given else orders[seat] - {order}
        self.game.tags = replace(tags, orders=tuple(orders) if any(orders) else ())

    def owes_result(self) -> bool:
        """Whether a game by link ended here, so that the others have yet to hear of it."""
        if not self.game.is_over or self.next_receiver() in (None, *self.people_here()):
            return False
        return self.is_here(self.game.history()[self.last_choice()].seat or 0)

    def next_receiver(self) -> int | None:
        """Whose seat a link sent from here is for; None when it is not a game by link."""
        game, receiver = self.game, self.game.tags.receiver
        if receiver is None or self.decider == "away":
            return None if receiver is None else game.player
        others = (seat for seat in game.view().clockwise_from(receiver)[1:] if not game.tags.bot_at(seat))
        return next(others, receiver)
