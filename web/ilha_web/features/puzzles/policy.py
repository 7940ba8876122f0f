"""A puzzle as a policy: every legal move is open until the aim is met or missed."""

from collections.abc import Sequence

from ilha import Game, Move
from ilha.puzzle.attempt import Attempt
from ilha_web.table.session.policy import Can, Policy


class PuzzlePolicy(Policy):
    """Allows moves until the puzzle is solved or failed, and has each move judged."""

    capabilities = frozenset({Can.PLAY, Can.GET_HINTS})
    warns_of_draws = False
    refusal = "puzzle.no-more-moves"

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt

    def legal_moves(self, game: Game) -> Sequence[Move]:
        return game.legal_moves() if self.attempt.is_open else ()

    def played(self, game: Game) -> None:
        self.attempt.judge()

    def undo_to(self, game: Game, usual: int | None) -> int | None:
        return self.attempt.last_choice
