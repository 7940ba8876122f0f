"""A village from afar, for a screen that has room for only one of them whole."""

from ilha.jungle_rumble.rules.components import GOODS
from ilha_web.games.jungle_rumble.drawing import sketch
from ilha_web.games.jungle_rumble.pictures import MOST_DRAWN, JungleScene, heap, tally
from ilha_web.games.jungle_rumble.village import Chief, nameplate
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.widgets import sprite


def rivals(scene: JungleScene) -> Html:
    """Every seat has one, at one size, so that a handover only moves them. The viewer's is not drawn."""
    return h(".jr-rivals", [_village(scene, seat) for seat in range(scene.state.players)])


def _village(scene: JungleScene, seat: int) -> Html:
    t, state, village = scene.t, scene.state, scene.state.villages[seat]
    points, starts = sum(state.score_sheet(seat).values()), seat == state.start_player
    before = scene.before.villages[seat].land

    def draw() -> Html:
        counts = [
            t.say("board.awake", count=village.awake),
            *(t.say(f"board.held-{good}", count=village.holds(good)) for good in GOODS),
        ]
        stores = (
            h("span.jr-store", heap(good, village.holds(good)), tally(village.holds(good)), also=good)
            for good in GOODS
        )
        yard = h(
            "span.jr-glimpse",
            _row("awake", "jr-face", village.awake),
            _row("asleep", "jr-face-asleep", village.asleep),
            _row("shops", "jr-shop", len(village.shops)),
            stores,
            sketch(village.land, before),
            aria_hidden=True,
        )
        face = [h("span.jr-chief", nameplate(scene, seat, points)), yard, h("span.sr-only", t.join(counts))]
        return scene.opener(Chief(seat, is_afar=True), t.say("board.look"), face, id=f"rival-{seat}")

    slot = "viewer" if seat == scene.viewer else f"slot-{scene.others().index(seat)}"
    return scene.region(
        ".jr-rival",
        f"jr-rival-{seat}",
        draw,
        *(points, starts, village.awake, village.asleep, len(village.shops), village.food, village.gold),
        *(village.land, before),
        also=f"seat-{seat} {slot} {classes(deciding=seat == state.player, drowsy=not village.awake)}",
        data_place=f"village-{seat} awake-{seat}",
    )


def _row(kind: str, picture: str, count: int) -> Child:
    pictures = [h("span", sprite(picture))] * min(count, MOST_DRAWN)
    return h("span.jr-row", pictures, kind == "awake" and count > 0 and tally(count), also=kind)
