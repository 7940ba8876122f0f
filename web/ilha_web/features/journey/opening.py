"""Opens the screen for each of the journey's routes."""

from typing import Any

from ilha.registry import rules_of
from ilha_web.features.journey.chapter import chapter_count, load_chapter
from ilha_web.features.journey.map import JourneyMap
from ilha_web.features.journey.playing import open_chapter
from ilha_web.storage.journey import Progress
from ilha_web.ui import routes
from ilha_web.ui.parts import Screen, Services


def open_route(services: Services, route: routes.Learn | routes.Journey) -> Screen[Any] | routes.Route:
    """A chapter, or the map if there is none of that number. A game with no chapters shows its rules."""
    game = rules_of(route.game).name
    if not chapter_count(game):
        return routes.Rules(game)
    Progress(services.store.storage, game).keep_lesson_credit()
    number = route.chapter if isinstance(route, routes.Journey) else 1
    if 1 <= number <= chapter_count(game):
        return open_chapter(services, load_chapter(game, number))
    return JourneyMap(services, game)
