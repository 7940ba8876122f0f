from collections.abc import Sequence
from typing import Any, Never

from ilha.core.tags import LONGEST_NAME
from ilha_web.screens import routes
from ilha_web.screens.commands import OpenAbout
from ilha_web.screens.dialogs.preferences import preferences
from ilha_web.screens.table.commands import (
    Explain,
    GiveOrder,
    GiveSeat,
    GoOnline,
    OpenPage,
    RenameSeat,
    TryOut,
)
from ilha_web.screens.table.table import Companion, Table, TableDialog
from ilha_web.ui.commands import OpenScores
from ilha_web.ui.markup import Child, h
from ilha_web.ui.names import sitters
from ilha_web.ui.widgets import button, checkbox, icon, player, seat_mark, select, text_field


class Menu(TableDialog[Never]):
    """Everything that the table's bar has no room for: tools, who sits where, standing orders, settings."""

    name = "menu"

    def __init__(self, table: Table, companions: Sequence[Companion[Any]]) -> None:
        super().__init__(table)
        self._companions = companions

    def body(self) -> Child:
        t, game, is_free = self.t, self.table.game, not self.table.session.policy.is_guided
        tools = (
            button(routes.Home(), icon("home"), t.say("app.home")),
            button(OpenPage("rules"), icon("book"), t.say("rules.title")),
            button(Explain(), icon("help"), t.say("table.explain")),
            button(OpenScores(), icon("list"), t.say("scores.title")),
            button(OpenPage("share"), icon("share"), t.say("share.title")),
            self.table.can_review and button(OpenPage("review"), icon("review"), t.say("review.title")),
            self.table.can_try_out and button(TryOut(), icon("edit"), t.say("scratch.open")),
            bool(game.setup.box.changed)
            and button(OpenPage("differences"), icon("box"), t.say("differences.menu")),
            self.table.can_go_online and button(GoOnline(), icon("online"), t.say("online.go")),
            [companion.menu() for companion in self._companions],
            button(routes.Setup(game.name), icon("plus"), t.say("menu.new-game")),
            button(OpenAbout(), icon("info"), t.say("about.title")),
        )
        seats = [self._seat(seat) for seat in range(game.players)]
        return [
            h(".tiles", tools),
            game.setup.rules.has_chance and h("p.small", t.say("deal.number", seed=game.setup.seed)),
            is_free
            and not self.table.session.policy.is_read_only
            and any(seats)
            and [h("h3", t.say("menu.seats")), seats],
            h("h3", t.say("settings.title")),
            preferences(t, self.services.library.settings),
            h("p.small", t.say("menu.keys")),
        ]

    def _seat(self, seat: int) -> Child:
        t, game = self.table.naming, self.table.game
        orders = game.setup.rules.standing_orders if seat in self.table.session.people_here() else ()
        given = game.tags.orders_at(seat)
        ticks = (checkbox(GiveOrder(seat, order, order in given), t.term("order", order)) for order in orders)
        if self.table.is_online and not orders:
            return None  # seats change hands in the room's own dialog
        label = t.say("setup.sitter", number=seat + 1)
        sitter = select(GiveSeat(seat, game.tags.bot_at(seat)), sitters(t), aria_label=label)
        name = text_field(
            RenameSeat(seat, game.tags.names[seat] if game.tags.names else ""),
            placeholder=t.name(seat),
            maxlength=LONGEST_NAME,
            aria_label=t.say("setup.name", number=seat + 1),
        )
        return h(
            ".seat-options",
            player(t, seat) if self.table.is_online else h(".seat-row", seat_mark(seat), name, sitter),
            bool(orders) and h("fieldset", h("legend", t.say("menu.orders", seat=t.name(seat))), ticks),
        )
