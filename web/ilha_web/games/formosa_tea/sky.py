"""Above the hill: each column's weather, the events, and the supply."""

from ilha.formosa_tea.rules.components import TEAS, History
from ilha.formosa_tea.rules.effects import GainSkill, GainToken
from ilha.formosa_tea.text import words
from ilha_web.games.formosa_tea import pictures, previews, tips
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject, thing
from ilha_web.ui.widgets import capital, sprite


class Weather(Subject):
    column: int

    def about(self, scene: TeaScene) -> str:
        t, state = scene.t, scene.state
        return tips.lines(words.weather(t, state, self.column), tips.stand_in(t, state.box, "weather"))


class Timeline(Subject):
    def about(self, scene: TeaScene) -> str:
        t, state = scene.t, scene.state
        note = t.say("board.events-stand-in") if "events" in state.box.provisional else ""
        return tips.lines(words.history(t, state.timeline[state.round - 1]), note)

    def sheet(self, scene: TeaScene) -> Sheet:
        t, state = scene.t, scene.state
        cards = (_history(scene, number, card) for number, card in enumerate(state.timeline, 1))
        note = "events" in state.box.provisional and h("p.small", t.say("board.events-stand-in"))
        return Sheet(t.say("category.events"), h(".ft-cards", note, h("ol.ft-list", cards)))


class Supply(Subject):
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
        note = h("p.small", tips.stand_in(t, state.box, "tokens", "skills"))
        return Sheet(t.say("text.supply"), h(".ft-cards", body, note))


class Gift(Subject):
    """The choice of a token or a skill from the supply."""

    def about(self, scene: TeaScene) -> str:
        return scene.t.say("board.about-supply")

    def sheet(self, scene: TeaScene) -> Sheet | None:
        t, state, options = scene.t, scene.state, []
        for move in scene.legal:
            if isinstance(move, GainToken):
                kind, name, perks, stock = "token", move.token, state.box.tokens, state.token_supply
            elif isinstance(move, GainSkill):
                kind, name, perks, stock = "skill", move.skill, state.box.skills, state.skill_supply
            else:
                return None
            effect = perks[name].effect
            notes = words.effect(t, effect), t.say("text.left", count=stock[name])
            options.append(
                previews.option(scene, move, pictures.perk(kind, effect), capital(t.term(kind, name)), *notes)
            )
        if not options:
            return None
        note = t.sentences([t.say(f"text.about-effect.{kind}"), tips.stand_in(t, state.box, f"{kind}s")])
        return previews.chooser(t.say("text.supply"), note, options)


def sky(scene: TeaScene) -> Html:
    state = scene.state
    return scene.region(
        ".ft-sky", "ft-sky", lambda: _sky(scene), state.box, state.weather, state.timeline, state.round
    )


def _sky(scene: TeaScene) -> Child:
    t, state = scene.t, scene.state
    weathers = (
        thing(
            t.say("text.weather", column=column + 1, moisture=moisture),
            sprite(f"ft-weather-{moisture}", "now"),
            h("span.wetness", sprite(f"ft-moisture-{moisture}"), h("b", moisture)),
            about=Weather(column),
            also="ft-weather",
            data_piece=f"weather-{(state.round + column) % len(state.weather)}",
        )
        for column, moisture in enumerate(map(state.moisture, range(state.box.columns)))
    )
    cards = (
        h(
            "span",
            sprite(pictures.history_sprite(t, card)),
            number == state.round
            and h(
                "span.told",
                h("b", card.year),
                h("span.gives", pictures.gives(card)),
                h("span.title", t.term("history", card.name)),
            ),
            also=classes(now=number == state.round, gone=number < state.round),
        )
        for number, card in enumerate(state.timeline, 1)
    )
    timeline = {"also": f"ft-timeline {scene.lit('timeline')}", "data_place": "timeline"}
    return [
        h(".ft-weathers", weathers, also=scene.lit("weather"), data_place="weather"),
        scene.opener(Timeline(), t.say("category.events"), cards, **timeline),
        scene.opener(Supply(), t.say("text.supply"), sprite("ft-bag"), also="ft-supply", data_place="supply"),
    ]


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
