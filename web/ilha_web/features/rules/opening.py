"""Opens the rules at the right chapter."""

import ilha
from ilha_web.features.rules.book import RulesDialog
from ilha_web.features.rules.screen import RulesScreen
from ilha_web.games.registry import extras_of
from ilha_web.table.screen import TableScreen
from ilha_web.ui import routes
from ilha_web.ui.feature_commands import OpenRules
from ilha_web.ui.parts import Outcome, Services


def open_rules(services: Services, command: routes.Rules | OpenRules) -> Outcome:
    """The rules as a screen, or as a dialog over a screen that is no table."""
    if isinstance(command, routes.Rules):
        return RulesScreen(services, command)
    return RulesDialog(services, ilha.load(command.code).setup) if command.code else None


def open_at_table(screen: TableScreen, command: OpenRules) -> RulesDialog:
    """The rules of the game in play, at the chapter on whatever is being explained."""
    table = screen.table
    chapter = chapter_about(table.game.name, *table.asked) if table.is_explaining else ""
    return RulesDialog(table.services, table.game.setup, chapter)


def chapter_about(game: str, subject: str, move: str) -> str:
    """The id of the chapter on a thing of the board, or else on its move. Empty if there is none."""
    topics = extras_of(game).topics
    names = (subject.partition(" ")[0].rpartition(".")[2], move.partition(" ")[0])
    return next((id_ for name in names for id_, own in topics.items() if name in own.split()), "")
