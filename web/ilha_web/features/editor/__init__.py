"""The box editor: a player's own values for a game's components."""

from collections.abc import Mapping

from ilha_web.features import Feature, FeatureCode
from ilha_web.platform.wire import Command
from ilha_web.platform.worker import Job
from ilha_web.table.session.policy import Can
from ilha_web.table.table import Place, Table
from ilha_web.ui import routes
from ilha_web.ui.markup import Child
from ilha_web.ui.widgets import button, icon, tool


class OpenDifferences(Command):
    """Shows how the table's box differs from the shipped one."""


def _buttons(table: Table, place: Place) -> Child:
    if not table.game.setup.box.changed:
        return None
    t = table.t
    if place == "bar" and table.session.allows(Can.PLAY):
        return tool(OpenDifferences(), "box", t.say("differences.button"), id="own-box", also="roomy")
    return place == "menu" and button(OpenDifferences(), icon("box"), t.say("differences.menu"))


def _jobs() -> Mapping[str, Job]:
    from ilha_web.features.editor.trial_job import trial

    return {"trial": trial}


def _load() -> FeatureCode:
    from ilha_web.features.editor.opening import open_differences, open_route

    return FeatureCode(open=open_route, at_table=open_differences)


FEATURE = Feature(
    "editor", _load, routes.Editor | routes.Box | OpenDifferences, table_buttons=_buttons, load_jobs=_jobs
)
