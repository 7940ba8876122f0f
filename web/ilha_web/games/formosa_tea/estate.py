"""A player's estate, from baskets through factories to the store; and a rival's chip, which opens it."""

from collections.abc import Callable

from ilha import Move
from ilha.formosa_tea.rules.components import GRADES, MOISTURES, TEAS, TRACKS
from ilha.formosa_tea.rules.effects import Research
from ilha.formosa_tea.rules.harvest import Discard, Harvest, Pick
from ilha.formosa_tea.rules.turn import PlaceSkill, UseToken
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import event_views, pictures, previews, tips
from ilha_web.games.formosa_tea.factory import factory
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.games.formosa_tea.technology import technology
from ilha_web.games.formosa_tea.tray import tray
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import capital, player, sprite


class Rival(Subject):
    seat: int

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("board.look-at", seat=scene.t.name(self.seat))

    def sheet(self, scene: TeaScene) -> Sheet:
        t, seat = scene.t, self.seat
        title = t.say("text.estate-points", seat=t.name(seat), points=scene.state.scores()[seat])
        estate = h(
            ".ft-estate",
            h("header", _household(scene, seat, False)),
            _baskets(scene, seat, False, None),
            _factories(scene, seat, False),
            _store(scene, seat, None),
            technology(scene, seat, is_live=False),
        )
        scores = scene.scores_button(h("span", t.say("scores.title"), aria_hidden=True))
        return Sheet(title, h(".ft-cards", h(".ft-place", estate, also=f"seat-{seat}"), scores))


class Home(Subject):
    seat: int

    def about(self, scene: TeaScene) -> str:
        t = scene.t
        starts = t.say("board.starts") if self.seat == scene.state.start_player else ""
        return tips.lines(_at_home(scene, self.seat), t.say("board.about-workers"), starts)


class Baskets(Subject):
    seat: int

    def about(self, scene: TeaScene) -> str:
        t, baskets = scene.t, scene.state.estates[self.seat].baskets
        lots = (
            words.basket(t, tea, wet, count)
            for tea in TEAS
            for wet, count in enumerate(baskets[tea])
            if count
        )
        return tips.lines(t.say("board.about-baskets", limit=scene.state.box.basket_limit), *lots)

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t = scene.t
        options = [
            previews.option(
                scene, move, pictures.leaves([(move.tea, 1)], move.moisture), capital(t.words(move))
            )
            for move in scene.offered(Discard)
        ]
        return previews.chooser(t.say("board.put-back"), "", options) if options else None


class Store(Subject):
    seat: int

    def about(self, scene: TeaScene) -> str:
        t, estate = scene.t, scene.state.estates[self.seat]
        stock = (words.store(t, estate, tea) for tea in TEAS if any(estate.store[tea]))
        return tips.lines(t.say("board.about-store"), *stock)


class Reserve(Subject):
    seat: int

    def about(self, scene: TeaScene) -> str:
        return tips.lines(
            words.buds(scene.t, scene.state.estates[self.seat]), scene.t.say("board.about-buds")
        )


def place(scene: TeaScene, seat: int, points: int, position: int, recent: event_views.Lately) -> Html:
    """A phone shows only the viewer's. `position` counts clockwise from a larger table's near side."""
    state, estate = scene.state, scene.state.estates[seat]
    is_live = seat == scene.viewer == state.player
    moves: list[Move] = (
        [move for move in scene.legal if not isinstance(move, Harvest | Pick)] if is_live else []
    )
    # A preview can depend on anything, since forced moves may run on into the night.
    inputs = state.box, estate.key(), is_live, moves and state, state.player == seat and state.deciding
    can_turn = len(scene.people_here) > 1 and seat in scene.people_here

    def header() -> Child:
        owner = scene.scores_button(_plate(scene, seat, points), also="ft-owner")
        return [owner, _household(scene, seat, is_live), can_turn and scene.turn_button(seat)]

    sources = recent.bushes.get(seat), recent.factories.get(seat)
    household = (
        (estate.farmers, estate.masters, estate.reserve, estate.tokens, estate.skills, tuple(estate.batches)),
        is_live and (scene.offered(UseToken), scene.offered(PlaceSkill)),
    )
    is_turned = seat in scene.turned
    plate = points, state.start_player, state.player == seat, can_turn, is_turned
    return h(
        "section.ft-place",
        h(
            ".ft-estate",
            scene.region(
                "header",
                f"ft-head-{seat}",
                header,
                state.box,
                household,
                plate,
                data_place=f"household-{seat}",
            ),
            scene.region(
                ".ft-yard", f"ft-yard-{seat}", lambda: _yard(scene, seat, is_live, *sources), inputs, sources
            ),
            also=scene.lit("estate") if seat == scene.viewer else "",
            data_place=f"estate-{seat}",
        ),
        seat == scene.viewer and h(".ft-desk", id="ft-desk"),
        also=f"seat-{seat} place-{position} "
        + classes(mine=seat == scene.viewer, deciding=seat == state.player, turned=is_turned),
        aria_label=scene.t.say("board.estate", seat=scene.t.name(seat)),
    )


def chip(scene: TeaScene, seat: int, points: int) -> Html:
    """All that a phone has room for: who, the score, the workers at home, and the tea in store."""
    t, state, estate = scene.t, scene.state, scene.state.estates[seat]
    stock = [(tea, sum(estate.store[tea])) for tea in TEAS]
    is_roomy = state.players == 2
    leaves = [(tea, sum(estate.baskets[tea])) for tea in TEAS if is_roomy]

    def draw() -> Child:
        home = h("span.ft-home", pictures.workers(estate.farmers, estate.masters), data_place=f"home-{seat}")
        chests = pictures.heap("chest", stock, 6 if is_roomy else 4)
        goods = h("span.goods", home, pictures.heap("leaf", leaves), chests, aria_hidden=True)
        name = t.say("board.look-at", seat=t.name(seat))
        return scene.opener(
            Rival(seat), name, _plate(scene, seat, points), goods, also="ft-rival", id=f"rival-{seat}"
        )

    return scene.region(
        ".ft-chip",
        f"ft-chip-{seat}",
        draw,
        *(points, state.start_player, state.player == seat, estate.farmers, estate.masters, stock, leaves),
        also=f"seat-{seat} {classes(deciding=seat == state.player)}",
        data_place=f"estate-{seat}",
    )


def _plate(scene: TeaScene, seat: int, points: int) -> Html:
    t = scene.t
    deciding = seat == scene.state.player and h("span.sr-only", t.say("board.deciding"))
    score = h("span.ft-points", scene.score(seat, points))
    return h("span.ft-plate", player(t, seat), deciding, score)


def _at_home(scene: TeaScene, seat: int) -> str:
    estate = scene.state.estates[seat]
    return scene.t.say("text.workers", farmers=estate.farmers, masters=estate.masters)


def _household(scene: TeaScene, seat: int, is_live: bool) -> Child:
    state, estate = scene.state, scene.state.estates[seat]
    home = thing(
        _at_home(scene, seat),
        seat == state.start_player and sprite("ft-start", "start"),
        pictures.workers(estate.farmers, estate.masters),
        about=Home(seat),
        also=f"ft-home {scene.lit('workers') if seat == scene.viewer else ''}",
        data_place=f"home-{seat}",
    )
    buds = bool(estate.reserve) and thing(
        words.buds(scene.t, estate),
        pictures.buds(estate.reserve, 4, f"bud-{seat}"),
        about=Reserve(seat),
        also="ft-reserve",
    )
    return [home, buds, tray(scene, seat, is_live=is_live)]


def _yard(scene: TeaScene, seat: int, is_live: bool, bush: str | None, works: str | None) -> Child:
    """Most moves change only the factories' offers, so the other parts are regions of their own."""
    box, estate = scene.state.box, scene.state.estates[seat]
    discards, studies = (scene.offered(Discard), scene.offered(Research)) if is_live else ((), ())

    def part(name: str, draw: Callable[[], Child], *inputs: object) -> Html:
        return scene.region(".ft-yard", f"ft-{name}-{seat}", draw, box, *inputs)

    return [
        part("baskets", lambda: _baskets(scene, seat, is_live, bush), {**estate.baskets}, discards, bush),
        _factories(scene, seat, is_live),
        part("store", lambda: _store(scene, seat, works), {**estate.store}, works),
        part(
            "techs",
            lambda: technology(scene, seat, is_live=is_live),
            {**estate.tech},
            estate.merchants,
            studies,
        ),
    ]


def _factories(scene: TeaScene, seat: int, is_live: bool) -> Html:
    return h(".ft-factories", (factory(scene, seat, track, is_live=is_live) for track in TRACKS))


def _baskets(scene: TeaScene, seat: int, is_live: bool, source: str | None) -> Html:
    t, estate = scene.t, scene.state.estates[seat]
    label = t.say("board.baskets", count=estate.basket_cubes, limit=scene.state.box.basket_limit)
    face: list[Child] = [h("span.label", label, data_place=f"baskets-{seat}")]
    for wet in MOISTURES:
        order = ((tea, estate.baskets[tea][wet]) for tea in TEAS)
        leaves = pictures.heap("leaf", order, key=f"leaf-{seat}-{wet}", source=source)
        face.append(h("span.basket", leaves, also=f"moisture-{wet}"))
    if is_live and (moves := scene.offered(Discard)):
        name = t.say("board.put-back")
        return scene.chooser(
            Baskets(seat), name, moves, face, otherwise=moves[0], id="baskets", also="ft-baskets"
        )
    return thing(label, face, about=Baskets(seat), also="ft-baskets")


def _store(scene: TeaScene, seat: int, source: str | None) -> Html:
    t, store = scene.t, scene.state.estates[seat].store
    shelves = (
        h(
            "span.shelf",
            pictures.grade(t, grade),
            pictures.heap(
                "chest", ((tea, store[tea][at]) for tea in TEAS), key=f"chest-{seat}-{at}", source=source
            ),
        )
        for at, grade in reversed([*enumerate(GRADES)])
    )
    return thing(
        t.say("board.store-name"), shelves, about=Store(seat), also="ft-store", data_place=f"store-{seat}"
    )
