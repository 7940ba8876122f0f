"""The whole table: the hill, the town below it, and the players' places around them."""

from functools import lru_cache

from ilha.formosa_tea.rules.components import Components
from ilha_web.games.formosa_tea.estate import chip, place
from ilha_web.games.formosa_tea.event_views import lately
from ilha_web.games.formosa_tea.harbour import river, street
from ilha_web.games.formosa_tea.hillside import hillside
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.games.formosa_tea.road import road
from ilha_web.games.formosa_tea.sky import sky
from ilha_web.ui.markup import Html, classes, h


def board(scene: TeaScene) -> Html:
    state, box, scores = scene.state, scene.state.box, scene.state.scores()
    recent = lately(scene.history)
    nearest = min(scene.people_here, default=scene.viewer)
    return h(
        ".ft",
        h(".ft-rivals", (chip(scene, seat, scores[seat]) for seat in scene.others())),
        h(".ft-land", sky(scene), hillside(scene)),
        h(
            "section.ft-town",
            street(scene),
            river(scene, recent.blocked),
            road(scene),
            aria_label=scene.t.say("text.harbour"),
        ),
        (
            place(scene, seat, scores[seat], at, recent)
            for at, seat in enumerate(state.clockwise_from(nearest))
        ),
        also=f"for-{state.players} {classes(fitted=_fits(box), narrow=box.columns < 4)}",
        style=f"--columns:{box.columns};--bays:{max(box.ends.values()) + 1};--players:{state.players}",
    )


@lru_cache(maxsize=4)
def _fits(box: Components) -> bool:
    """Whether one screen has room for the box. An outsize one is laid out at leisure, and scrolls."""
    return (
        max(box.ends.values()) <= 6
        and len(box.domestic_points) <= 16
        and len(box.tech_rewards) <= 10
        and box.farmers + box.masters + bool(box.extra_master_round) <= 6
        and box.basket_limit <= 6
        and box.skills_per_factory + box.bud_limit <= 5
        and max([*box.domestic_points, *(points for card in box.merchants for points in card.points)]) < 100
    )
