"""The cart, and the domestic track as the road out of town."""

from ilha.formosa_tea.rules.components import Components
from ilha.formosa_tea.rules.trade import SALES, Sell
from ilha.formosa_tea.text import words
from ilha.text import Translator
from ilha_web.games.formosa_tea import pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, remembered, thing
from ilha_web.ui.widgets import capital, seat_mark, sprite


class Cart(Subject):
    def about(self, scene: TeaScene) -> str:
        return scene.t.say("text.cart")

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, options = scene.t, []
        for move in scene.offered(Sell):
            coming, order = previews.foresee(scene.state, move), SALES[move.leaves]
            heading = t.say("board.sell-these", cubes=words.cubes(t, order))
            notes = t.say("board.travels", count=coming.spaces), previews.rewards(t, coming)
            options.append(previews.option(scene, move, pictures.heap("chest", order), heading, *notes))
        note = t.sentences([t.say("board.lowest-first"), tips.stand_in(t, scene.state.box, "domestic")])
        return previews.chooser(t.say("board.sell"), note, options) if options else None


class Milestone(Subject):
    space: int

    def about(self, scene: TeaScene) -> str:
        t, box = scene.t, scene.state.box
        reward = box.domestic_rewards[self.space]
        return tips.lines(
            _name(t, box, self.space, _here(scene, self.space)),
            t.say("text.reward", effect=words.effect(t, reward)) if reward else "",
            tips.stand_in(t, box, "domestic"),
        )


def road(scene: TeaScene) -> Html:
    t, state, sales = scene.t, scene.state, scene.offered(Sell)
    store, spaces = state.estates[scene.viewer].store, len(state.box.domestic_points)
    likeliest = Sell(max(store, key=lambda tea: sum(store[tea])))

    def cart() -> Child:
        return scene.chooser(
            Cart(),
            t.say("board.sell"),
            sales,
            sprite("ft-cart"),
            h("span", t.say("board.do-sell"), aria_hidden=True),
            h("span.markers", (seat_mark(pedlar.seat) for pedlar in state.pedlars)),
            otherwise=likeliest,
            id="cart",
            also="ft-cart",
        )

    def miles() -> Child:
        return [_milestone(t, state.box, space, _here(scene, space)) for space in range(spaces)]

    markers = [estate.domestic for estate in state.estates]
    return h(
        ".ft-road",
        scene.region(".ft-inn", "ft-inn", cart, sales, state.pedlars, likeliest),
        scene.region(".ft-miles", "ft-miles", miles, state.box, markers, style=f"--half:{(spaces + 1) // 2}"),
        also=scene.lit("road"),
        data_place="road",
    )


def _here(scene: TeaScene, space: int) -> tuple[int, ...]:
    return tuple([seat for seat, estate in enumerate(scene.state.estates) if estate.domestic == space])


def _name(t: Translator, box: Components, space: int, here: tuple[int, ...]) -> str:
    worth = capital(t.say("text.road-space", space=space, points=box.domestic_points[space]))
    return t.sentences([worth, t.say("board.here", seats=t.join(map(t.name, here))) if here else ""])


@remembered
def _milestone(t: Translator, box: Components, space: int, here: tuple[int, ...]) -> Html:
    """Half way along, the road turns back beneath itself."""
    half = (len(box.domestic_points) + 1) // 2
    markers = (h("span", seat_mark(seat), data_piece=f"pedlar-{seat}") for seat in here)
    return thing(
        _name(t, box, space, here),
        box.domestic_points[space],
        pictures.effect(box.domestic_rewards[space]),
        bool(here) and h("span.markers", markers),
        about=Milestone(space),
        also=classes(bend=space == half - 1, back=space >= half),
        style=f"--back:{2 * half - space}" if space >= half else None,
    )
