"""Describes each part of the table in sentences, for tooltips and the text board."""

from ilha.jungle_rumble.position import supply
from ilha.jungle_rumble.rules.components import Components
from ilha.jungle_rumble.rules.forecast import feeds_again
from ilha.jungle_rumble.rules.state import JungleState
from ilha.jungle_rumble.rules.turn import coming_turns
from ilha.jungle_rumble.rules.village import Shop
from ilha.text import Translator


def round_label(t: Translator, state: JungleState) -> str:
    """Say which round it is."""
    return t.say("text.last-round") if state.ending else t.say("text.round", round=state.round)


def card_rule(t: Translator, box: Components, card: str) -> str:
    """Explain what a card's animal does."""
    yields = t.join(map(str, box.tiger if card == "tiger" else box.raccoon))
    return t.say(f"text.about-card.{card}", yields=yields, price=box.price)


def card_words(t: Translator, state: JungleState, card: str) -> str:
    """Describe a card: its rule, the food on it, and who has taken it."""
    food, taker = state.card_food[card], state.taken.get(card)
    return t.sentences(
        [
            card_rule(t, state.box, card),
            t.say("text.food-on-card", food=food) if food else "",
            "" if taker is None else t.say("text.taken-by", seat=t.name(taker)),
        ]
    )


def bill_words(t: Translator, state: JungleState, seat: int) -> str:
    """Explain a seat's food bill, and whether it can be paid."""
    if not feeds_again(state, seat):
        return t.say("text.bill-over")
    box, village = state.box, state.villages[seat]
    owed = t.say(
        "text.bill-sum",
        cats=village.cats,
        each=box.food_per_cat,
        watered=len(village.land.watered),
        bill=village.bill(box),
    )
    short = village.shortfall(box)
    return t.sentences([owed, t.say("text.bill-short", short=short) if short else t.say("text.bill-covered")])


def shop_words(t: Translator, number: int, shop: Shop) -> str:
    """Describe a shop and its stock."""
    key = "text.shop-stocked" if shop.stock else "text.shop-empty"
    return t.say(key, shop=number, stock=shop.stock, good=t.term("good", shop.good))


def supply_words(t: Translator, state: JungleState) -> dict[str, str]:
    """Describe what is left of each piece in the supply, by piece."""
    kind = state.box.cats_of_a_kind
    return {
        piece: t.say(f"text.left.{piece}", count=count, kind=kind) for piece, count in supply(state).items()
    }


def order_words(t: Translator, state: JungleState) -> list[str]:
    """List who is still to play in this round, and in the next."""
    return [
        t.say("text.named", name=t.say(key), what=t.join(map(t.name, seats)))
        for key, seats in zip(("text.this-round", "text.next-round"), coming_turns(state), strict=False)
    ]
