"""The engine's forecasts, in pictures and words."""

from functools import lru_cache

from ilha import Move
from ilha.formosa_tea.rules.components import SCENTED
from ilha.formosa_tea.rules.forecast import Forecast, forecast
from ilha.formosa_tea.rules.state import TeaState
from ilha.text import Translator
from ilha_web.games.formosa_tea import pictures
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.scene import Scene, Sheet
from ilha_web.ui.widgets import signed

TeaScene = Scene[TeaState]


@lru_cache(maxsize=32)
def foresee(state: TeaState, move: Move) -> Forecast:
    return forecast(state, state.deciding.seat, move)


def option(scene: TeaScene, move: Move, picture: Child, heading: Child, *notes: str) -> Html:
    """With the points that the move scores, and the round or game that it ends."""
    t, coming = scene.t, foresee(scene.state, move)
    said = t.sentences([*notes, t.say(f"board.ends-{coming.ends}") if coming.ends else ""])
    return scene.option(
        move,
        h("span.picture", picture),
        h("span.words", h("strong", heading), " ", bool(said) and h("span.small", said)),
        coming.gain != 0 and pictures.points(signed(coming.gain)),
        also="ft-option",
    )


def chooser(title: str, note: str, options: Child) -> Sheet:
    return Sheet(title, h(".ft-cards", bool(note) and h("p.small", note), h(".ft-options", options)))


def prospect(t: Translator, coming: Forecast, track: str) -> Child:
    """What the move makes of a batch. Scented tea shows its worth after this move, then at best."""
    promised = coming.batches[track][1]
    if track == SCENTED and coming.scented != promised.points:
        return [pictures.points(coming.scented), "→", h("b", promised.points)]
    return pictures.prospect(t, promised)


def batches(t: Translator, coming: Forecast) -> Child:
    return [
        h("span.ft-result", pictures.batch(track, batch), "→", pictures.prospect(t, promised))
        for track, (batch, promised) in coming.batches.items()
    ]


def rewards(t: Translator, coming: Forecast) -> str:
    return t.say("board.gains", rewards=t.join(map(t.words, coming.rewards))) if coming.rewards else ""
