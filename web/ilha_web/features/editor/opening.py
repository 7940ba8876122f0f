"""Opens the editor, a box that a friend has sent, or the differences of a table's box."""

from ilha.registry import rules_of
from ilha_web.features.editor import OpenDifferences
from ilha_web.features.editor.dialogs import Differences
from ilha_web.features.editor.screen import EditorScreen
from ilha_web.features.editor.shared_box import SharedBoxScreen
from ilha_web.table.screen import TableScreen
from ilha_web.ui import routes
from ilha_web.ui.parts import Outcome, Services


def open_route(services: Services, route: routes.Editor | routes.Box | OpenDifferences) -> Outcome:
    """The screen for one of the editor's routes."""
    if isinstance(route, routes.Editor):
        return EditorScreen(services, rules_of(route.game).name, route.slot)
    return SharedBoxScreen(services, route) if isinstance(route, routes.Box) else None


def open_differences(screen: TableScreen, command: OpenDifferences) -> Differences:
    return Differences(screen.services, screen.table.game.setup.box)
