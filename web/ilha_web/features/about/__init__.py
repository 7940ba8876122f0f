"""The About dialog: credits, the version and the licences."""

from ilha_web.features import Feature, FeatureCode
from ilha_web.table.table import Place, Table
from ilha_web.ui.feature_commands import OpenAbout
from ilha_web.ui.markup import Child
from ilha_web.ui.widgets import button, icon


def _buttons(table: Table, place: Place) -> Child:
    return place == "menu" and button(OpenAbout(), icon("info"), table.t.say("about.title"))


def _load() -> FeatureCode:
    from ilha_web.features.about.dialog import About

    return FeatureCode(open=lambda services, _: About(services))


FEATURE = Feature("about", _load, OpenAbout, table_buttons=_buttons, reads_every_game=True)
