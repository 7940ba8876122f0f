"""The positions that a room's games have passed through. One record is one object, however it was reached."""

from collections.abc import Iterator

from ilha import Game, IllegalMove
from ilha.core.events import NotAMove
from ilha.core.steps import notation_in


def steps_of(game: Game) -> tuple[str, ...]:
    """`Game.steps`, without the replay that it needs to find that a game without chance drew nothing."""
    return game.steps if game.setup.rules.has_chance else tuple(map(str, game.moves))


class Position:
    """A game after some decisions, linked to the positions before and after it."""

    __slots__ = ("_next", "count", "game", "previous")

    def __init__(self, game: Game, previous: "Position | None" = None) -> None:
        self.game = game  # It is shared, so copy it before playing on it.
        self.previous = previous
        self.count: int = previous.count + 1 if previous else 0
        self._next: dict[tuple[str, bool], Position] = {}

    @classmethod
    def of(cls, game: Game) -> "Position":
        """The game's present position, with all the earlier ones behind it."""
        start = Game(game.setup, game.tags)
        if game.records_draws:
            start.record_draws()
        position = cls(start)
        for step in game.steps if game.records_draws else map(str, game.moves):
            position = position.after(step, is_seeded=not game.records_draws)
        return position

    def after(self, step: str, *, is_seeded: bool = False) -> "Position":
        """The position after a decision with its draws. Raises IllegalMove.

        A seeded step is only a move, whose draws follow from the seed. Release 0.2.0 wrote those.
        """
        key = (step, is_seeded and self.game.setup.rules.has_chance)
        if key not in self._next:
            game = self.game.copy()
            if (is_seeded and not game.records_draws) or not game.setup.rules.has_chance:
                game.play(step)
            else:
                game.play_step(step)
            if notation_in(step) != game.moves[-1].notation:
                raise IllegalMove(NotAMove(step))  # A second spelling would make a second object.
            self._next[key] = Position(game, self)
        return self._next[key]

    def since(self, kept: int) -> Iterator["Position"]:
        """The positions of more decisions than that, from this one backwards."""
        position: Position | None = self
        while position and position.count > kept:
            yield position
            position = position.previous

    def at(self, count: int) -> "Position":
        """The earlier position of that many decisions."""
        return [*self.since(count - 1)][-1]
