"""A rival's village in brief, for a screen that has room for only one village whole."""

from ilha.jungle_rumble.rules.components import GOODS
from ilha_web.games.jungle_rumble.drawing import sketch
from ilha_web.games.jungle_rumble.pictures import JungleScene, cat, counted
from ilha_web.games.jungle_rumble.village import Chief, score
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, classes, h
from ilha_web.ui.pieces import picture, piece, place
from ilha_web.ui.widgets import face

_ROOMY = 180  # From this width, the land has a column of its own.
_BROAD = 300  # From this width, the figures also count the sleepers and the shops.


def thumbnail(scene: JungleScene, seat: int, rect: Rect) -> Child:
    """The rival's face, name, points and stores, and a sketch of their land. A tap opens their village."""
    t, state, village = scene.t, scene.state, scene.state.villages[seat]
    points, starts = sum(state.score_sheet(seat).values()), seat == state.start_player
    before = scene.before.villages[seat].land
    counts = (village.awake, village.asleep, len(village.shops), village.food, village.gold)

    def draw(inside: Rect) -> Child:
        person, map_ = inside.inset(3, 2).columns(Share(), 54 if inside.width >= _ROOMY else 0)
        head, figures = person.rows(Share(), 19)
        portrait, _, words = head.columns(34, 4, Share())
        name, standing = words.grid(1, 2)
        said = [
            t.name(seat),
            t.say("board.awake", count=village.awake),
            *(t.say(f"board.held-{good}", count=village.holds(good)) for good in GOODS),
        ]
        drum = starts and picture("jr-start", also="jr-drum")
        land = map_.inset(4) if map_.width else standing.anchored(1, 0.5, 20, 16)
        return [
            piece("face", portrait, "", face(t, seat)),
            piece("name", name, "", h("bdi", t.name(seat)), also="jr-name", aria_hidden=True),
            piece("score", standing, "", score(scene, seat, points), drum, also="jr-standing"),
            scene.shows("land") and piece("land", land, "", sketch(village.land, before), aria_hidden=True),
            piece(
                "figures",
                figures,
                "",
                _figures(scene, seat, inside.width),
                also="jr-figures",
                aria_hidden=True,
            ),
            place(
                "look",
                inside,
                scene.opener(Chief(seat), f"{t.say('board.look')} {t.join(said)}", id=f"rival-{seat}"),
            ),
        ]

    return scene.area(
        f"rival-{seat}",
        rect,
        draw,
        *(points, starts, counts, village.land, before),
        also=f"jr-rival seat-{seat} {classes(deciding=seat == state.player)}",
        data_place=f"village-{seat} awake-{seat}",
    )


def _figures(scene: JungleScene, seat: int, width: float) -> Child:
    village = scene.state.villages[seat]
    more = [counted(cat(seat, "asleep"), village.asleep), counted(cat(seat, "shop"), len(village.shops))]
    stores = [counted(f"jr-{good}", village.holds(good)) for good in GOODS if scene.shows(good)]
    return [counted(cat(seat, "awake"), village.awake), width >= _BROAD and more, stores]
