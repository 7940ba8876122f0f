"""The positions that a room's games have passed through. One record is one object, however it was reached."""

from collections.abc import Iterator

from ilha import Game, Move


class Position:
    __slots__ = ("_next", "count", "game", "move", "previous")

    def __init__(self, game: Game, previous: "Position | None" = None, move: Move | None = None) -> None:
        self.game = game  # shared, so copy it before playing on it
        self.previous = previous
        self.move = move
        self.count: int = previous.count + 1 if previous else 0
        self._next: dict[str, Position] = {}

    @classmethod
    def of(cls, game: Game) -> "Position":
        position = cls(Game(game.setup, game.tags))
        for move in game.moves:
            position = position.after(move.notation)
        return position

    def after(self, notation: str) -> "Position":
        """Raises IllegalMove."""
        if notation not in self._next:
            game = self.game.copy()
            game.play(notation)
            move = game.moves[-1]
            return self._next.setdefault(move.notation, Position(game, self, move))
        return self._next[notation]

    def since(self, kept: int) -> Iterator["Position"]:
        """The positions of more decisions than that, from this one backwards."""
        position: Position | None = self
        while position and position.count > kept:
            yield position
            position = position.previous

    def at(self, count: int) -> "Position":
        return [*self.since(count - 1)][-1]

    @property
    def reveals(self) -> bool:
        """Whether the decision that led here showed something that was hidden."""
        if not (self.previous and self.move):
            return False
        preview = self.previous.game.preview(self.move)
        return preview.stopped_at_secret or any(event.reveals for event in preview.events)
