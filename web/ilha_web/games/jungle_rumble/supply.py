"""The supply, as a countdown to the end, and the order of the coming turns."""

from ilha.jungle_rumble.rules.forecast import hires_to_end
from ilha.jungle_rumble.rules.turn import coming_turns
from ilha.jungle_rumble.text.words import order_words, supply_words
from ilha.text import Translator
from ilha_web.games.jungle_rumble.layout import STACKED_BELOW
from ilha_web.games.jungle_rumble.pictures import JungleScene, counted
from ilha_web.games.manual import illustrated
from ilha_web.ui.geometry import Rect
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.pieces import place
from ilha_web.ui.scene import Sheet, Subject, remembered
from ilha_web.ui.widgets import seat_mark

_SPRITES = {"fields": "jr-field-dry", "rivers": "jr-river-piece", "cats": "jr-face", "shops": "jr-shop"}
_NEARLY_GONE = 3


class Supply(Subject):
    def about(self, scene: JungleScene) -> str:
        return scene.t.say("board.about-supply")

    def sheet(self, scene: JungleScene) -> Sheet:
        t, state = scene.t, scene.state
        piles = [(_SPRITES[piece], words) for piece, words in supply_words(t, state).items()]
        order = [("jr-start", words) for words in order_words(t, state)]
        return Sheet(t.say("board.supply"), illustrated(piles + order))


def supply(scene: JungleScene, rect: Rect) -> Child:
    """One button, which shows the three piles and, where there is room, the order of turns."""
    t, state, box = scene.t, scene.state, scene.state.box
    piles = (
        ("fields", state.fields_left, box.fields),
        ("rivers", state.rivers_left, box.rivers),
        ("cats", hires_to_end(state), box.cats_of_a_kind + 1),
    )
    turns = coming_turns(state) if rect.width >= 960 else ()

    def draw(inside: Rect) -> Child:
        order = (
            h("span.jr-order", t.say(key), map(seat_mark, seats), aria_hidden=True)
            for key, seats in zip(("text.this-round", "text.next-round"), turns, strict=False)
        )
        title = h("span.title", t.say("text.last-round" if state.ending else "board.countdown"))
        face = [title, [_pile(t, *pile) for pile in piles], order]
        return place("piles", inside, scene.opener(Supply(), t.say("board.supply"), face))

    kind = classes(last_round=state.ending, stacked=rect.width < STACKED_BELOW)
    also = f"jr-supply {kind} {scene.lit('supply')}"
    return scene.area("supply", rect, draw, piles, turns, state.ending, also=also, data_place="supply")


@remembered
def _pile(t: Translator, piece: str, left: int, most: int) -> Html:
    return h(
        "span.jr-pile",
        counted(_SPRITES[piece], left),
        h("span.unit", " ", t.say(f"countdown.{piece}", count=left), " "),
        h("span.jr-meter", style=f"--left:{min(left / most, 1):.0%}"),
        also=classes(low=left <= _NEARLY_GONE),
    )
