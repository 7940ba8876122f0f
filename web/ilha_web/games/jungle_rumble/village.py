"""One village: its chief's name and stores at the gate, its land, and its yard."""

from collections.abc import Callable
from dataclasses import replace

from ilha.jungle_rumble.rules.events import CardFoodGained, Gathered
from ilha.jungle_rumble.rules.forecast import feeds_again
from ilha.jungle_rumble.text.words import bill_words
from ilha_web.games.jungle_rumble.event_views import latest
from ilha_web.games.jungle_rumble.geometry import bounds_of
from ilha_web.games.jungle_rumble.land import land
from ilha_web.games.jungle_rumble.layout import GATE_ROW, Section, homestead, layout_of, villages_of
from ilha_web.games.jungle_rumble.pictures import (
    CATEGORY_SPRITES,
    JungleScene,
    brightness,
    counted,
    heap,
    tally,
    traveller,
)
from ilha_web.games.jungle_rumble.yard import HEADROOM, yard
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.pieces import picture, piece, place, still_life
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import player, signed, sprite

_SOURCES = {"food": "animal-tiger", "gold": "animal-raccoon"}
_STORES_WIDTH = 174
_BELOW_GATE = 46  # Room for the penalties, and for the button that turns a village round.


class Chief(Subject):
    seat: int

    def about(self, scene: JungleScene) -> str:
        t, state = scene.t, scene.state
        starts = t.say("board.starts", seat=t.name(self.seat)) if self.seat == state.start_player else ""
        return t.sentences([t.say("board.about-chief"), starts])

    def sheet(self, scene: JungleScene) -> Sheet:
        """What the village scores, and the village itself unless the board already shows it whole."""
        t, seat, (width, height, _) = scene.t, self.seat, scene.size
        size = Rect(0, 0, min(width - 44, 420), min(max(height * 0.42, 190), 340))
        points = (
            h(
                "li",
                sprite(CATEGORY_SPRITES[category]),
                h("span", t.term("category", category)),
                h("b", points),
            )
            for category, points in scene.state.score_sheet(seat).items()
        )
        title = t.say("text.village-points", seat=t.name(seat), points=scene.state.scores()[seat])
        is_away = seat not in villages_of(scene, layout_of(scene))
        body = [is_away and village_picture(scene, seat, size), h("ul.jr-points", points)]
        return Sheet(title, body, "jr-visit" if is_away else "", shows=".jr-clearing .legal")


class Store(Subject):
    seat: int
    good: str

    def about(self, scene: JungleScene) -> str:
        points, count = scene.state.box.points, scene.state.villages[self.seat].holds(self.good)
        return scene.t.say(f"board.{self.good}", count=count, per=points.food_per_point, points=points.gold)


class Bill(Subject):
    seat: int

    def about(self, scene: JungleScene) -> str:
        return bill_words(scene.t, scene.state, self.seat)


def village(scene: JungleScene, seat: int, rect: Rect, *, is_alone: bool) -> Child:
    """A village's areas. While a person here decides, those that hold none of their moves step back."""
    state, people = scene.state, scene.people_here
    beside = [state.villages[seat]] if is_alone else state.villages  # Yards side by side are of one height.
    parts = homestead(rect, max([bounds_of(one.land).rows for one in beside]))
    is_deciding, is_turned = seat == state.player, seat in scene.turned and not is_alone
    fields, cats = land(scene, seat) if is_alone else land(scene, seat, largest=64), yard(scene, seat)
    # Their own stores, land and helpers are what a person decides by, so those stay as they are.
    own, outdoors = None if is_deciding else brightness(scene, False), brightness(scene, fields.is_usable)

    def area(name: str, where: Rect, section: Section, bright: bool | None, also: str = "") -> Child:
        if is_turned:
            where = where._replace(x=rect.x + rect.right - where.right, y=rect.y + rect.bottom - where.bottom)
        return scene.area(
            f"{name}-{seat}",
            where,
            section.draw,
            section.inputs,
            bright=bright,
            also=f"jr-{name} seat-{seat} {also} {classes(turned=is_turned)}",
            data_place=f"yard-{seat}" if name == "yard" else None,
            role="group" if name == "gate" else None,
            aria_label=scene.t.say("board.village", seat=scene.t.name(seat)) if name == "gate" else None,
        )

    # The only village has the same ground whoever's it is, so that a handover need not draw that again.
    kind = "" if is_alone else classes(apart=True, deciding=is_deciding, turned=is_turned)
    ground = scene.area(
        "ground" if is_alone else f"ground-{seat}",
        rect,
        lambda inside: _path(inside, parts.yard),
        parts.yard.height,
        bright=outdoors,
        also=f"jr-ground {kind}",
    )
    may_turn = not is_alone and len(people) > 1 and seat in people
    return [
        ground,
        area("land", parts.land, fields, fields.is_usable or own, scene.lit("land")),
        area("gate", _with_room_below(parts.gate), _gate(scene, seat, may_turn=may_turn), own),
        area("yard", _with_headroom(parts.yard), cats, cats.is_usable or own),
    ]


def village_picture(scene: JungleScene, seat: int, size: Rect) -> Html:
    """A whole village, only to be looked at, for a sheet or a card."""
    scene = replace(scene, legal=(), spot="", history=())
    stores, fields, cats = size.rows(GATE_ROW, Share(), 48)

    def part(name: str, rect: Rect, draw: Callable[[Rect], Child]) -> Html:
        return place(name, rect, h("div", draw(rect.inside), also=f"jr-{name}"))

    return still_life(
        size,
        _path(size, cats),
        part("land", fields, land(scene, seat, verge=6).draw),
        part("gate", stores, lambda inside: _stores(scene, seat, inside)),
        part("yard", _with_headroom(cats), yard(scene, seat).draw),
        also=f"jr jr-ground apart seat-{seat}",
    )


def _path(ground: Rect, yard_: Rect) -> Html:
    """The fence and the bare earth on which the cats stand."""
    height = 52 if yard_.height > 100 else yard_.height
    return piece("path", ground.anchored(0, 1, ground.width, height), also="jr-path")


def _with_headroom(rect: Rect) -> Rect:
    return Rect(rect.x, rect.y - HEADROOM, rect.width, rect.height + HEADROOM)


def _with_room_below(rect: Rect) -> Rect:
    return rect._replace(height=rect.height + _BELOW_GATE)


def score(scene: JungleScene, seat: int, points: int) -> Child:
    return scene.shows("score") and h("span.jr-score", picture("jr-star"), scene.score(seat, points))


def _gate(scene: JungleScene, seat: int, *, may_turn: bool) -> Section:
    """The chief's name and the stores: on one line, or on two in a narrow village."""
    t, state, village = scene.t, scene.state, scene.state.villages[seat]
    points, starts = sum(state.score_sheet(seat).values()), seat == state.start_player
    is_deciding = seat == state.player

    def draw(inside: Rect) -> Child:
        lines, below = inside.inset(3, 0).rows(Share(), _BELOW_GATE)
        if lines.height > GATE_ROW + 1:
            name, stores = lines.grid(1, 2)
        else:
            name, stores = lines.columns(Share(), _STORES_WIDTH)
        plate = Rect(name.x, name.y + 2, min(name.width - 2, 210), GATE_ROW - 2)
        also = f"jr-chief {classes(deciding=is_deciding)} {scene.lit('scores')}"
        face = [player(t, seat), starts and picture("jr-start", also="jr-drum"), score(scene, seat, points)]
        chief = scene.opener(Chief(seat), t.say("board.look"), face, also=also, id=f"look-at-{seat}")
        return [
            place("chief", plate, chief),
            _stores(scene, seat, stores),
            may_turn and place("turn", below.anchored(0, 0, 44), scene.turn_button(seat)),
        ]

    stores = (
        village.food,
        village.gold,
        village.penalties,
        village.bill(state.box),
        feeds_again(state, seat),
    )
    marks = (bool(scene.spot) and scene.viewer, may_turn, seat in scene.turned, is_deciding, starts)
    return Section(draw, (state.box, points, stores, latest(scene, seat, Gathered, CardFoodGained), marks))


def _stores(scene: JungleScene, seat: int, row: Rect) -> Child:
    """Gold, food and the bill, at the right of the row. Penalties hang beneath the bill."""
    t, village = scene.t, scene.state.villages[seat]
    _, gold, food, bill = Rect(row.x, row.y + 2, row.width, GATE_ROW - 2).columns(Share(), 43, 46, 85)
    pieces = [
        _store(scene, seat, good, rect)
        for good, rect in (("gold", gold), ("food", food))
        if scene.shows(good)
    ]
    if scene.shows("bill"):
        pieces.append(place("bill", bill, _bill(scene, seat)))
    if village.penalties:
        label = t.say(
            "board.penalties", count=village.penalties, points=signed(scene.state.box.points.penalty)
        )
        penalties = thing(label, counted("jr-penalty", village.penalties), also="jr-penalties")
        pieces.append(place("penalties", bill.anchored(1, 0, 42, 22).moved(0, GATE_ROW), penalties))
    return pieces


def _store(scene: JungleScene, seat: int, good: str, rect: Rect) -> Child:
    count, pile = scene.state.villages[seat].holds(good), rect.anchored(0, 1, 36, 29)
    label = scene.t.say(f"board.held-{good}", count=count)
    return [
        piece(f"{good}-heap", pile, heap(good, count)),
        tally(f"{good}-count", rect.anchored(1, 1, 28, 18).moved(-1, 0), count),
        place(good, rect, thing(label, about=Store(seat, good), data_place=f"{good}-{seat}")),
        _haul(scene, seat, good, pile),
    ]


def _haul(scene: JungleScene, seat: int, good: str, rect: Rect) -> Html | None:
    """What the last decision brought home from the clearing."""
    gathered, picked_up = latest(scene, seat, Gathered), latest(scene, seat, CardFoodGained)
    match gathered or picked_up:
        case (decision, Gathered() as event) if event.good == good:
            start, count = _SOURCES[good], event.amount
        case (decision, CardFoodGained() as event) if good == "food":
            start, count = f"animal-{scene.state.card}", event.food
        case _:
            return None
    return traveller(f"haul-{seat}-{decision}", rect, heap(good, count), start)


def _bill(scene: JungleScene, seat: int) -> Html:
    t, box, village = scene.t, scene.state.box, scene.state.villages[seat]
    short, words = 0, [t.say("board.all-fed")]
    if feeds_again(scene.state, seat):
        short = village.shortfall(box)
        verdict = t.say("board.short", short=short) if short else t.say("board.covered")
        words = [t.say("board.bill", bill=village.bill(box)), verdict]
    return thing(
        t.join(words),
        picture("jr-bowl"),
        h("span.words", h("strong", words[0]), " ", h("small", words[1:])),
        about=Bill(seat),
        also=f"jr-bill {classes(short=short)} {scene.lit('bill') if seat == scene.viewer else ''}",
        data_place=f"bill-{seat}",
    )
