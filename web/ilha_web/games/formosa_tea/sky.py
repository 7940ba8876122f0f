"""Above the hill: each column's weather, the round's event, and the supply."""

from ilha.formosa_tea.rules.components import TEAS, History
from ilha.formosa_tea.rules.preparation import next_weather
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import drawing, pictures
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.geometry import Rect, Share
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.pieces import piece, place
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import sprite

_WIDEST_CARD = 260


class Weather(Subject):
    """The weather over one column of bushes."""

    column: int

    def about(self, scene: TeaScene) -> str:
        return words.weather(scene.t, scene.state, self.column)


class Timeline(Subject):
    """The game's events, one for each round."""

    def about(self, scene: TeaScene) -> str:
        return words.history(scene.t, scene.state.timeline[scene.state.round - 1])

    def sheet(self, scene: TeaScene) -> Sheet:
        cards = (_history(scene, number, card) for number, card in enumerate(scene.state.timeline, 1))
        return Sheet(scene.t.say("category.events"), h(".ft-cards", h("ol.ft-list", cards)))


class Supply(Subject):
    """The bag of leaves, and the tokens and skills that are left."""

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("board.about-supply")

    def sheet(self, scene: TeaScene) -> Sheet:
        t, state = scene.t, scene.state
        piles = (
            h(
                "li",
                pictures.perk(kind, perks[name].effect),
                h("p", words.perk(t, state.box, kind, name), " ", h("b", t.say("text.left", count=count))),
            )
            for kind, stock, perks in (
                ("token", state.token_supply, state.box.tokens),
                ("skill", state.skill_supply, state.box.skills),
            )
            for name, count in stock.items()
        )
        bag = t.say("board.bag", cubes=words.cubes(t, zip(TEAS, state.bag, strict=True)))
        body = h("ul.ft-list", h("li", sprite("ft-bag"), h("p", bag)), piles)
        return Sheet(t.say("text.supply"), h(".ft-cards", body))


def weather(scene: TeaScene, rect: Rect) -> Html | None:
    """Each column's moisture, with next round's beneath it."""
    state = scene.state

    def draw(inside: Rect) -> Child:
        return [_tile(scene, column, cell) for column, cell in enumerate(inside.grid(state.box.columns))]

    return drawing.area(scene, "weather", rect, draw, state.weather, state.round, data_place="weather")


def events(scene: TeaScene, rect: Rect) -> Html | None:
    """This round's event, and as many of the later ones as there is room for."""
    t, state = scene.t, scene.state

    def draw(inside: Rect) -> Child:
        now, *later = state.timeline[state.round - 1 :]
        whole = inside.centred(inside.width - 6, min(inside.height - 4, 54))
        card, rest = whole.inside.columns(min(whole.width, _WIDEST_CARD), Share())
        picture, title = card.inset(2).columns(card.height - 4, Share(), gap=3)
        side = card.height * 0.6
        coming = later[: int(rest.width / (side + 3))]
        spots = rest.centred(rest.width - 4, side).spread(len(coming), side, side + 2, align=0)
        told = h("span.title", h("b", now.year), " ", t.term("history", now.name))
        face = [
            piece("card", card, also="ft-event"),
            piece("picture", picture, pictures.history_sprite(t, now)),
            piece(
                "title",
                title,
                "",
                told,
                h("span.gives", pictures.gives(now)),
                also=f"ft-event-words {classes(tall=card.height >= 35)}",
            ),
            [
                piece(f"later-{at}", spot, pictures.history_sprite(t, one), bright=False)
                for at, (one, spot) in enumerate(zip(coming, spots, strict=True))
            ],
        ]
        return place("timeline", whole, scene.opener(Timeline(), t.say("category.events"), face))

    return drawing.area(scene, "events", rect, draw, state.timeline, state.round, data_place="timeline")


def supply(scene: TeaScene, rect: Rect) -> Html | None:
    """The bag, which opens the supply."""

    def draw(inside: Rect) -> Child:
        bag = piece("bag", inside.centred(inside.width - 4), "ft-bag")
        return place(
            "supply", inside, scene.opener(Supply(), scene.t.say("text.supply"), bag, also="ft-supply")
        )

    return drawing.area(scene, "supply", rect, draw, data_place="supply")


def _tile(scene: TeaScene, column: int, cell: Rect) -> Html:
    t, state = scene.t, scene.state
    moisture, coming = state.moisture(column), next_weather(state.weather)[column][0]
    side = min(cell.height - 13, cell.width * 0.7)
    today, tomorrow = cell.inside.centred(cell.width, side + 13).rows(side, Share())
    picture = today.centred(side).moved(-4, 0)
    face = [
        piece("sky", picture, f"ft-weather-{moisture}"),
        drawing.label("now", picture.anchored(1, 0.8, 15).moved(10, 0), moisture, also="ft-moisture"),
        state.round < state.box.rounds
        and scene.shows("forecast")
        and drawing.label("next", tomorrow.inset(1, 0), t.say("board.then", moisture=coming), also="ft-then"),
    ]
    # A tile keeps its key as it shifts along the line.
    key = f"weather-{(state.round + column) % len(state.weather)}"
    return place(
        key, cell, thing(words.weather(t, state, column), face, about=Weather(column), data_piece=key)
    )


def _history(scene: TeaScene, number: int, card: History) -> Html:
    t, state = scene.t, scene.state
    title, *told = words.history(t, card).split("\n")
    when = t.say("text.round", round=number, rounds=state.box.rounds)
    return h(
        "li",
        sprite(pictures.history_sprite(t, card)),
        h("div", h("p.small", when), h("h3", title), (h("p", line) for line in told)),
        aria_current=number == state.round and "step",
    )
