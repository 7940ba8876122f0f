"""A player's estate, on the board or in a sheet, and the strip of rivals that opens theirs."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ilha.formosa_tea.rules.effects import Research
from ilha.formosa_tea.rules.harvest import Discard, Harvest, Pick
from ilha.formosa_tea.rules.turn import PlaceSkill, UseToken
from ilha_web.games.formosa_tea import drawing
from ilha_web.games.formosa_tea.event_views import Lately
from ilha_web.games.formosa_tea.factory import factories
from ilha_web.games.formosa_tea.layout import estate_size, yard
from ilha_web.games.formosa_tea.players import chip, plate
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.games.formosa_tea.stock import baskets, store
from ilha_web.games.formosa_tea.technology import technology
from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.pieces import piece, place, still_life
from ilha_web.ui.scene import Sheet, Subject

_WIDEST_IN_A_SHEET = 400
_SHEET_MARGINS = 30


class Rival(Subject):
    """Another player, whose estate opens in a sheet."""

    seat: int

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("board.look-at", seat=scene.t.name(self.seat))

    def sheet(self, scene: TeaScene) -> Sheet:
        width = min(scene.size.width - _SHEET_MARGINS, _WIDEST_IN_A_SHEET)
        title = scene.t.say("board.estate", seat=scene.t.name(self.seat))
        return Sheet(title, still_estate(scene, self.seat, width))


def rivals(scene: TeaScene, rect: Rect, scores: list[int]) -> Html | None:
    """A chip for each of the other players, side by side."""
    state, seats = scene.state, scene.others()

    def draw(inside: Rect) -> Child:
        cells = inside.inset(2).grid(len(seats), gap=3)
        return [
            chip(scene, seat, cell, scores[seat], Rival(seat))
            for seat, cell in zip(seats, cells, strict=True)
        ]

    shown = [(seat, scores[seat], state.estates[seat].key()) for seat in seats]
    return drawing.area(scene, "rivals", rect, draw, shown, state.player, data_place="top")


def estate(scene: TeaScene, seat: int, rect: Rect, points: int, recent: Lately, *, can_turn: bool) -> Child:
    """One player's areas. `can_turn` says whether the screen is large enough to be sat around."""
    state, own, at = scene.state, scene.state.estates[seat], yard(rect)
    is_live = seat == scene.viewer == state.player and bool(scene.legal)
    if seat != scene.viewer and scene.spot:
        scene = replace(scene, spot="")  # A lesson that points at "store" means the viewer's.
    # Only the deciding viewer's estate offers moves. The others are drawn as a watcher sees them.
    seen = scene if is_live else replace(scene, legal=())
    can_turn = can_turn and len(scene.people_here) > 1 and seat in scene.people_here
    is_turned = can_turn and seat in scene.turned
    bush, factory = recent.bushes.get(seat), recent.factories.get(seat)

    def part(name: str, where: Rect, draw: Callable[[Rect], Child], *inputs: object, **more: Any) -> Child:
        if is_turned:
            where = where._replace(x=rect.x + rect.right - where.right, y=rect.y + rect.bottom - where.bottom)
        also = f"{more.pop('also', '')} seat-{seat} {classes(turned=is_turned)}"
        return drawing.area(scene, f"{name}-{seat}", where, draw, *inputs, also=also, **more)

    in_hand = own.farmers, own.masters, own.reserve, own.tokens, own.skills
    uses = seen.offered(UseToken), seen.offered(PlaceSkill)
    # A factory's preview can depend on anything, since forced moves may run on into the night.
    has_offers = any(not isinstance(move, Harvest | Pick) for move in seen.legal)
    works = {**own.batches}, own.laid_buds, own.reserve, state.player == seat and state.deciding
    return [
        part(
            "plate",
            at.plate,
            lambda inside: plate(seen, seat, inside, points, can_turn=can_turn),
            *(in_hand, uses, points, state.start_player, state.player == seat, can_turn, is_turned),
            also=f"ft-plate {classes(deciding=seat == state.player)}",
            data_place=f"household-{seat}",
        ),
        part(
            "baskets",
            at.baskets,
            lambda inside: baskets(seen, seat, inside, bush),
            *({**own.baskets}, seen.offered(Discard), bush),
            data_place=f"baskets-{seat}",
        ),
        part(
            "factories",
            at.factories,
            lambda inside: factories(seen, seat, inside),
            *(works, seen.legal, has_offers and state),
            also=classes(ft_own_factories=seat == scene.viewer),
        ),
        part(
            "store",
            at.store,
            lambda inside: store(seen, seat, inside, factory),
            *({**own.store}, factory),
            data_place=f"store-{seat}",
        ),
        part(
            "technology",
            at.technology,
            lambda inside: technology(seen, seat, inside),
            *({**own.tech}, own.merchants, seen.offered(Research)),
            data_place=f"techs-{seat}",
        ),
    ]


def still_estate(scene: TeaScene, seat: int, width: float) -> Html:
    """One player's estate, this many pixels wide, to be looked at away from the board."""
    seen, size = replace(scene, legal=(), spot=""), estate_size(width)
    at, points = yard(size), scene.state.scores()[seat]
    return still_life(
        size,
        piece("yard", size, also="ft-yard"),
        place("plate", at.plate, h(".ft-plate", plate(seen, seat, at.plate.inside, points, can_turn=False))),
        place("baskets", at.baskets, h("div", baskets(seen, seat, at.baskets.inside, None))),
        place("factories", at.factories, h("div", factories(seen, seat, at.factories.inside))),
        place("store", at.store, h("div", store(seen, seat, at.store.inside, None))),
        place("technology", at.technology, h("div", technology(seen, seat, at.technology.inside))),
        also=f"ft seat-{seat}",
    )
