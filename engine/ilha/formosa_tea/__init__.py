"""Formosa Tea 台灣製茶錄. The rules are in docs/formosa-tea.md."""

from ilha.core.rules import Rules
from ilha.formosa_tea.rules import batches, effects, harvest, process, trade, turn
from ilha.formosa_tea.rules.state import STANDING_ORDERS, TeaState

RULES = Rules(
    name="formosa-tea",
    package=__name__,
    version=1,
    players=range(2, 5),
    moves=(*turn.MOVES, *harvest.MOVES, *batches.MOVES, *process.MOVES, *trade.MOVES, *effects.MOVES),
    start=TeaState,
    has_chance=True,
    standing_orders=STANDING_ORDERS,
)
