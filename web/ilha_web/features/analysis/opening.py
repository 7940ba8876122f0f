"""Opens a hint, the review or the scratch board at a table, and the screen of a mistake to try again."""

from ilha_web.features.analysis import OpenReview, can_hint, can_review, can_try_out
from ilha_web.features.analysis.coach import Coach
from ilha_web.features.analysis.exercise_screen import open_exercise
from ilha_web.features.analysis.hints import Hints
from ilha_web.features.analysis.review import Reviewer
from ilha_web.features.analysis.scratch import show_line
from ilha_web.platform.wire import Command
from ilha_web.table.screen import TableScreen
from ilha_web.ui import routes
from ilha_web.ui.commands import Close
from ilha_web.ui.feature_commands import AskHint, TryOut
from ilha_web.ui.parts import Outcome, Services


def open_route(services: Services, command: Command) -> Outcome:
    """The next mistake to try again, or the home screen if none is left."""
    return (open_exercise(services) or routes.Home()) if isinstance(command, routes.Exercise) else None


def at_table(screen: TableScreen, command: AskHint | TryOut | OpenReview) -> Outcome:
    """Gives the help that was asked for, if the table's policy allows it."""
    table = screen.table
    match command:
        case AskHint() if can_hint(table):
            _clear_board(screen)
            screen.plugin(Hints).ask()
            outcome: Outcome = Close()
        case OpenReview() if can_review(table):
            _clear_board(screen)
            outcome = screen.plugin(Reviewer).open()
        case TryOut() if can_try_out(table):
            show_line(table, len(table.game.moves[: table.shown]))
            outcome = Close()
        case _:
            return None
    table.session.is_aided |= not table.game.is_over
    return outcome


def join_coach(screen: TableScreen) -> None:
    screen.plugin(Coach)


def _clear_board(screen: TableScreen) -> None:
    """Closes the last hint, mistake or warning, since only one of them can mark the board at a time."""
    for plugin in screen.plugins:
        if isinstance(plugin, Hints | Reviewer | Coach):
            plugin.close()
