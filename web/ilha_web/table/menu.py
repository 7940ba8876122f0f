"""The table's menu."""

from collections.abc import Sequence
from typing import Any, Never

from ilha.core.tags import LONGEST_NAME
from ilha_web.table.commands import Explain, GiveSeat, RenameSeat
from ilha_web.table.session.policy import Can
from ilha_web.table.standing_orders import order_ticks
from ilha_web.table.table import Table, TableDialog, TablePlugin
from ilha_web.ui import routes
from ilha_web.ui.commands import OpenScores
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import seat_choices
from ilha_web.ui.preferences import preferences
from ilha_web.ui.widgets import button, icon, player, seat_mark, select, text_field


class Menu(TableDialog[Never]):
    """Everything that the table's bar has no room for: tools, who sits where, standing orders, settings."""

    name = "menu"

    def __init__(self, table: Table, plugins: Sequence[TablePlugin[Any]]) -> None:
        super().__init__(table)
        self._plugins = plugins

    def body(self) -> Child:
        t, table, game = self.t, self.table, self.table.game
        tools = (
            button(routes.Home(), icon("home"), t.say("app.home")),
            button(Explain(), icon("help"), t.say("table.explain")),
            button(OpenScores(), icon("list"), t.say("scores.title")),
            [plugin.buttons("menu") for plugin in self._plugins],
            table.feature_buttons(table, "menu"),
        )
        seats = [self._seat(seat) for seat in range(game.players)]
        return [
            h(".tiles", tools),
            game.setup.rules.has_chance and h("p.small", t.say("deal.number", seed=game.setup.seed)),
            any(seats) and [h("h3", t.say("menu.seats")), seats],
            h("h3", t.say("settings.title")),
            preferences(t, self.services.store.settings),
            h("p.small", t.say("menu.keys")),
        ]

    def _seat(self, seat: int) -> Child:
        t, game = self.table.naming, self.table.game
        session = self.table.session
        can_edit, orders = session.allows(Can.EDIT_SEATS), order_ticks(self.table, seat)
        if not can_edit and not orders:
            return None
        label = t.say("setup.sitter", number=seat + 1)
        sitter = select(GiveSeat(seat, game.tags.bot_at(seat)), seat_choices(t), aria_label=label)
        name = text_field(
            RenameSeat(seat, game.tags.names[seat] if game.tags.names else ""),
            placeholder=t.name(seat),
            maxlength=LONGEST_NAME,
            aria_label=t.say("setup.name", number=seat + 1),
        )
        return h(
            ".seat-options",
            h(".seat-row", seat_mark(seat), name, sitter) if can_edit else player(t, seat),
            orders,
        )
