from ilha_web.dialogs.at_table import TableDialog
from ilha_web.dialogs.preferences import preferences
from ilha_web.markup import Child, Html, h
from ilha_web.names import sitters
from ilha_web.widgets import button, checkbox, icon, player, select


class Menu(TableDialog):
    """Everything that the table's bar has no room for: tools, who sits where, standing orders, settings."""

    name = "menu"

    def body(self) -> Child:
        t, game = self.t, self.table.game
        tools = (
            button("rules", icon("book"), t.say("rules.title")),
            button("explain", icon("help"), t.say("table.explain")),
            button("share", icon("share"), t.say("share.title")),
            bool(game.moves) and button("review", icon("review"), t.say("review.title")),
            bool(game.setup.box.changed) and button("differences", icon("box"), t.say("differences.menu")),
            button("setup", icon("plus"), t.say("menu.new-game"), arg=game.name),
            button("about", icon("info"), t.say("about.title")),
        )
        return [
            h(".tiles", tools),
            h("h3", t.say("menu.seats")),
            (self._seat(seat) for seat in range(game.players)),
            h("h3", t.say("settings.title")),
            preferences(t, self.app.settings),
            h("p.small", t.say("menu.keys")),
        ]

    def _seat(self, seat: int) -> Html:
        t, game = self.t, self.table.game
        orders = game.setup.rules.standing_orders if self.table.sitting.is_here(seat) else ()
        given = game.tags.orders_at(seat)
        ticks = (
            checkbox("order", t.term("order", order), order in given, f"{seat} {order}") for order in orders
        )
        return h(
            ".seat-options",
            h("label.field", player(t, seat), select("sitter", sitters(t), game.tags.bot_at(seat), seat)),
            bool(orders) and h("fieldset", h("legend", t.say("menu.orders", seat=t.name(seat))), ticks),
        )
