"""What is counted of one seat in a finished game. Each name is a piece of advice in the game's catalogue."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from ilha.core.message import Event
from ilha.formosa_tea.rules import events as tea
from ilha.game import Game, Moment
from ilha.jungle_rumble.rules import events as rumble

E = TypeVar("E", bound=Event)
EARLY = 4  # rounds of Jungle Rumble


def _events(moments: Sequence[Moment], seat: int, kind: type[E]) -> list[E]:
    events = (event for moment in moments for event in moment.events if isinstance(event, kind))
    return [event for event in events if event.values()["seat"] == seat]


def _jungle_rumble(game: Game, seat: int) -> dict[str, float]:
    state: Any = game.view()
    village, history = state.villages[seat], game.history()
    early = [now for before, now in pairwise(history) if before.view.round <= EARLY]
    return {
        "land": len(_events(early, seat, rumble.FieldLaid) + _events(early, seat, rumble.RiverLaid)),
        "water": len(village.land.fields) - len(village.land.watered),
        "banks": state.score_sheet(seat)["rivers"],
        "shops": sum(sale.good == "food" for sale in _events(history, seat, rumble.Sold)),
        "waking": len(_events(history, seat, rumble.Woke)),
        "feeding": len(_events(history, seat, rumble.Dismissed)),
    }


def _formosa_tea(game: Game, seat: int) -> dict[str, float]:
    state: Any = game.view()
    sheet, history = state.score_sheet(seat), game.history()
    return {
        "passing": len(_events(history, seat, tea.Passed)),
        "batches": len(_events(history, seat, tea.BatchFinished)),
        "merchants": len(state.estates[seat].merchants),
        "technology": sheet["technology"],
        "scenting": sheet["scented"],
        "events": sheet["events"],
    }


HABITS: dict[str, Callable[[Game, int], dict[str, float]]] = {
    "jungle-rumble": _jungle_rumble,
    "formosa-tea": _formosa_tea,
}
