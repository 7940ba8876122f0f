"""The whole table, with the events and the supply along its top, and the buttons beside the prompt."""

from ilha import Move
from ilha.formosa_tea import words
from ilha.formosa_tea.components import SCENTED, TEAS
from ilha.formosa_tea.effects import GainSkill, GainToken
from ilha.formosa_tea.harvest import TakeBud
from ilha.formosa_tea.preparation import overnight_losses
from ilha.formosa_tea.process import MoveMaster, Rush, Skip, Step
from ilha.formosa_tea.state import TeaState
from ilha.formosa_tea.turn import End, Pass
from ilha_web.games import plain
from ilha_web.games.formosa_tea import pictures
from ilha_web.games.formosa_tea.estate import large_estate, small_estate
from ilha_web.games.formosa_tea.factory import prospect
from ilha_web.games.formosa_tea.market import harbour, road
from ilha_web.games.formosa_tea.plantation import plantation
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Scene, thing
from ilha_web.ui.widgets import amount, capital, icon, signed, sprite

TeaScene = Scene[TeaState]


def board(scene: TeaScene) -> Html:
    return h(
        ".ft",
        h(".ft-top", _timeline(scene), _supply(scene)),
        plantation(scene),
        large_estate(scene, scene.viewer),
        harbour(scene),
        road(scene),
        h(".ft-neighbours", (small_estate(scene, seat) for seat in scene.others())),
    )


def _timeline(scene: TeaScene) -> Html:
    t, state = scene.t, scene.state
    cards = (
        thing(
            f"{t.say('text.round', round=number, rounds=state.box.rounds)}\n{words.history(t, card)}",
            sprite(pictures.history_sprite(t, card), "picture"),
            h("span.year", card.year),
            h(
                "span.gives",
                pictures.effect(card.effect),
                card.final and amount(pictures.final_sprite(card), signed(card.points)),
            ),
            also=f"ft-history {classes(now=number == state.round, gone=number < state.round)}",
        )
        for number, card in enumerate(state.timeline, 1)
    )
    return h(".ft-timeline", cards, also=scene.lit("timeline"))


def _supply(scene: TeaScene) -> Html:
    t, state = scene.t, scene.state
    piles = []
    for kind, gain, stock, perks in (
        ("token", GainToken, state.token_supply, state.box.tokens),
        ("skill", GainSkill, state.skill_supply, state.box.skills),
    ):
        for name, count in stock.items():
            face = [pictures.perk(kind, perks[name].effect), h("span.small", count)]
            about = t.sentences([words.perk(t, state.box, kind, name), t.say("board.left", count=count)])
            if scene.allows(gain(name)):
                label = h(
                    "span.label",
                    h("b", capital(t.term(kind, name))),
                    " ",
                    words.effect(t, perks[name].effect),
                )
                piles.append(plain.play(scene, gain(name), face, label, about=about))
            else:
                piles.append(thing(about, face, also=classes(empty=not count)))
    bag = t.say("board.bag", cubes=words.cubes(t, zip(TEAS, state.bag, strict=True)))
    return h(".ft-supply", piles, thing(bag, sprite("ft-bag"), h("span.small", sum(state.bag))))


def actions(scene: TeaScene) -> Child:
    t, state = scene.t, scene.state
    asking = state.deciding
    if scene.legal and isinstance(asking, MoveMaster):
        return [
            scene.button(move, _batch_after(scene, move, asking), also=classes(primary=move is Step()))
            for move in (Step(), Rush())
            if scene.allows(move)
        ]
    ends_round = scene.allows(Pass()) and state.passes == state.players - 1
    return [
        scene.button(TakeBud(), sprite("ft-effect-bud"), also="primary"),
        scene.button(Skip()),
        scene.button(End()),
        scene.allows(Pass()) and _overnight_warning(scene),
        scene.button(Pass(), also="optional", label=t.say("board.last-pass") if ends_round else ""),
    ]


def _overnight_warning(scene: TeaScene) -> Child:
    t = scene.t
    losses = [
        t.say("board.loss", tea=t.term("tea", tea), now=t.term("grade", now), then=t.term("grade", then))
        for tea, now, then in overnight_losses(scene.state, scene.state.player or 0)
    ]
    return bool(losses) and h(
        "span.warning", icon("warning"), t.say("board.overnight", losses=t.join(losses))
    )


def _batch_after(scene: TeaScene, move: Move, asking: MoveMaster) -> Html:
    track, estate = asking.track, scene.preview(move).after.estates[asking.seat]
    batch = estate.batches[track]
    lots = track != SCENTED and pictures.batch_lots(track, batch)
    return h("span.ft-result", lots, prospect(scene, estate, track, batch))
