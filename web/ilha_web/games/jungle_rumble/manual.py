"""The rules and the player aid, drawn with the game's own pieces."""

from ilha.core.rules import Setup
from ilha.jungle_rumble.rules.components import CARDS, LAST_ROUND, MOST_SENT
from ilha.jungle_rumble.rules.land import Edge, Square
from ilha.jungle_rumble.rules.state import JungleState
from ilha.jungle_rumble.text.words import card_rule
from ilha.text import Translator
from ilha_web.games.jungle_rumble.drawing import figure
from ilha_web.games.jungle_rumble.pictures import CATEGORY_SPRITES, cat
from ilha_web.games.manual import Manual, illustrated
from ilha_web.games.writing import Writer
from ilha_web.ui.markup import Child, h
from ilha_web.ui.widgets import signed

# The board's subjects, and the first words of the moves, that each chapter explains.
TOPICS = {
    "aim": "chief helpers store",
    "wake": "stalls wake sell",
    "act": "animal recruit take send hire done",
    "follow": "rest",
    "feed": "bill dismissal dismiss feed starve",
    "land": "paddies zoom field river",
    "end": "supply",
}


def numbers(state: JungleState) -> dict[str, object]:
    """What the rules quote."""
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


def manual(t: Translator, setup: Setup) -> Manual:
    state = setup.start()
    assert isinstance(state, JungleState)
    box = state.box
    supply = {"fields": box.fields, "rivers": box.rivers, "markers": box.shops, "players": state.players}
    write = Writer(t, setup.box, numbers(state) | supply)
    lines, paragraph = write.lines, write.paragraph
    animals = illustrated(
        (
            f"jr-{card}",
            write.marked(card if card in setup.box.tables else "reported", card_rule(t, box, card)),
        )
        for card in CARDS
    )
    scoring = lines(*(f"{picture} score-{name}" for name, picture in CATEGORY_SPRITES.items()))
    dismissal = "dismiss-short" if box.dismiss_only_when_short else "dismiss-any"
    land = (
        state.villages[0]
        .land.with_field(Square(2, 0))
        .with_field(Square(1, 1))
        .with_river(Edge(Square(1, 1), "n"))
    )
    chapters: dict[str, Child] = {
        "aim": [
            paragraph("aim"),
            lines(f"{cat(0, 'awake')} awake", f"{cat(0, 'asleep')} asleep", f"{cat(0, 'shop')} keeper"),
            paragraph("set-up"),
        ],
        "wake": [paragraph("round"), lines("jr-wake wake", "jr-shop sell")],
        "act": [paragraph("act"), animals, paragraph("act-rulings")],
        "follow": lines("jr-face follow", "jr-rest rest"),
        "feed": lines("jr-bowl feed", f"jr-food {dismissal}", "jr-penalty starve"),
        "land": h("figure", figure(land), h("figcaption", write.sentence("land"))),
        "end": [paragraph("round-end"), paragraph("end"), scoring, paragraph("ties")],
    }
    aid: dict[str, Child] = {
        "turn": lines("jr-wake aid-wake", "jr-face aid-act", "jr-rest aid-follow", "jr-bowl aid-feed"),
        "animals": animals,
        "scoring": scoring,
        "ending": paragraph("aid-end"),
    }
    set_up = [
        write.sentence(f"lay-{step}") for step in ("cards", "supply", "cats", "village", "goods", "first")
    ]
    return Manual(write.chapters(chapters), write.chapters(aid), set_up)
