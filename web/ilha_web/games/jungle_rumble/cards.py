"""The five animals, with the errands of the one that has been taken."""

from ilha import Move
from ilha.jungle_rumble.act import Hire, Send
from ilha.jungle_rumble.components import CARDS, Components
from ilha.jungle_rumble.events import Gathered, Idled
from ilha.jungle_rumble.state import JungleState
from ilha.jungle_rumble.wake import Take
from ilha_web.games import plain
from ilha_web.games.jungle_rumble.pictures import cat
from ilha_web.games.jungle_rumble.position import card_words
from ilha_web.ui.markup import Child, Html, classes, h
from ilha_web.ui.scene import Scene
from ilha_web.ui.widgets import amount, icon, seat_mark, sprite

JungleScene = Scene[JungleState]


def cards(scene: JungleScene) -> Html:
    slots = (_slot(scene, card) for card in CARDS)
    return h("section.jr-cards", slots, aria_label=scene.t.say("board.cards"), also=scene.lit("cards"))


def formula(box: Components, card: str, awake: int = 0) -> Html:
    """What the card gives, in pictures. The yield of `awake` helpers stands out."""
    if card in ("tiger", "raccoon"):
        good, yields = ("food", box.tiger) if card == "tiger" else ("gold", box.raccoon)
        reach = min(awake, len(yields))
        table = (h("i", count, also=classes(reach=sent == reach)) for sent, count in enumerate(yields, 1))
        return h("span.jr-formula", sprite(f"jr-{good}"), table)
    if card == "monkey":
        return h("span.jr-formula", amount("jr-gold", box.price), "→", sprite("jr-paw"))
    piece = "jr-field-dry" if card == "buffalo" else "jr-river-piece"
    return h("span.jr-formula", sprite("jr-paw"), "→", sprite(piece))


def _slot(scene: JungleScene, card: str) -> Html:
    state = scene.state
    is_active = card == state.card and state.player is not None
    errands = [_errand(scene, move) for move in scene.legal if is_active and isinstance(move, Send | Hire)]
    kind = classes(active=is_active, taken=card in state.taken, open=errands)
    return h(
        ".jr-slot",
        _card(scene, card),
        bool(errands) and h(".jr-errands", errands),
        also=kind,
        id=f"slot-{card}",
    )


def _card(scene: JungleScene, card: str) -> Html:
    t, state, take = scene.t, scene.state, Take(card)
    food, taker = state.card_food[card], state.taken.get(card)
    allowed = scene.allows(take)
    is_idle = allowed and any(isinstance(event, Idled) for event in scene.preview(take).events)
    face = [
        sprite(f"jr-{card}", "portrait"),
        h("span.name", t.term("card-name", card)),
        h("span.gives", icon("warning"), t.say("board.gives-nothing"), also="warning")
        if is_idle
        else h("span.gives", t.term("card-gives", card)),
        formula(state.box, card, state.villages[state.seat].awake if allowed else 0),
        food > 0 and h("span.jr-bait", amount("jr-food", f"+{food}")),
        taker is not None and h("span.jr-taker", seat_mark(taker)),
    ]
    about, also = card_words(t, state, card), f"jr-card jr-{card}"
    if not is_idle:
        return plain.play(scene, take, face, also=also, about=about)

    def anyway(move: Move) -> Child:
        return [h("strong", t.say("board.take-anyway")), h("span.small", t.sentences(scene.outcome(move)))]

    title = t.say("board.idle-card", card=t.term("card-name", card))
    return plain.choose(
        scene, f"idle-{card}", title, [take], face, option=anyway, otherwise=take, about=about, also=also
    )


def _errand(scene: JungleScene, move: Move) -> Html:
    t, state = scene.t, scene.state
    preview, village = scene.preview(move), state.villages[state.seat]
    if isinstance(move, Hire):
        bill = t.say("board.bill-becomes", bill=preview.after.villages[state.seat].bill(state.box))
        face = [
            sprite(cat(state.seat, "shop" if move.cat == "shop" else "awake")),
            h("span", t.term("hire", move.cat)),
        ]
        return plain.play(
            scene,
            move,
            h("span.amount", face),
            h("span.small", bill),
            also="jr-errand",
            about=t.term("about-hire", move.cat),
        )
    gathered = next(event for event in preview.events if isinstance(event, Gathered))
    fed = village.copy()
    fed.gain(gathered.good, gathered.amount)
    short = fed.shortfall(state.box)
    return plain.play(
        scene,
        move,
        amount(cat(state.seat, "awake"), f"\N{MULTIPLICATION SIGN}{gathered.helpers}"),
        amount(f"jr-{gathered.good}", f"+{gathered.amount}"),
        short > 0 and h("span.small.warning", t.say("board.short", short=short)),
        also="jr-errand",
    )
