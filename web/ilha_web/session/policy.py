"""What a session allows."""

from collections.abc import Sequence

from ilha import Game, Move


class Policy:
    """That of an ordinary game. A lesson narrows it."""

    is_guided = False  # if so there are no hints, reviews, shortcuts, redo or changes of seat
    is_read_only = False  # if so every seat is somebody else's
    has_own_hints = False
    refusal = "tutorial.follow"  # what is said of a legal move that it does not allow

    def allows_analysis(self, game: Game) -> bool:
        """Hints, the review, the scratch board and the coach."""
        return not self.is_guided and (game.is_over or not game.tags.is_unaided)

    def legal_moves(self, game: Game) -> Sequence[Move]:
        return game.legal_moves()

    def played(self, game: Game) -> None:
        """A person here has moved. The policy may answer."""

    def undo_to(self, game: Game, usual: int | None) -> int | None:
        """How many decisions undo would leave."""
        return usual

    def undone(self, game: Game, was_at: int) -> None:
        """The game has been taken back from `was_at` decisions."""
