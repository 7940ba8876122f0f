"""The position in words."""

from ilha.core.text_board import Section
from ilha.jungle_rumble.rules.components import CARDS
from ilha.jungle_rumble.rules.land import Edge, Land, Square
from ilha.jungle_rumble.rules.state import JungleState
from ilha.jungle_rumble.text import words
from ilha.text import Translator


def sections(t: Translator, state: JungleState) -> list[Section]:
    """Describe the whole position: the round, the cards, and the villages from the deciding seat on."""
    return [
        Section(
            words.round_label(t, state),
            [*words.order_words(t, state), *words.supply_words(t, state).values()],
        ),
        Section(t.say("text.cards"), [words.card_words(t, state, card) for card in CARDS]),
        *(_village(t, state, seat) for seat in state.clockwise_from(state.seat)),
    ]


def _village(t: Translator, state: JungleState, seat: int) -> Section:
    village = state.villages[seat]
    land = village.land
    places = {"watered": land.watered, "dry": land.fields - land.watered, "rivers": land.rivers}
    lines = [
        t.say("text.holdings", food=village.food, gold=village.gold, penalties=village.penalties),
        t.say("text.helpers", awake=village.awake, asleep=village.asleep),
        *(words.shop_words(t, number, shop) for number, shop in enumerate(village.shops, 1)),
        words.bill_words(t, state, seat),
        *(
            t.say(f"text.list-{kind}", places=t.say("text.place-separator").join(map(t.words, sorted(found))))
            for kind, found in places.items()
            if found
        ),
    ]
    return Section(
        t.say("text.village-points", seat=t.name(seat), points=state.scores()[seat]),
        lines,
        _sketch(land),
    )


def _sketch(land: Land) -> tuple[str, ...]:
    """Each field as its coordinates, in brackets if dry, with the rivers between them."""
    xs, ys = [square.x for square in land.fields], [square.y for square in land.fields]
    width, rows = max(len(str(square)) for square in land.fields) + 2, []

    def field(square: Square) -> str:
        name = str(square) if square in land.watered else f"({square})"
        return ("|" if Edge(square, "w") in land.rivers else " ") + (name * (square in land.fields)).center(
            width
        )

    for y in range(min(ys), max(ys) + 2):
        squares = [Square(x, y) for x in range(min(xs), max(xs) + 2)]
        rows.append(
            "".join(" " + ("~" if Edge(each, "n") in land.rivers else " ") * width for each in squares)
        )
        rows.append("".join(map(field, squares)))
    return tuple("\n".join(map(str.rstrip, rows)).strip("\n").split("\n"))
