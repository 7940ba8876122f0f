"""What a session allows, as named capabilities."""

from collections.abc import Sequence
from enum import Enum, auto

from ilha import Game, Move


class Can(Enum):
    """Something that a policy may allow at a table."""

    PLAY = auto()  # Somebody at this screen may hold a seat. Without it, the game is only watched.
    SAVE = auto()  # The game is one of this device's own, to be kept and counted.
    GET_HINTS = auto()  # For the present position.
    REVIEW = auto()  # Analyse any position, and try moves on a scratch board.
    GET_COACHED = auto()
    REDO = auto()
    BRANCH = auto()  # Begin another game from an earlier position.
    EDIT_SEATS = auto()  # Rename a seat, or give it to a bot or a person.
    GIVE_ORDERS = auto()  # Standing orders.
    INVITE = auto()  # Take the game to other devices.
    SEE_RESULT = auto()  # The score sheet opens by itself at the end.
    SEE_INTERLUDES = auto()  # Big moments, such as a round's end, are shown over the board.


class Policy:
    """The policy of an ordinary game. A chapter, a puzzle or a watcher has a narrower one."""

    capabilities = frozenset(Can)
    warns_of_draws = True  # Whether undo asks first before it goes back past a hidden draw.
    refusal = "table.not-allowed"  # The key of what is said about a legal move that it does not allow.
    given_decisions = (
        0  # How many of the first decisions were not the players' own. Nobody is blamed for them.
    )

    def allows(self, capability: Can, game: Game) -> bool:
        """Whether this is allowed now. A game that was begun without aids gets none until it is over."""
        is_aid = capability in (Can.GET_HINTS, Can.REVIEW, Can.GET_COACHED)
        return capability in self.capabilities and not (is_aid and game.tags.is_unaided and not game.is_over)

    def legal_moves(self, game: Game) -> Sequence[Move]:
        """The moves that a person here may play."""
        return game.legal_moves()

    def played(self, game: Game) -> None:
        """Called after a person here has moved, so that the policy may answer."""

    def undo_to(self, game: Game, usual: int | None) -> int | None:
        """How many decisions undo would leave. `usual` is the answer in an ordinary game."""
        return usual

    def undone(self, game: Game, was_at: int) -> None:
        """Called after the game has been taken back from `was_at` decisions."""
