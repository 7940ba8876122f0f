"""The rules and the player aid, drawn with the game's own pieces."""

from ilha.core.rules import Setup
from ilha.jungle_rumble.components import CARDS, LAST_ROUND, MOST_SENT
from ilha.jungle_rumble.land import Edge, Square
from ilha.jungle_rumble.state import JungleState
from ilha.jungle_rumble.words import card_rule
from ilha.text import Speaker
from ilha_web.games.jungle_rumble.drawing import drawing
from ilha_web.games.jungle_rumble.pictures import CATEGORY_SPRITES, cat
from ilha_web.games.view import Chapter, Manual, illustrated
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import signed


def numbers(state: JungleState) -> dict[str, object]:
    """What the rules and the tutorial quote."""
    box, village = state.box, state.villages[0]
    points = box.points
    return {
        "helpers": box.helpers,
        "food": box.food,
        "gold": box.gold,
        "first_food": box.first_player_food,
        "wake": box.wake_cost,
        "sales": box.sales_per_turn,
        "most_sent": MOST_SENT,
        "price": box.price,
        "each": box.food_per_cat,
        "dismissal": box.dismissal_food,
        "kind": box.cats_of_a_kind,
        "last_round": LAST_ROUND,
        "cat": points.cat,
        "sold_food": points.sold_food,
        "sold_gold": points.sold_gold,
        "bank": points.river_bank,
        "per": points.food_per_point,
        "gold_points": points.gold,
        "penalty": signed(points.penalty),
        "cats": village.cats,
        "watered": len(village.land.watered),
        "bill": village.bill(box),
    }


def manual(t: Speaker, setup: Setup) -> Manual:
    state = setup.start()
    assert isinstance(state, JungleState)
    box, values = state.box, numbers(state)

    def say(key: str) -> str:
        return t.say(f"manual.{key}", **values)

    def lines(*pairs: tuple[str, str]) -> Child:
        return illustrated((picture, say(key)) for picture, key in pairs)

    animals = illustrated((f"jr-{card}", card_rule(t, box, card)) for card in CARDS)
    scoring = lines(*((picture, f"score-{name}") for name, picture in CATEGORY_SPRITES.items()))
    dismissal = "dismiss-short" if box.dismiss_only_when_short else "dismiss-any"
    land = (
        state.villages[0]
        .land.with_field(Square(2, 0))
        .with_field(Square(1, 1))
        .with_river(Edge(Square(1, 1), "n"))
    )
    chapters: dict[str, Child] = {
        "aim": [
            h("p", say("aim")),
            lines((cat(0, "awake"), "awake"), (cat(0, "asleep"), "asleep"), (cat(0, "shop"), "keeper")),
            h("p", say("set-up")),
        ],
        "wake": [h("p", say("round")), lines(("jr-wake", "wake"), ("jr-shop", "sell"))],
        "act": [h("p", say("act")), animals],
        "follow": lines(("jr-face", "follow"), ("jr-rest", "rest")),
        "feed": lines(("jr-bowl", "feed"), ("jr-food", dismissal), ("jr-penalty", "starve")),
        "land": h("figure", drawing(land, land), h("figcaption", say("land"))),
        "end": [h("p", say("round-end")), h("p", say("end")), scoring],
    }
    turn = lines(
        ("jr-wake", "aid-wake"), ("jr-face", "aid-act"), ("jr-rest", "aid-follow"), ("jr-bowl", "aid-feed")
    )
    aid: dict[str, Child] = {
        "turn": turn,
        "animals": animals,
        "scoring": scoring,
        "ending": h("p", say("aid-end")),
    }
    return Manual(
        *([Chapter(t.say(f"chapter.{key}"), body) for key, body in part.items()] for part in (chapters, aid))
    )
