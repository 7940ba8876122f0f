"""The engine's forecasts in pictures and words, and the options of the choosers that show them."""

from functools import lru_cache

from ilha import Move
from ilha.formosa_tea.rules.components import SCENTED
from ilha.formosa_tea.rules.effects import GainSkill, GainToken
from ilha.formosa_tea.rules.forecast import Forecast, forecast
from ilha.formosa_tea.rules.harvest import Discard, Harvest, TakeBud
from ilha.formosa_tea.rules.process import LayBud, harvest_calls
from ilha.formosa_tea.rules.state import TeaState
from ilha.formosa_tea.rules.turn import End, PlaceSkill, UseToken
from ilha.text import Translator
from ilha_web.games.formosa_tea import pictures
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Scene, Sheet
from ilha_web.ui.widgets import signed

TeaScene = Scene[TeaState]


@lru_cache(maxsize=32)
def foresee(state: TeaState, move: Move) -> Forecast:
    return forecast(state, state.deciding.seat, move)


def own_steps(scene: TeaScene, row: int) -> int:
    """How far the decider's own master could step, if they harvested in the row now."""
    state, columns = scene.state, scene.state.box.columns
    spaces = state.box.spaces[row * columns : (row + 1) * columns]
    if not any(isinstance(move, Harvest) and move.space in spaces for move in scene.legal):
        return 0
    return dict(harvest_calls(state, state.deciding.seat, row)).get(state.deciding.seat, 0)


def option(scene: TeaScene, move: Move, picture: Child, heading: Child, *notes: str) -> Html:
    """A row of a chooser, with the points that the move scores, and the round or game that it ends."""
    t, coming = scene.t, foresee(scene.state, move)
    said = t.sentences([*notes, t.say(f"board.ends-{coming.ends}") if coming.ends else ""])
    control = scene.option(
        move,
        h("span.picture", picture),
        h("span.words", h("strong", heading), " ", bool(said) and h("span.small", said)),
        coming.gain != 0 and pictures.points(signed(coming.gain)),
        also="ft-option",
        id=f"option-{move.notation.replace(' ', '_')}",
    )
    return h(".ft-choice", control, follow_ups(scene, move))


def follow_ups(scene: TeaScene, move: Move) -> Child:
    """Buttons that play an option together with the decision that usually comes next, in one tap."""
    if scene.is_guided:
        return None
    t, coming = scene.t, foresee(scene.state, move)
    uses = [one for one in coming.next_moves if _uses_what_is_gained(one, move)]
    found: list[tuple[Move, str, Child]] = []
    if coming.picking and coming.picking.bud:
        found.append((TakeBud(), t.say("board.and-bud"), pictures.piece("bud", coming.picking.bud)))
    if len(uses) == 1:
        found.append((uses[0], t.say("board.and-use"), None))
    if isinstance(move, Discard | LayBud) and move in coming.next_moves:
        found.append((move, t.say("board.and-again"), None))
    if End() in coming.next_moves:
        found.append((End(), t.say("board.and-end"), None))
    return [
        scene.shortcut(
            f"{then.kind}-after-{move.notation.replace(' ', '_')}",
            (move, then),
            words,
            picture,
            h("span.sr-only", " ", t.say("board.one-then-other", one=t.words(move), other=t.words(then))),
        )
        for then, words, picture in found
    ]


def chooser(title: str, note: str, options: Child, shows: str = "") -> Sheet:
    """A sheet of options. `shows` is a selector for what it should leave in view."""
    body = h(".ft-cards", bool(note) and h("p.small", note), h(".ft-options", options))
    return Sheet(title, body, shows=shows)


def prospect(t: Translator, coming: Forecast, track: str) -> Child:
    """What the move makes of a batch. Scented tea shows its worth after this move, then at best."""
    promised = coming.batches[track][1]
    if track == SCENTED and coming.scented != promised.points:
        return [pictures.points(coming.scented), "→", h("b", promised.points)]
    return pictures.prospect(t, promised)


def batches(t: Translator, coming: Forecast) -> Child:
    """Each batch that the move changes, and what it is then heading for."""
    return [
        h("span.ft-result", pictures.batch(track, batch), "→", pictures.prospect(t, promised))
        for track, (batch, promised) in coming.batches.items()
    ]


def baskets(t: Translator, coming: Forecast) -> Child:
    """For each tea whose leaves the move changes: how many the baskets then hold, and the grade they make."""
    return [
        h(
            "span.ft-result",
            h("span.sr-only", " ", t.say("board.would-make", tea=t.term("tea", tea)), " "),
            pictures.heap("leaf", [(tea, size)], most=0),
            "→",
            pictures.grade(t, grade),
        )
        for tea, size, grade in coming.baskets.values()
    ]


def rewards(t: Translator, coming: Forecast) -> str:
    return t.say("board.gains", rewards=t.join(map(t.words, coming.rewards))) if coming.rewards else ""


def _uses_what_is_gained(use: Move, gain: Move) -> bool:
    if isinstance(gain, GainToken):
        return use is UseToken(gain.token)
    return isinstance(gain, GainSkill) and isinstance(use, PlaceSkill) and use.skill == gain.skill
