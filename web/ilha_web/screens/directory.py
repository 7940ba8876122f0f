"""The screen for each route. Each is imported when it is first asked for, so that the page starts sooner."""

from typing import Any

import ilha
from ilha.registry import rules_of
from ilha_web.screens import routes
from ilha_web.screens.parts import Screen, Services


def screen_for(services: Services, route: routes.Route) -> Screen[Any]:
    """Raises the engine's refusal if the route names no game that can be opened."""
    match route:
        case routes.Open(text) if routes.Deal("ILHA").address() in text:
            return screen_for(services, routes.Deal(text))
        case routes.Deal(code):
            from ilha_web.screens.setup import SetupScreen

            setup = ilha.load(code).setup
            return SetupScreen(services, setup.rules, deal=setup)
        case routes.Results():
            from ilha_web.screens.results import ResultsScreen

            return ResultsScreen(services)
        case routes.Open(text, is_own, seats):
            from ilha_web.screens.joining import way_in
            from ilha_web.screens.table.opening import open_game

            return way_in(services, text, is_own) or open_game(services, text, is_own, map(int, seats))
        case routes.Setup(game, box):
            from ilha_web.screens.setup import SetupScreen

            return SetupScreen(services, rules_of(game), box)
        case routes.Learn(game):
            from ilha_web.screens.table.lesson import open_lesson

            return open_lesson(services, rules_of(game).name)
        case routes.Rules():
            from ilha_web.screens.rules.screen import RulesScreen

            return RulesScreen(services, route)
        case routes.Advice(game):
            from ilha_web.screens.advice import AdviceScreen

            return AdviceScreen(services, rules_of(game).name)
        case routes.Puzzles(game):
            from ilha_web.screens.puzzles.listing import PuzzleList

            return PuzzleList(services, rules_of(game))
        case routes.Puzzle(game, number):
            from ilha_web.screens.puzzles.solving import open_puzzle

            return open_puzzle(services, rules_of(game), number)
        case routes.Daily():
            from ilha_web.screens.puzzles.solving import open_daily

            return open_daily(services)
        case routes.Record():
            from ilha_web.screens.record import RecordScreen

            return RecordScreen(services)
        case routes.Exercise():
            from ilha_web.screens.exercise import open_exercise

            if screen := open_exercise(services):
                return screen
        case routes.ScorePad(game, players, box):
            from ilha_web.screens.pad.screen import PadScreen

            return PadScreen(services, rules_of(game), players, box)
        case routes.Box():
            from ilha_web.screens.editor.shared_box import SharedBoxScreen

            return SharedBoxScreen(services, route)
        case routes.Editor(game, slot):
            from ilha_web.screens.editor.screen import EditorScreen

            return EditorScreen(services, rules_of(game).name, slot)
    from ilha_web.screens.home.screen import HomeScreen

    return HomeScreen(services)
