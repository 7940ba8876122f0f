"""How the table tells Jungle Rumble's story: the pictures on turn cards, and the winner's village."""

from collections.abc import Iterable

from ilha.core.message import Event
from ilha.jungle_rumble.rules import events
from ilha.jungle_rumble.rules.land import Land
from ilha.jungle_rumble.rules.state import JungleState
from ilha_web.games.jungle_rumble.round_end import interlude
from ilha_web.games.jungle_rumble.sounds import sound
from ilha_web.table.story import Story, figure, figures
from ilha_web.ui.markup import Child, Html, h

_ACTIONS: dict[type[Event], str] = {
    events.FieldLaid: "jr-buffalo",
    events.RiverLaid: "jr-beaver",
    events.HelperHired: "jr-monkey",
    events.ShopOpened: "jr-monkey",
    events.Rested: "jr-rest",
    events.RestedForFood: "jr-rest",
    events.Idled: "jr-face-asleep",
    events.Dismissed: "jr-paw",
    events.Starved: "jr-penalty",
}
_ONE_GAINED: dict[type[Event], str] = {
    events.FieldLaid: "jr-field-dry",
    events.RiverLaid: "jr-river-piece",
    events.HelperHired: "jr-face",
    events.ShopOpened: "jr-shop",
    events.Rested: "jr-wake",
}
_MOST_DRAWN = 8


def _action(event: Event) -> str:
    match event:
        case events.CardTaken(card=card):
            return f"jr-{card}"
        case events.Gathered(good=good):
            return "jr-tiger" if good == "food" else "jr-raccoon"
    return _ACTIONS.get(type(event), "")


def _gains(event: Event) -> Iterable[tuple[str, int]]:
    match event:
        case events.Gathered(good=good, amount=amount):
            return [(f"jr-{good}", amount)]
        case events.CardFoodGained(food=food) | events.RestedForFood(food=food):
            return [("jr-food", food)]
        case events.Starved(penalties=penalties):
            return [("jr-penalty", penalties)]
    return [(_ONE_GAINED[type(event)], 1)] if type(event) in _ONE_GAINED else []


def _village(state: JungleState, seat: int) -> Child:
    """The village as it was built: its fields and rivers, its shops and its cats."""
    village = state.villages[seat]
    helpers = [f"jr-cat-{seat}-awake"] * village.awake + [f"jr-cat-{seat}-asleep"] * village.asleep
    goods = ["jr-food"] * min(village.food, 3) + ["jr-gold"] * min(village.gold, 3)
    return [
        h("circle.sun", cx=318, cy=36, r=20),
        h("path.far", d="M0 52 44 24 92 50 150 30 214 52 262 34 360 58V150H0z"),
        h(
            "path.ground",
            d="M0 56" + "q22 -14 45 0" * 8 + "V150H0z",
        ),
        _land(village.land),
        figure("jr-hut", 34, 100, 58),
        figures([f"jr-cat-{seat}-shop"] * min(len(village.shops), _MOST_DRAWN), 84, 172, 102, 44),
        figures(goods, 16, 60, 112, 16),
        figures(helpers[:_MOST_DRAWN], 28, 172, 148, 48),
    ]


def _land(land: Land) -> Html:
    xs, ys = [square.x for square in land.fields], [square.y for square in land.fields]
    fields = (
        h(
            "use",
            href=f"#jr-field-{'lush' if square in land.watered else 'dry'}",
            x=square.x,
            y=square.y,
            width=1,
            height=1,
        )
        for square in sorted(land.fields)
    )
    rivers = "".join(
        f"M{edge.square.x} {edge.square.y}{'h' if edge.side == 'n' else 'v'}1" for edge in sorted(land.rivers)
    )
    view_box = f"{min(xs) - 0.2} {min(ys) - 0.2} {max(xs) - min(xs) + 1.4} {max(ys) - min(ys) + 1.4}"
    water = [h("path.jr-home-river", d=rivers, also=part) for part in ("bank", "stream")]
    return h("svg", fields, water, viewBox=view_box, x=202, y=54, width=152, height=94)


STORY = Story(
    action=_action,
    gains=_gains,
    interlude=interlude,
    home=_village,
    last_round=lambda state: state.round if state.ending else None,
    sound=sound,
)
