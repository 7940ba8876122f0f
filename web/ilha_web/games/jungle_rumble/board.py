"""The whole board."""

from ilha_web.games.jungle_rumble.clearing import clearing
from ilha_web.games.jungle_rumble.geometry import Bounds
from ilha_web.games.jungle_rumble.pictures import JungleScene
from ilha_web.games.jungle_rumble.supply import supply
from ilha_web.games.jungle_rumble.village import village
from ilha_web.ui.markup import Html, h


def board(scene: JungleScene) -> Html:
    players = scene.state.players
    rows = [Bounds.around(one.land.fields).rows for one in scene.state.villages]
    villages = [village(scene, seat, rows[seat]) for seat in range(players)]
    return h(
        ".jr",
        clearing(scene),
        supply(scene),
        villages,
        also=f"players-{players}",
        style=f"--tallest:{max(rows)}",
    )
