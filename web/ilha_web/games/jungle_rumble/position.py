"""The position in words."""

from ilha.jungle_rumble.components import CARDS, Components
from ilha.jungle_rumble.forecast import feeds_again
from ilha.jungle_rumble.state import JungleState
from ilha.jungle_rumble.turn import coming_turns
from ilha.jungle_rumble.village import Shop
from ilha.text import Speaker
from ilha_web.games.view import Section


def round_label(t: Speaker, state: JungleState) -> str:
    return t.say("board.last-round") if state.ending else t.say("board.round", round=state.round)


def card_rule(t: Speaker, box: Components, card: str) -> str:
    yields = t.join(map(str, box.tiger if card == "tiger" else box.raccoon))
    return t.say(f"about-card.{card}", yields=yields, price=box.price)


def provenance(t: Speaker, box: Components, table: str) -> str:
    """Owns up to a table of the box that is not the publisher's."""
    source = box.sources.get(table)
    return t.say(f"board.source-{source}") if source in ("provisional", "ruling") else ""


def card_words(t: Speaker, state: JungleState, card: str) -> str:
    food, taker = state.card_food[card], state.taken.get(card)
    return t.sentences(
        [
            card_rule(t, state.box, card),
            provenance(t, state.box, card),
            t.say("board.food-on-card", food=food) if food else "",
            "" if taker is None else t.say("board.taken-by", seat=t.name(taker)),
        ]
    )


def bill_words(t: Speaker, state: JungleState, seat: int) -> str:
    if not feeds_again(state, seat):
        return t.say("board.bill-over")
    box, village = state.box, state.villages[seat]
    owed = t.say(
        "board.bill-sum",
        cats=village.cats,
        each=box.food_per_cat,
        watered=len(village.land.watered),
        bill=village.bill(box),
    )
    short = village.shortfall(box)
    return t.sentences(
        [owed, t.say("board.bill-short", short=short) if short else t.say("board.bill-covered")]
    )


def shop_words(t: Speaker, number: int, shop: Shop) -> str:
    key = "board.shop-stocked" if shop.stock else "board.shop-empty"
    return t.say(key, shop=number, stock=shop.stock, good=t.term("good", shop.good))


def supply(state: JungleState) -> dict[str, int]:
    return {
        "fields": state.fields_left,
        "rivers": state.rivers_left,
        "cats": state.cats_left,
        "shops": state.shops_left,
    }


def supply_words(t: Speaker, state: JungleState) -> dict[str, str]:
    kind = state.box.cats_of_a_kind
    return {piece: t.say(f"supply.{piece}", count=count, kind=kind) for piece, count in supply(state).items()}


def order_words(t: Speaker, state: JungleState) -> list[str]:
    return [
        t.say("board.named", name=t.say(key), what=t.join(map(t.name, seats)))
        for key, seats in zip(("board.this-round", "board.next-round"), coming_turns(state), strict=False)
    ]


def position(t: Speaker, state: JungleState) -> list[Section]:
    return [
        Section(round_label(t, state), [*order_words(t, state), *supply_words(t, state).values()]),
        Section(t.say("board.cards"), [card_words(t, state, card) for card in CARDS]),
        *(_village(t, state, seat) for seat in state.clockwise_from(state.player or 0)),
    ]


def _village(t: Speaker, state: JungleState, seat: int) -> Section:
    village = state.villages[seat]
    land = village.land
    places = {"watered": land.watered, "dry": land.fields - land.watered, "rivers": land.rivers}
    lines = [
        t.say("board.holdings", food=village.food, gold=village.gold, penalties=village.penalties),
        t.say("board.helpers", awake=village.awake, asleep=village.asleep),
        *(shop_words(t, number, shop) for number, shop in enumerate(village.shops, 1)),
        bill_words(t, state, seat),
        *(
            t.say(
                f"board.list-{kind}", places=t.say("board.place-separator").join(map(t.words, sorted(found)))
            )
            for kind, found in places.items()
            if found
        ),
    ]
    return Section(t.say("board.village-points", seat=t.name(seat), points=state.scores()[seat]), lines)
