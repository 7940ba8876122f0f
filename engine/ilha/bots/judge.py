"""Forecasts the end from positions of one game, and counts how many it has seen."""

from collections.abc import Sequence

from ilha.bots.evaluator import evaluator_for
from ilha.bots.features import POINT, Description
from ilha.bots.net import CERTAIN, Forecast, outcome, shipped_net
from ilha.bots.tastes import Liking, Taste
from ilha.core.chance import Chance, HiddenDraw
from ilha.core.move import Move
from ilha.core.state import State
from ilha.game import Game

# In standard points. Inside a search the margin counts too, so that a decided game is still played well.
WIN = 20


class Judge:
    """Forecasts positions for one decision. It sees no secret, and imagines decks wherever a move draws."""

    def __init__(self, game: Game, seed: int, decks: int, style: Taste | None = None) -> None:
        view = game.view()
        self.evaluator = evaluator_for(game.name, view)
        self.net = shipped_net(game.name, game.players, self.evaluator.labels)
        self.chance = Chance(seed * 1_000_003 + len(game.moves))
        self.positions = 0
        self._scale = self.evaluator.scale
        self._decks = [self.chance.below(2**32) for _ in range(decks)]
        self._known: dict[tuple[Description, int], Forecast] = {}
        self._seat = view.active if view.player is None else view.player
        self.style = self.liking(style or Taste())
        self.has_style = bool(style and any(style))
        # A style counts only what is gained from here on, so that a finished game is on the same footing.
        self._first_liking = (
            self.style.of(view, self.evaluator.describe(view)[self._seat][1]) if self.has_style else 0
        )

    def liking(self, taste: Taste) -> Liking:
        """Return a measure of the taste for the seat that is deciding."""
        return Liking(taste, self._seat, self.evaluator.labels, self._scale)

    def after(self, state: State, move: Move) -> list[State]:
        """Return the position after a move, or one for each deck if its line first draws here."""
        try:
            return [_played(state.copy(), move)]
        except HiddenDraw:
            return [_played(state.with_secrets(deck), move) for deck in self._decks]

    def forecast(self, state: State) -> Forecast:
        """Return the expected end. Positions that look alike to the net get the very same object."""
        self.positions += 1
        if state.player is None:
            return outcome(state.scores())
        description = self.evaluator.describe(state)
        bonus = self.style.of(state, description[self._seat][1]) - self._first_liking if self.has_style else 0
        known = self._known.get((description, bonus))
        if known is None:
            known = self._known[description, bonus] = self.net.forecast(description, self._scale)
            # A style adds to the lead but not to the chance, so a bot indulges it least in a close game.
            known[1][self._seat] += bonus
        return known

    def glance(self, state: State, move: Move) -> Forecast:
        """Return the forecast after a move, with no search."""
        return mean([*map(self.forecast, self.after(state, move))])

    def worth(self, forecast: Forecast, seat: int) -> int:
        """Return what the seat plays for, in hundredths of a standard point."""
        chances, leads = forecast
        return chances[seat] * WIN * POINT // CERTAIN + leads[seat] * POINT // self._scale

    def point(self, forecast: Forecast, seat: int) -> int:
        """Return about what one more standard point adds to that worth, which is most in an even game."""
        chance = forecast[0][seat]
        return POINT + WIN * self.evaluator.tuning.swing * 4 * chance * (CERTAIN - chance) // CERTAIN**2


def _played(state: State, move: Move) -> State:
    state.advance(move)
    return state


def mean(forecasts: Sequence[Forecast]) -> Forecast:
    """Return the mean of the forecasts, rounded down."""
    if len(forecasts) == 1:
        return forecasts[0]
    chances, leads = (
        [sum(column) // len(forecasts) for column in zip(*part, strict=True)]
        for part in zip(*forecasts, strict=True)
    )
    return chances, leads
