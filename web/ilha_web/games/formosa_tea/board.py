"""The whole board: the hill, the town below it, and the players' estates around them.

`Scene.hidden` and `Scene.spot` take the areas' names: rivals, weather, events, supply, bushes-ROW, track-ROW,
queue, merchants, berths and road, and each seat's plate, baskets, factories, store and technology. The parts
buds, perks, forecast and factory-TRACK can also be hidden, and the workers, factory-TRACK and
batches pointed at.
"""

from ilha_web.games.formosa_tea.estate import estate, rivals
from ilha_web.games.formosa_tea.event_views import lately
from ilha_web.games.formosa_tea.harbour import berths
from ilha_web.games.formosa_tea.hillside import bushes
from ilha_web.games.formosa_tea.layout import LARGE_TEXT, Layout, layout
from ilha_web.games.formosa_tea.merchants import merchants, queue
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.games.formosa_tea.road import road
from ilha_web.games.formosa_tea.sky import events, supply, weather
from ilha_web.games.formosa_tea.tracks import track
from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import Child, Html, classes
from ilha_web.ui.pieces import piece

_LEAST_STREET = 70  # The houses behind the merchants are drawn only if they have this much height.


def board(scene: TeaScene) -> Html:
    """Draw the position, laid out for the scene's size."""
    state, scores, recent = scene.state, scene.state.scores(), lately(scene.history)
    at = layout(scene.room, state.players, state.box.columns)
    hill, town = at.hill, at.town
    nearest = scene.viewer if at.rivals else min(scene.people_here, default=scene.viewer)
    places = tuple(zip(state.clockwise_from(nearest), at.estates, strict=False))
    return scene.stage(
        at.room,
        scene.area("scenery", at.room, lambda _: _scenery(scene, at, places), at, places),
        at.rivals and rivals(scene, at.rivals, scores),
        weather(scene, hill.weather),
        events(scene, hill.events),
        supply(scene, hill.supply),
        [
            [bushes(scene, row, plots), track(scene, row, workshop, at.text)]
            for row, (plots, workshop) in enumerate(zip(hill.bushes, hill.tracks, strict=True))
        ],
        queue(scene, town.queue),
        merchants(scene, town.merchants),
        berths(scene, town.berths, recent.blocked),
        road(scene, town.road),
        [estate(scene, seat, rect, scores[seat], recent, can_turn=not at.rivals) for seat, rect in places],
        also=f"ft {classes(ft_large=at.text == LARGE_TEXT)}",
    )


def _scenery(scene: TeaScene, at: Layout, places: tuple[tuple[int, Rect], ...]) -> Child:
    """The painted ground. Hedges and the river take the room of areas that are hidden."""
    hill, town = at.hill, at.town
    horizon = hill.bushes[0].y
    is_beside = town.whole.y == hill.whole.y and not at.rivals
    sky = Rect(0, hill.whole.y, at.room.width if is_beside else hill.whole.width, horizon - hill.whole.y)
    street = Rect(town.whole.x, horizon if is_beside else town.whole.y, town.whole.width, 0)
    street = street._replace(height=town.queue.bottom + 8 - street.y)
    river = town.berths._replace(width=town.whole.width, height=town.road.bottom - town.berths.y)
    return [
        piece("town", town.whole, also="ft-town"),
        piece("sky", sky._replace(height=sky.height * (2 if is_beside else 1.45)), also="ft-sky"),
        piece(
            "haze",
            sky._replace(width=hill.whole.width, height=sky.height + 6),
            also=classes(ft_haze=scene.shows("weather")),
            data_place=None if at.rivals else "top",
        ),
        street.height > _LEAST_STREET and piece("street", street, also="ft-street"),
        piece(
            "hill",
            Rect(hill.whole.x, horizon, hill.whole.width, hill.whole.bottom - horizon),
            also="ft-hill",
            data_place="hill",
        ),
        [
            piece(f"hedge-{row}", rect, also="ft-hedge")
            for row, rect in enumerate(hill.tracks)
            if not scene.shows(f"track-{row}")
        ],
        piece("river", river, also="ft-river"),
        scene.shows("road") and piece("meadow", town.road, also="ft-meadow"),
        [
            piece(f"yard-{seat}", rect, also=f"ft-yard seat-{seat}", data_place=f"estate-{seat}")
            for seat, rect in places
        ],
        at.desk and piece("desk", at.desk, id="ft-desk"),
    ]
