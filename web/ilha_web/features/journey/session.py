"""The session of a chapter, which may end before its game does, and what it allows."""

from collections.abc import Sequence

from ilha import Game, Move
from ilha_web.features.journey.attempt import Attempt
from ilha_web.table.session.drivers import Decider, Rivals
from ilha_web.table.session.policy import Can, Policy
from ilha_web.table.session.session import Session


class ChapterPolicy(Policy):
    """Allows every legal move until the chapter ends, and undo as far as its first position."""

    warns_of_draws = False

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self.given_decisions = len(attempt.chapter.opening)
        # These are all about points, so they would mislead where the goal is something else.
        aids = () if attempt.chapter.ends_at_goal else (Can.GET_HINTS, Can.REVIEW, Can.SEE_INTERLUDES)
        self.capabilities = frozenset({Can.PLAY, Can.REDO, Can.GIVE_ORDERS, *aids})

    def legal_moves(self, game: Game) -> Sequence[Move]:
        return () if self._attempt.standing.has_ended else game.legal_moves()

    def undo_to(self, game: Game, usual: int | None) -> int | None:
        return usual if usual is not None and usual >= self.given_decisions else None


class ChapterSession(Session):
    """A session whose bots stop when the chapter ends."""

    def __init__(self, attempt: Attempt, bots: Rivals) -> None:
        self._attempt = attempt
        super().__init__(attempt.game, bots, policy=ChapterPolicy(attempt))

    @property
    def decider(self) -> Decider:
        return Decider.NOBODY if self._attempt.standing.has_ended else super().decider

    def carry_on(self) -> None:
        if self._attempt.standing.has_ended:
            self.bots.rest()
        else:
            super().carry_on()

    def go_back_to(self, decisions: int) -> None:
        """Takes back every later decision, even in a finished game. Redo can play them again."""
        self.stop()
        while len(self.game.moves) > decisions:
            self.game.undo()
