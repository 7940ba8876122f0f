"""Set-up: who plays, and with which box and deal."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.table.table import Place, Table
from ilha_web.ui import routes
from ilha_web.ui.markup import Child
from ilha_web.ui.parts import Services
from ilha_web.ui.widgets import button, icon


def _is_deal(services: Services, route: routes.Open) -> bool:
    """Whether the text, such as a pasted message, holds the link of a deal."""
    return routes.Deal("ILHA").address() in route.text


def _buttons(table: Table, place: Place) -> Child:
    return place == "menu" and button(
        routes.Setup(table.game.name), icon("plus"), table.t.say("menu.new-game")
    )


def _load() -> FeatureCode:
    from ilha_web.features.setup.screen import open_setup

    return FeatureCode(open=open_setup)


FEATURE = Feature(
    "setup", _load, routes.Setup | routes.NewGame | routes.Deal, opens_link=_is_deal, table_buttons=_buttons
)
