"""The whole board."""

from ilha_web.games.jungle_rumble.clearing import clearing
from ilha_web.games.jungle_rumble.geometry import Bounds
from ilha_web.games.jungle_rumble.pictures import JungleScene
from ilha_web.games.jungle_rumble.supply import supply
from ilha_web.games.jungle_rumble.village import village
from ilha_web.games.jungle_rumble.village_thumbnail import rivals
from ilha_web.ui.markup import Html, h

_MOST_ROWS = 24  # that fit without scrolling; only an outsize box has fields for more


def board(scene: JungleScene) -> Html:
    players = scene.state.players
    rows = [Bounds.around(one.land.fields).rows for one in scene.state.villages]
    villages = [village(scene, seat, rows[seat]) for seat in range(players)]
    return h(
        ".jr",
        rivals(scene),
        clearing(scene),
        supply(scene),
        h(".jr-ground"),
        villages,
        also=f"players-{players}",
        style=f"--excess-rows:{max(0, max(rows) - _MOST_ROWS)}",
    )
