"""A seat's standing orders: their ticks, and the notice for a player who starts with some."""

from typing import Never

from ilha_web.platform.wire import Command
from ilha_web.storage.entries import CACHE
from ilha_web.table.commands import GiveOrder
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Table, TableDialog, TablePlugin
from ilha_web.ui.commands import Close
from ilha_web.ui.markup import Child, h
from ilha_web.ui.notices import Notice
from ilha_web.ui.parts import Outcome
from ilha_web.ui.widgets import button, checkbox

_NOTICE = "starting-orders"
_TOLD = f"{CACHE}orders-told"  # The ids of the latest games in which this device has been told.
_MOST_TOLD = 50


class OpenOrders(Command):
    """Shows the standing orders of this device's seats."""


def order_ticks(table: Table, seat: int) -> Child:
    """A tick for each order that the seat may give from this device, or None if there is none."""
    t, session, given = table.naming, table.session, table.game.tags.orders_at(seat)
    may_give = seat in session.people_here() and session.allows(Can.GIVE_ORDERS)
    ticks = [
        checkbox(GiveOrder(seat, order, order in given), t.term("order", words))
        for order, words in (table.game.view().open_orders(given) if may_give else {}).items()
    ]
    return h("fieldset", h("legend", t.say("menu.orders", seat=t.name(seat))), ticks) if ticks else None


class OrdersDialog(TableDialog[Never]):
    """The standing orders of this device's seats, to read and change."""

    name = "standing-orders"

    def body(self) -> Child:
        t, table = self.t, self.table
        return [
            h("p", t.say("standing-orders.about")),
            [h(".seat-options", order_ticks(table, seat)) for seat in table.session.people_here()],
            h(".row", button(Close(), t.say("app.done"), also="primary")),
        ]


class StartingOrders(TablePlugin[OpenOrders]):
    """Tells a player who sits down with the suggested orders, until they have answered or moved."""

    commands = OpenOrders

    def __init__(self, table: Table, game_id: str) -> None:
        """A room passes the id of its first game, so that a rematch does not tell them again."""
        super().__init__(table)
        self._game_id = game_id
        self._is_due = game_id not in self._told()
        self._shown_at: int | None = None  # The number of decisions when the notice appeared.

    def handle(self, command: OpenOrders) -> Outcome:
        self.services.notices.dismiss(_NOTICE)
        return OrdersDialog(self.table)

    def before_render(self) -> None:
        t, game, session, notices = self.t, self.table.game, self.table.session, self.services.notices
        suggested = frozenset(game.setup.rules.suggested_orders)
        if not (self._is_due and suggested and session.is_between_devices):
            return
        seats = session.people_here()
        if self._shown_at is None:
            if not game.is_over and any(game.tags.orders_at(seat) == suggested for seat in seats):
                self._shown_at = len(game.moves)
                words = t.say("standing-orders.given", count=len(suggested))
                notices.tell(Notice(_NOTICE, words, (t.say("standing-orders.see"), OpenOrders())))
        elif _NOTICE not in notices.shown or max(map(session.last_choice, seats), default=0) > self._shown_at:
            self._is_due = False
            notices.dismiss(_NOTICE)
            self.services.store.storage.write(_TOLD, " ".join([*self._told(), self._game_id][-_MOST_TOLD:]))

    def _told(self) -> list[str]:
        return self.services.store.storage.read(_TOLD).split()
