"""Every move that could ever be legal with one box and player count, in a fixed order."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import product
from typing import Any

from ilha.core.move import Move
from ilha.core.rules import Setup
from ilha.formosa_tea.rules import batches, effects, harvest, process, trade, turn
from ilha.formosa_tea.rules.components import (
    GRADES,
    MOISTURES,
    MOST_SCENTED,
    TEAS,
    TRACKS,
    Components,
    components,
)


def every_move(setup: Setup) -> tuple[Move, ...]:
    """Return every move that could be legal with this set-up."""
    return _moves(components(setup.box, setup.players))


@lru_cache(maxsize=4)
def _moves(box: Components) -> tuple[Move, ...]:
    leaves, berths = (*TEAS, "mixed"), range(1, len(box.export_rewards) + 1)
    fields: dict[Callable[..., Move], list[Iterable[Any]]] = {
        turn.Pass: [],
        turn.End: [],
        turn.UseToken: [box.tokens],
        turn.PlaceSkill: [box.skills, TRACKS],
        harvest.Harvest: [box.spaces, (*leaves, "none")],
        harvest.Pick: [box.spaces, leaves],
        harvest.TakeBud: [],
        harvest.Discard: [TEAS, MOISTURES],
        batches.Make: [TEAS],
        batches.Scent: [TEAS, range(1, MOST_SCENTED + 1)],
        batches.Finish: [TRACKS],
        process.Step: [],
        process.Rush: [],
        process.LayBud: [TEAS],
        process.Skip: [],
        trade.Export: [berths, [card.number for card in box.merchants], GRADES],
        trade.Block: [berths],
        trade.Sell: [trade.SALES],
        effects.Dry: [TEAS],
        effects.Aroma: [TEAS],
        effects.Advance: [TRACKS],
        effects.Research: [TEAS],
        effects.GainToken: [box.tokens],
        effects.GainSkill: [box.skills],
    }
    return tuple(kind(*values) for kind, choices in fields.items() for values in product(*choices))
