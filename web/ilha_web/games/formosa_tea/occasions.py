"""The things that happen in Formosa Tea on which a rival has a word to say."""

from ilha.core.message import Event
from ilha.formosa_tea.rules import events
from ilha.formosa_tea.rules.components import GRADES
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.trade import order_refusal


def occasion(event: Event, state: TeaState, seat: int) -> str:
    """What the event is to the rival in that seat, or "" if it is nothing to them."""
    match event:
        case events.Exported() if event.seat == seat:
            return "exported"
        case events.Exported() if _could_fill(state, seat, event):
            return "lost-merchant"
        case events.BatchFinished() if event.grade == "good":
            return "good-batch" if event.seat == seat else "your-good-batch"
        case events.BatchFinished() if event.grade == "poor" and event.seat == seat:
            return "poor-batch"
        case events.ScentingFinished() if event.seat == seat:
            return "scented"
        case events.SoldAtHome() if event.seat == seat:
            return "sold"
    return ""


def _could_fill(state: TeaState, seat: int, sale: events.Exported) -> bool:
    order = tuple((cubes.tea, cubes.count) for cubes in sale.cubes)
    return any(order_refusal(state.estates[seat].store, order, grade) is None for grade in GRADES)
