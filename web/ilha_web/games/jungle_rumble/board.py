"""The whole board.

`Scene.hidden` may name the areas `rival`, `supply`, `gate`, `land` and `yard`, and within them `animal-CARD`,
`score`, `food`, `gold`, `bill` and `stalls`.
"""

from ilha_web.games.jungle_rumble.clearing import clearing
from ilha_web.games.jungle_rumble.layout import layout_of, villages_of
from ilha_web.games.jungle_rumble.pictures import JungleScene
from ilha_web.games.jungle_rumble.supply import supply
from ilha_web.games.jungle_rumble.village import village
from ilha_web.games.jungle_rumble.village_thumbnail import thumbnail
from ilha_web.ui.markup import Html


def board(scene: JungleScene) -> Html:
    """The rivals' thumbnails, the clearing, the supply, and as many villages as there is room for."""
    parts = layout_of(scene)
    villages = villages_of(scene, parts).items()
    return scene.stage(
        parts.room,
        [thumbnail(scene, seat, rect) for seat, rect in zip(scene.others(), parts.rivals, strict=False)],
        clearing(scene, parts.clearing),
        supply(scene, parts.supply),
        [village(scene, seat, rect, is_alone=bool(parts.rivals)) for seat, rect in villages],
        also="jr",
    )
