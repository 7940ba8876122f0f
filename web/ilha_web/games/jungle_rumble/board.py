"""The whole board."""

from ilha_web.games.jungle_rumble.clearing import clearing
from ilha_web.games.jungle_rumble.pictures import JungleScene
from ilha_web.games.jungle_rumble.supply import supply
from ilha_web.games.jungle_rumble.village import village
from ilha_web.ui.markup import Html, h


def board(scene: JungleScene) -> Html:
    players = scene.state.players
    villages = [village(scene, seat) for seat in range(players)]
    return h(".jr", clearing(scene), supply(scene), villages, also=f"players-{players}")
