"""The buttons beside the prompt. A pass that would cost something asks first."""

from functools import lru_cache

from ilha.formosa_tea.rules.components import SCENTED
from ilha.formosa_tea.rules.effects import GainSkill, GainToken, Research
from ilha.formosa_tea.rules.forecast import Opening, points_left
from ilha.formosa_tea.rules.harvest import Discard, OfferBud, TakeBud
from ilha.formosa_tea.rules.orders import rest_order
from ilha.formosa_tea.rules.process import LayBud, MoveMaster, Rush, Skip, Step
from ilha.formosa_tea.rules.prospects import OvernightLoss, overnight_losses
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.turn import End, Pass
from ilha_web.games.formosa_tea import pictures, previews, tips
from ilha_web.games.formosa_tea.factory import Factory
from ilha_web.games.formosa_tea.perks import Gift, perk_buttons
from ilha_web.games.formosa_tea.previews import TeaScene
from ilha_web.games.formosa_tea.stock import Baskets
from ilha_web.games.formosa_tea.technology import Study
from ilha_web.table.commands import AcceptOrder
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Sheet, Subject
from ilha_web.ui.widgets import capital, icon, sprite


class Passing(Subject):
    """The question before a pass that would cost something, or that could last for the round."""

    def about(self, scene: TeaScene) -> str:
        return tips.lines(*_warnings(scene)) if scene.allows(Pass()) else ""

    def sheet(self, scene: TeaScene) -> Sheet | None:
        if not scene.allows(Pass()):
            return None
        t = scene.t
        warnings = (h("p.ft-idle", icon("warning"), warning) for warning in _warnings(scene))
        is_costly = any(_costs(scene.state))
        title, once = ("really-pass", "pass-anyway") if is_costly else ("pass-how-long", "pass-once")
        option = previews.option(scene, Pass(), sprite("ft-pass"), t.say(f"board.{once}"))
        return Sheet(t.say(f"board.{title}"), h(".ft-cards", warnings, option, _rest(scene)))


def chooser_due(state: TeaState) -> Subject | None:
    """The chooser that opens by itself, because the decision can be made nowhere else."""
    first, seat = state.options[0], state.deciding.seat
    if isinstance(first, GainToken | GainSkill):
        return Gift()
    if isinstance(first, Research):
        return Study()
    if isinstance(first, LayBud):
        return Factory(seat, SCENTED)
    return Baskets(seat) if isinstance(first, Discard) else None


def actions(scene: TeaScene) -> Child:
    """The controls for the scene's moves that are not on the board."""
    t, asking = scene.t, scene.state.deciding
    if isinstance(asking, MoveMaster):
        paces = {move: previews.foresee(scene.state, move) for move in scene.offered(Step, Rush)}
        # Stepping stands out only if it makes better tea.
        is_worth_it = len({coming.batches[asking.track][1] for coming in paces.values()}) > 1
        return [
            scene.button(
                move,
                h("span.ft-result", previews.prospect(t, coming, asking.track)),
                also=f"ft-pace {classes(primary=is_worth_it and move is Step())}",
            )
            for move, coming in paces.items()
        ]
    if gifts := (*scene.offered(GainToken), *scene.offered(GainSkill)):
        choose = h("span", t.say("board.choose"))
        return scene.chooser(Gift(), "", gifts, choose, otherwise=gifts[0], id="gift", also="button primary")
    return [
        isinstance(asking, OfferBud)
        and scene.button(TakeBud(), pictures.piece("bud", asking.tea), also="primary"),
        perk_buttons(scene),
        scene.button(Skip()),
        scene.button(End()),
        scene.allows(Pass()) and _pass(scene),
    ]


@lru_cache(maxsize=4)
def _costs(state: TeaState) -> tuple[Opening | None, tuple[OvernightLoss, ...]]:
    seat = state.deciding.seat
    left = points_left(state, seat) if previews.foresee(state, Pass()).ends else None
    return left, overnight_losses(state, seat)


def _pass(scene: TeaScene) -> Html | None:
    t, ends = scene.t, previews.foresee(scene.state, Pass()).ends
    note = bool(ends) and h("small", t.say(f"board.pass-{ends}"))
    also = "optional ft-pass"
    is_costly = any(_costs(scene.state))
    if not is_costly and not _rest(scene):
        return scene.button(Pass(), note, also=also)
    face = h("span", is_costly and icon("warning"), capital(t.words(Pass())), " "), note
    return scene.chooser(Passing(), "", [Pass()], face, otherwise=Pass(), id="passing", also=f"button {also}")


def _rest(scene: TeaScene) -> Html | None:
    """The option to pass for the rest of the round, which spares the other devices a wait."""
    t, state = scene.t, scene.state
    if not scene.offers_orders or previews.foresee(state, Pass()).ends:
        return None
    words = h("strong", t.term("order", "rest")), " ", h("span.small", t.say("board.rest-about"))
    return h(
        "button.option.ft-option",
        h("span.picture", icon("skip")),
        h("span.words", words),
        type="button",
        id="pass-for-round",
        data_do=AcceptOrder(state.deciding.seat, rest_order(state), True).wire(),
    )


def _warnings(scene: TeaScene) -> list[str]:
    t, (left, losses) = scene.t, _costs(scene.state)
    said = []
    if left:
        said.append(t.say("board.points-left", points=left.points, move=t.words(left.line[0])))
    if losses:
        falls = (
            t.say(
                "board.loss", tea=t.term("track", track), now=tips.promise(t, now), then=tips.promise(t, then)
            )
            for track, now, then in losses
        )
        is_certain = previews.foresee(scene.state, Pass()).ends
        said.append(t.say("board.tonight" if is_certain else "board.overnight", losses=t.join(falls)))
    return said
