"""Opens the screen for each of the puzzles' routes."""

from typing import Any

from ilha.registry import rules_of
from ilha_web.features.puzzles.listing import PuzzleList
from ilha_web.features.puzzles.solving import open_daily, open_puzzle
from ilha_web.ui import routes
from ilha_web.ui.parts import Screen, Services


def open_route(services: Services, route: routes.Puzzles | routes.Puzzle | routes.Daily) -> Screen[Any]:
    """The list, one puzzle, or today's."""
    match route:
        case routes.Puzzles(game):
            return PuzzleList(services, rules_of(game))
        case routes.Puzzle(game, number):
            return open_puzzle(services, rules_of(game), number)
        case routes.Daily():
            return open_daily(services)
