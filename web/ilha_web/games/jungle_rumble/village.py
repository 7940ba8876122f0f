"""One village: its chief's name and stores at the gate, its land, and its yard."""

from dataclasses import replace

from ilha.jungle_rumble.rules.components import GOODS
from ilha.jungle_rumble.rules.events import CardFoodGained, Gathered
from ilha.jungle_rumble.rules.forecast import feeds_again
from ilha.jungle_rumble.text.words import bill_words
from ilha_web.games.jungle_rumble.event_views import latest
from ilha_web.games.jungle_rumble.land import land, land_map
from ilha_web.games.jungle_rumble.pictures import CATEGORY_SPRITES, JungleScene, heap, tally, traveller
from ilha_web.games.jungle_rumble.yard import household, yard
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import amount, player, signed, sprite

_SOURCES = {"food": "animal-tiger", "gold": "animal-raccoon"}


class Chief(Subject):
    seat: int
    is_afar: bool = False  # the sheet must know which of its two openers shows

    def about(self, scene: JungleScene) -> str:
        t, state = scene.t, scene.state
        starts = t.say("board.starts", seat=t.name(self.seat)) if self.seat == state.start_player else ""
        return t.sentences([t.say("board.about-chief"), starts])

    def sheet(self, scene: JungleScene) -> Sheet:
        """The whole village, and what it scores."""
        t, seat, key = scene.t, self.seat, f"sheet-{self.seat}"
        scene = replace(scene, legal=(), spot="")
        home = h(
            ".jr-home",
            h(".jr-ground"),
            h(".jr-gate", _stores(scene, seat, key)),
            h(".jr-land", land_map(scene, seat, key)),
            h(".jr-yard", household(scene, seat, key)),
        )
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
        body = [h(".jr-village", home, also=f"seat-{seat}"), h("ul.jr-points", points)]
        return Sheet(title, body, "jr-visit", shows=".jr-clearing .legal")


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


def village(scene: JungleScene, seat: int, rows: int) -> Html:
    """On a small screen all lie in one place, at one size, and only the viewer's is drawn."""
    state, people = scene.state, scene.people_here
    place = (seat - (people[0] if people else scene.viewer)) % state.players
    may_turn = len(people) > 1 and seat in people
    kind = classes(mine=seat == scene.viewer, deciding=seat == state.player, turned=seat in scene.turned)
    return h(
        "section.jr-village",
        h(
            ".jr-home",
            h(".jr-ground"),
            _gate(scene, seat),
            yard(scene, seat),
            land(scene, seat),
            may_turn and scene.turn_button(seat),
        ),
        also=f"seat-{seat} place-{place} {kind}",
        style=f"--rows:{rows}",
        aria_label=scene.t.say("board.village", seat=scene.t.name(seat)),
    )


def nameplate(scene: JungleScene, seat: int, points: int) -> Child:
    drum = seat == scene.state.start_player and h("span.jr-drum", sprite("jr-start"))
    return [player(scene.t, seat), h("span.jr-score", sprite("star"), scene.score(seat, points)), drum]


def _gate(scene: JungleScene, seat: int) -> Html:
    t, state, village = scene.t, scene.state, scene.state.villages[seat]
    points, starts = sum(state.score_sheet(seat).values()), seat == state.start_player
    haul = latest(scene, seat, Gathered, CardFoodGained)

    def draw() -> Child:
        face, also = nameplate(scene, seat, points), f"jr-chief {scene.lit('scores')}"
        chief = scene.opener(Chief(seat), t.say("board.look"), face, also=also, id=f"look-at-{seat}")
        return [chief, _stores(scene, seat, str(seat))]

    stores = (
        village.food,
        village.gold,
        village.penalties,
        village.bill(state.box),
        feeds_again(state, seat),
    )
    is_lit = bool(scene.spot) and seat == scene.viewer
    return scene.region(".jr-gate", f"jr-gate-{seat}", draw, state.box, points, starts, stores, haul, is_lit)


def _stores(scene: JungleScene, seat: int, key: str) -> Child:
    t, village = scene.t, scene.state.villages[seat]
    stores = (
        thing(
            t.say(f"board.held-{good}", count=village.holds(good)),
            heap(good, village.holds(good)),
            tally(village.holds(good)),
            key == str(seat) and _haul(scene, seat, good),
            about=Store(seat, good),
            also=f"jr-store {good}",
            data_place=f"{good}-{seat}",
        )
        for good in reversed(GOODS)
    )
    each = signed(scene.state.box.points.penalty)
    penalties = village.penalties > 0 and thing(
        t.say("board.penalties", count=village.penalties, points=each),
        amount("jr-penalty", village.penalties),
        also="jr-penalties",
    )
    return [stores, _bill(scene, seat), penalties]


def _haul(scene: JungleScene, seat: int, good: str) -> Html | None:
    """What the last decision brought home from the clearing."""
    gathered, picked_up = latest(scene, seat, Gathered), latest(scene, seat, CardFoodGained)
    match gathered or picked_up:
        case (decision, Gathered() as event) if event.good == good:
            start, count = _SOURCES[good], event.amount
        case (decision, CardFoodGained() as event) if good == "food":
            start, count = f"animal-{scene.state.card}", event.food
        case _:
            return None
    return traveller(f"haul-{seat}-{decision}", start, heap(good, count))


def _bill(scene: JungleScene, seat: int) -> Html:
    t, box, village = scene.t, scene.state.box, scene.state.villages[seat]
    short, words = 0, [t.say("board.all-fed")]
    if feeds_again(scene.state, seat):
        short = village.shortfall(box)
        verdict = t.say("board.short", short=short) if short else t.say("board.covered")
        words = [t.say("board.bill", bill=village.bill(box)), verdict]
    return thing(
        t.join(words),
        sprite("jr-bowl"),
        h("span.words", h("strong", words[0]), " ", h("small", words[1:])),
        about=Bill(seat),
        also=f"jr-bill {classes(short=short)} {scene.lit('bill') if seat == scene.viewer else ''}",
        data_place=f"bill-{seat}",
    )
