"""What a scratch board allows: any legal move, but never a hidden draw."""

from collections.abc import Sequence

from ilha import Game, Move
from ilha.game import Moment
from ilha_web.table.session.policy import Can, Policy


class ScratchPolicy(Policy):
    """The policy of a scratch board, which also counts the moves made on it."""

    # No seat may go to a bot, which would play on past a draw.
    capabilities = frozenset({Can.PLAY, Can.GET_HINTS})
    warns_of_draws = False

    def __init__(self, start: int) -> None:
        self.start = start  # decisions
        # A move that draws is shown as far as the draw, and never enters the game.
        self.blind: Moment | None = None

    def allows(self, capability: Can, game: Game) -> bool:
        return super().allows(capability, game) and not (self.blind and capability is Can.GET_HINTS)

    def legal_moves(self, game: Game) -> Sequence[Move]:
        return () if self.blind else game.legal_moves()

    def undo_to(self, game: Game, usual: int | None) -> int | None:
        return self.start + self.steps(game) - 1 if self.steps(game) else None

    def steps(self, game: Game) -> int:
        return len(game.moves) - self.start + bool(self.blind)

    def play(self, game: Game, notation: str) -> None:
        """Plays a legal move. One that would make a hidden draw is only previewed, in `blind`."""
        for move in self.legal_moves(game):
            if move.notation == notation:
                preview = game.preview(move)
                if preview.stopped_at_secret:
                    self.blind = Moment(game.player, move, preview.events, preview.after)
                else:
                    game.play(move)
                return

    def rewind(self, game: Game, steps: int) -> None:
        """Undoes moves until only `steps` of those made on this board are left."""
        while self.steps(game) > max(steps, 0):
            if self.blind:
                self.blind = None
            else:
                game.undo()
