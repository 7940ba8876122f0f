"""The engine's forecasts, in pictures and few words."""

from ilha import Move
from ilha.jungle_rumble.rules.forecast import Forecast, feeds_again, forecast
from ilha.text import Translator
from ilha_web.games.jungle_rumble.pictures import JungleScene
from ilha_web.ui.markup import Child, Html, h
from ilha_web.ui.widgets import amount, signed


def goods_only(said: Forecast) -> Forecast:
    """For resting and following, whose points are only the rounding of food and awake helpers."""
    return said._replace(gain=0)


def changes(said: Forecast) -> list[Html]:
    """Only what does change."""
    gains = (("jr-food", said.food), ("jr-gold", said.gold), ("star", said.gain))
    return [amount(picture, signed(gain)) for picture, gain in gains if gain]


def change_words(t: Translator, said: Forecast) -> str:
    gains = (("food", said.food), ("gold", said.gold), ("points", said.gain))
    return t.join(
        [t.say(f"change.{name}", change=signed(gain), size=abs(gain)) for name, gain in gains if gain]
    )


def result(t: Translator, said: Forecast) -> Child:
    return [
        h("span.jr-changes", changes(said), aria_hidden=True),
        h("span.sr-only", change_words(t, said), " "),
    ]


def fate(t: Translator, said: Forecast) -> str:
    """What follows for the game as a whole."""
    if said.ends_game:
        return t.say("board.ends-game")
    return t.say("board.brings-last-round") if said.starts_last_round else ""


def hunger(scene: JungleScene, said: Forecast) -> str:
    """Nothing, for a village that has enough or has had its last meal."""
    is_short = said.short and feeds_again(scene.state, scene.state.seat)
    return scene.t.say("board.short", short=said.short) if is_short else ""


def bill_after(scene: JungleScene, said: Forecast) -> str:
    if not feeds_again(scene.state, scene.state.seat):
        return ""
    return scene.t.join(filter(None, (scene.t.say("board.bill", bill=said.bill), hunger(scene, said))))


def option(scene: JungleScene, move: Move, picture: Child, label: str, *, with_bill: bool = False) -> Html:
    """A line of a chooser: what the move is, and all that it brings."""
    t, said = scene.t, forecast(scene.state, move)
    penalties = t.say("board.brings-penalties", count=said.penalties) if said.penalties else ""
    notes = t.join(filter(None, (bill_after(scene, said) if with_bill else "", penalties, fate(t, said))))
    words = h("span.words", h("strong", label), " ", bool(notes) and h("span.small", notes), " ")
    return scene.option(
        move, picture, words, result(t, said), also="jr-option", id=f"option-{move}".replace(" ", "_")
    )
