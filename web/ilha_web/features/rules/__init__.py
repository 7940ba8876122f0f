"""The rules of each game, as a screen and as a dialog at the table."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Place, Table
from ilha_web.ui import routes
from ilha_web.ui.feature_commands import OpenRules
from ilha_web.ui.markup import Child
from ilha_web.ui.widgets import button, icon, tool


def _buttons(table: Table, place: Place) -> Child:
    t = table.t
    match place:
        case "bar" if table.session.allows(Can.PLAY):
            return tool(OpenRules(), "book", t.say("rules.title"), id="rules", also="wide")
        case "menu":
            return button(OpenRules(), icon("book"), t.say("rules.title"))
        case "explaining":
            return button(OpenRules(), t.say("rules.read"), id="read-rule")
    return None


def _load() -> FeatureCode:
    from ilha_web.features.rules.opening import open_at_table, open_rules

    return FeatureCode(open=open_rules, at_table=open_at_table)


FEATURE = Feature(
    "rules", _load, routes.Rules | OpenRules, table_buttons=_buttons, dialog_addresses={"rules": OpenRules()}
)
